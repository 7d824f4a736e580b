import { Checkbox } from 'antd';
import { byCode } from '../../../text/words';
import type { ResultOf } from '../../useTask';
import type { ImportKind } from '../../worker/tasks/imports';
import { without, type Choosing } from './choices';
import { KINDS } from './kinds';

interface Props extends Choosing {
  kind: ImportKind;
  showAll: boolean;
  checked: ResultOf<'checkImport'> | undefined;
}

/** The choices about what is stored already. */
export function PlanChoices({ kind, showAll, checked, options, setOptions }: Props) {
  const { prune } = KINDS[kind];
  const { correct = [] } = options;
  const reworded = (checked?.refusal ?? checked?.plan)?.reworded ?? [];

  const tick = (name: 'prune' | 'allowSimilarCodes' | 'replace', label: string, matters: unknown) =>
    (showAll || options[name] !== undefined || Boolean(matters)) && (
      <Checkbox
        checked={options[name]}
        onChange={({ target }) => setOptions({ ...options, [name]: target.checked })}
      >
        {label}
      </Checkbox>
    );

  return (
    <div className="stack">
      {(prune !== undefined || kind === 'results') &&
        tick(
          'allowSimilarCodes',
          'Similar codes are different modules, such as 0420 and 420',
          checked?.refusal?.hasSimilarCodes,
        )}
      {prune &&
        tick(
          'prune',
          options.module ? `${prune}, from ${options.module} only` : prune,
          checked?.plan?.absent,
        )}
      {kind === 'results' &&
        tick('replace', 'Replace the imported results', checked?.refusal?.hasOtherResults)}
      {[...new Set([...correct, ...reworded])].sort(byCode).map((field) => (
        <Checkbox
          key={field}
          checked={correct.includes(field)}
          onChange={({ target }) =>
            setOptions({
              ...options,
              correct: target.checked ? [...correct, field] : without(correct, field),
            })
          }
        >
          The new words of {field} only correct a typing error, so its answers still count
        </Checkbox>
      ))}
    </div>
  );
}
