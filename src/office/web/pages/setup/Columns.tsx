import { Checkbox, Select } from 'antd';
import { useState } from 'react';
import type { Inspection } from '../../../tables/inspect';
import { SelectField, headingsOf, type ChoiceProps } from './choices';
import { OneClass } from './OneClass';

type Column = Inspection['columns'][number];

const sampleOf = ({ headings, sample }: Inspection, from: string[]) =>
  sample
    .map((cells) => from.map((heading) => cells[headings.indexOf(heading)]).join(' '))
    .find((text) => text.trim());

function ColumnChoice(props: ChoiceProps & { column: Column; joins: boolean }) {
  const { file, options, setOptions, joins } = props;
  const { label, required, from } = props.column;
  const [first, second] = from;

  function read(...headings: (string | undefined)[]) {
    const chosen = headings.filter(Boolean).join('+');
    const others = options.column?.filter(([name]) => name !== label) ?? [];
    const ignored = options.ignore?.filter((heading) => !headings.includes(heading)) ?? [];
    // A heading that was recognised would come back unless it is ignored.
    if (chosen) setOptions({ ...options, column: [...others, [label, chosen]], ignore: ignored });
    else setOptions({ ...options, column: others, ignore: [...ignored, ...from] });
  }

  const optional = required ? [] : [{ value: '', label: '(none)' }];
  return (
    <SelectField
      label={required ? label : `${label} (optional)`}
      value={first ?? (required ? undefined : '')}
      status={required && !first ? 'error' : undefined}
      options={[...optional, ...headingsOf(file)]}
      onChange={(heading) => read(heading, heading && second)}
    >
      {first && (joins || second) && (
        <Select
          aria-label={`Join to ${label}`}
          virtual={false}
          value={second ?? ''}
          options={[{ value: '', label: '(joined to nothing)' }, ...headingsOf(file)]}
          onChange={(heading) => read(first, heading)}
        />
      )}
      <span className="quiet sample">{sampleOf(file, from)}</span>
    </SelectField>
  );
}

/** Each of our columns, with the heading in the file that it is read from. */
export function Columns(props: ChoiceProps & { takesOneClass: boolean; isInDoubt: boolean }) {
  const { file, options, setOptions, showAll, takesOneClass, isInDoubt } = props;
  const [joins, setJoins] = useState(false);
  const isIncomplete = file.columns.some(({ required, from }) => required && from.length === 0);
  // Once offered, a choice stays, so that nothing moves while the officer works down the columns.
  const [wasIncomplete, setWasIncomplete] = useState(false);
  if (isIncomplete && !wasIncomplete) setWasIncomplete(true);
  const [wasInDoubt, setWasInDoubt] = useState(false);
  if (isInDoubt && !wasInDoubt) setWasInDoubt(true);
  const isOneClass = options.module !== undefined;
  const offers = showAll || wasIncomplete || isOneClass;
  return (
    <fieldset className="stack">
      <legend>Columns</legend>
      <div className="choices">
        {file.columns
          .filter(({ isGiven, from }) => !isGiven || from.length > 0)
          .map((column) => (
            <ColumnChoice key={column.label} {...props} {...{ column, joins }} />
          ))}
      </div>
      {offers && (
        <Checkbox checked={joins} onChange={({ target }) => setJoins(target.checked)}>
          Join two columns into one, such as MATH and 101
        </Checkbox>
      )}
      {offers && takesOneClass && <OneClass {...{ options, setOptions }} />}
      {(showAll || isOneClass || wasInDoubt) && (
        <div className="choices">
          <SelectField
            label="Ignore these columns"
            mode="multiple"
            value={options.ignore ?? []}
            options={headingsOf(file)}
            onChange={(ignore) => setOptions({ ...options, ignore })}
          />
        </div>
      )}
    </fieldset>
  );
}
