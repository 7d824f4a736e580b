import { Button } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { Choice } from '../../parts/Choice';
import { TaskStatus } from '../../parts/TaskStatus';
import { useRunner, useTask } from '../../useTask';
import type { ImportOptions } from '../../worker/imports/review';
import type { ImportKind, Source, SourceSurvey } from '../../worker/tasks/imports';
import { KINDS } from './kinds';
import { Review } from './Review';

interface Props {
  kind: ImportKind;
  /** Those to offer in place of a file, the likeliest first. */
  surveys?: SourceSurvey[];
  onChanged: () => void;
}

/** One import, from dropping its file to applying it. */
export function Import({ kind, surveys = [], onChanged }: Props) {
  const { noun, contents, example } = KINDS[kind];
  const open = useTask('openImport');
  const apply = useTask('applyImport');
  const { run: close } = useRunner('closeImport');
  const { run: fit } = useRunner('fittingChoices');
  const [source, setSource] = useState<Source>();
  const name = source?.name ?? '';
  const [options, setOptions] = useState<ImportOptions>({});
  const input = useRef<HTMLInputElement>(null);
  const id = open.result;
  const [likeliest] = surveys;
  const copied = source && 'surveyId' in source ? source : undefined;
  useEffect(() => () => void (id && close(id)), [id, close]);

  async function choose(file: Source) {
    // A file of another name keeps only the choices about headings, and only if it has those.
    const { column, where, ignore } = options;
    const carried = file.name === name ? null : { column, where, ignore };
    if (carried) setOptions(carried);
    setSource(file);
    apply.reset();
    open.reset();
    const opened = await open.run(kind, file);
    if (!opened || !carried || !(column ?? where ?? ignore)) return;
    const fitting = (await fit(opened.result, carried))?.result ?? {};
    setOptions((now) => (now === carried ? fitting : now));
  }

  function finish() {
    open.reset();
    setSource(undefined);
  }

  async function onApply(draft: string, version: number) {
    // The review is about to go, which would leave the focus nowhere and the progress out of sight.
    input.current?.focus();
    if (await apply.run(draft, version)) finish();
    // An import that failed may have written a part.
    onChanged();
  }

  return (
    <div className="stack">
      <label className="drop">
        <input
          ref={input}
          type="file"
          aria-label={`Drop the ${noun} file here, or choose it`}
          aria-disabled={apply.running}
          onClick={(event) => apply.running && event.preventDefault()}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file && !apply.running) void choose(file);
            // Otherwise choosing the same file again, once corrected, would not count as a change.
            target.value = '';
          }}
        />
        <b>
          Drop the {noun} file here, or <u>choose it</u>
        </b>
        <span className="quiet">{contents}</span>
      </label>
      {likeliest && !id && !open.running && (
        <div>
          <Button onClick={() => void choose(likeliest)}>
            Use the questions of {likeliest.name}
          </Button>
        </div>
      )}
      {copied && surveys.length > 1 && !apply.running && (
        <Choice
          label="Use the questions of"
          value={copied.surveyId}
          options={surveys.map(({ surveyId, name }) => ({ value: surveyId, label: name }))}
          onChange={(chosen) => void choose(surveys.find((s) => s.surveyId === chosen) ?? copied)}
        />
      )}
      {example && !id && (
        <p>
          <a href={example.href} download={`${noun}.csv`}>
            Download an example of the {noun} file
          </a>
        </p>
      )}
      <TaskStatus task={open} doing="Opening the file" />
      {id && apply.status === 'idle' && (
        <Review
          key={id}
          {...{ id, kind, name, options, setOptions }}
          onApply={(version) => void onApply(id, version)}
          onCancel={() => {
            input.current?.focus();
            setOptions({});
            finish();
          }}
        />
      )}
      <TaskStatus
        task={{ ...apply, reload: apply.reset }}
        doing={`Applying ${name}. Keep this page open`}
        done={<span className="lines">{apply.result?.join('\n')}</span>}
      />
      {apply.status === 'failed' && (
        <p className="quiet">No answer is lost. Trying again shows what is left to do.</p>
      )}
    </div>
  );
}
