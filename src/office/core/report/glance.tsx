/** A line for each of a lecturer's modules, where their summaries would not fit on one screen. */
import { counted } from '../../text/words';
import { useRelease } from './context';
import { formatMean } from './means';
import { Verdict } from './score';
import { anchorOf, subjectsOf, type Subject } from './subjects';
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

export function Glance() {
  const release = useRelease();
  const { modules } = release;
  if (modules.length < 2) return null;
  const rows = modules.map((module) => ({ module, subjects: subjectsOf(release, module) }));
  const rated = rows.flatMap(({ subjects }) => subjects).filter(({ battery }) => battery);
  const columns = [...new Set(rated.map(({ name }) => name))];
  return (
    <table className={`glance${modules.length > FITTING ? '' : ' on-phone'}`}>
      <thead>
        <tr>
          {['At a glance', ...columns].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ module, subjects }) => (
          <tr key={module.code}>
            <th scope="row">
              <a href={`#${anchorOf(module)}-summary`}>{module.codes.join(' / ')}</a>
            </th>
            {columns.map((name) => (
              <Cell key={name} subject={subjects.find((each) => each.name === name)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
