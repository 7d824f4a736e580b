import { counted } from '../../../text/words';
import { SelectField, type ChoiceProps } from './choices';

const ENCODINGS = Object.entries({
  'utf-8': 'Unicode',
  'windows-1252': 'Western European',
  macintosh: 'Western European, on an old Mac',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  'utf-16le': 'Unicode with no mark',
}).map(([value, name]) => ({ value, label: `${name} (${value})` }));

export function FileChoices(props: ChoiceProps & { isRefused: boolean }) {
  const { file, options, setOptions, showAll, isRefused } = props;
  const isText = file.sheets.every(({ name }) => !name);
  const { hiddenRows } = file;
  return (
    <div className="choices">
      {file.sheets.length > 1 && (
        <SelectField
          label="Sheet"
          value={options.sheet ?? (isRefused ? undefined : file.sheet)}
          options={file.sheets.map(({ name, hidden }) => ({
            value: name,
            label: hidden ? `${name} (hidden)` : name,
          }))}
          // Another sheet has other headings and rows, so the other choices start afresh.
          onChange={(sheet) => setOptions({ sheet })}
        />
      )}
      {isText && (showAll || file.undecoded || options.encoding) && (
        <SelectField
          label="Encoding"
          value={options.encoding ?? 'utf-8'}
          options={ENCODINGS}
          onChange={(encoding) => setOptions({ ...options, encoding })}
        />
      )}
      {hiddenRows > 0 && (
        <SelectField
          label="Hidden rows"
          value={options.hiddenRows}
          options={[
            { value: 'include', label: `Include ${counted(hiddenRows, 'hidden row')}` },
            { value: 'skip', label: `Skip ${counted(hiddenRows, 'hidden row')}` },
          ]}
          onChange={(choice) => setOptions({ ...options, hiddenRows: choice })}
        />
      )}
    </div>
  );
}
