/** A line for each of a lecturer's modules, where their summaries would not fit on one screen. */
import { counted } from '../../text/words';
import { useRelease } from './context';
import { namedIn } from './highlights';
import { formatMean } from './means';
import { Verdict } from './score';
import { anchorOf, isShown, subjectsOf, type Subject } from './subjects';
import { verdictsOn } from './verdicts';

/** So many fit a desktop's screen, and one a phone's. */
const FITTING = 2;

function Cell({ subject }: { subject?: Subject }) {
  const release = useRelease();
  const verdicts = subject && verdictsOn(release, subject);
  if (!verdicts) return <td className="quiet">{subject?.battery ? 'Withheld' : '–'}</td>;
  const { estimate, findings } = verdicts;
  return (
    <td>
      <b>{formatMean(estimate.mean)}</b> <span>{counted(estimate.n, 'student')}</span>
      {findings.map(
        ({ way, words }) =>
          way !== 'level' && (
            <Verdict key={words} way={way}>
              {words}
            </Verdict>
          ),
      )}
    </td>
  );
}

const SIDES = { high: 'Strongest', low: 'Look at' } as const;

/** The one statement that is furthest out on each side. Its summary has the whole of its words. */
function Named({ subjects, span }: { subjects: Subject[]; span: number }) {
  const lines = (['high', 'low'] as const).flatMap((side) => {
    const named = subjects.flatMap((each) => namedIn(each, side)).sort((a, b) => a.level - b.level);
    const first = named.at(side === 'high' ? -1 : 0);
    return first ? { side, words: first.question.description } : [];
  });
  if (lines.length === 0) return null;
  return (
    <tr>
      <td colSpan={span} className="named">
        {lines.map(({ side, words }) => (
          <p key={side}>
            <b className={side}>{SIDES[side]}:</b> <bdi>{words}</bdi>
          </p>
        ))}
      </td>
    </tr>
  );
}

export function Glance() {
  const release = useRelease();
  const { modules } = release;
  const rows = modules.map((module) => ({ module, subjects: subjectsOf(release, module) }));
  const shown = rows.filter(({ subjects }) => subjects.some(isShown)).length;
  if (shown < 2) return null;
  const rated = rows.flatMap(({ subjects }) => subjects).filter(({ battery }) => battery);
  const columns = [...new Set(rated.map(({ name }) => name))];
  return (
    <table className={`glance${shown > FITTING ? '' : ' on-phone'}`}>
      <thead>
        <tr>
          {['Module', ...columns].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      {rows.map(({ module, subjects }) => (
        <tbody key={module.code}>
          <tr>
            <th scope="row">
              <a href={`#${anchorOf(module)}-summary`}>{module.codes.join(' / ')}</a>
            </th>
            {columns.map((name) => (
              <Cell key={name} subject={subjects.find((each) => each.name === name)} />
            ))}
          </tr>
          <Named subjects={subjects} span={columns.length + 1} />
        </tbody>
      ))}
    </table>
  );
}
