import { Button, Checkbox, Input } from 'antd';
import { useState, type SubmitEvent } from 'react';
import { tidy } from '../../../text/words';
import type { Choosing } from './choices';

/** The module of a list that has only addresses. */
export function OneClass({ options, setOptions }: Choosing) {
  const [isTicked, setTicked] = useState(options.module !== undefined);
  const [typed, setTyped] = useState({ module: options.module ?? '', name: options.name ?? '' });

  // With no class, "Remove…" would reach every module, so it never carries over.
  const setClass = (module?: string, name?: string) =>
    setOptions({ ...options, module, name, prune: undefined });

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    setClass(tidy(typed.module), tidy(typed.name));
  }

  const field = (key: keyof typeof typed, label: string) => (
    <label className="field">
      {label}
      <Input
        required
        pattern=".*\S.*"
        autoComplete="off"
        value={typed[key]}
        onChange={({ target }) => {
          setTyped({ ...typed, [key]: target.value });
          // The review must never be of another class than the one on screen.
          if (options.module !== undefined) setClass();
        }}
      />
    </label>
  );

  return (
    <>
      <Checkbox
        checked={isTicked}
        onChange={({ target }) => {
          setTicked(target.checked);
          setClass();
        }}
      >
        This is a list of one class
      </Checkbox>
      {isTicked && (
        <form className="row" onSubmit={onSubmit}>
          {field('module', 'Its module code')}
          {field('name', 'Its module name')}
          <Button htmlType="submit">Use this module</Button>
        </form>
      )}
    </>
  );
}
