/** What a reader should know of one module after ten seconds. */
import { periodOf } from '../../../domain/surveyId';
import { counted, formatNumber, percent, periodInShort, rounded } from '../../text/words';
import type { Battery } from '../results/batteries';
import type { Estimate } from '../results/statistics';
import type { Participation } from '../results/tally';
import { lastChange, type Way } from './change';
import { useRelease } from './context';
import { isOneBattery, whichOf } from './coverage';
import { departmentOf } from './departmentMeans';
import { meansOfBattery } from './figures';
import { Highlights } from './highlights';
import { formatMean, standing } from './means';
import type { Release, ReleasedModule } from './release';
import { Score, Verdict } from './score';
import { anchorOf, isShown, type Subject } from './subjects';
import { withheldNote } from './table';

/** The department's mean, or the college's where the reader has only that. */
function benchmarkOf(release: Release, { module, formName, battery }: Subject) {
  const candidates = [
    { name: 'department', means: departmentOf(release, module, formName)?.means ?? [] },
    { name: 'college', means: release.college[formName] },
  ];
  for (const { name, means } of candidates) {
    const estimate = battery && meansOfBattery(means, battery)?.overall;
    if (estimate?.n) return { name, estimate };
  }
  return null;
}

const WAYS: Partial<Record<string, Way>> = { Above: 'up', Below: 'down' };

function Standing(props: { own: Estimate; name: string; estimate: Estimate }) {
  const found = standing(props.own, props.estimate);
  const way = WAYS[found];
  return (
    <Verdict way={way ?? 'level'}>
      {`${way ? found : 'No clear gap to'} the ${props.name} (${formatMean(props.estimate.mean)})`}
    </Verdict>
  );
}

function Change({ subject, battery }: { subject: Subject; battery: Battery }) {
  const { settings } = useRelease();
  const { feedback, form, ofGroups } = subject;
  // Some groups and the whole module differ for other reasons than time.
  const runs = feedback.earlier.filter((run) => run.ofGroups === ofGroups);
  const change = lastChange(runs, feedback, form, battery);
  if (!change) return null;
  const { way, now, then, shared } = change;
  const size = formatMean(Math.abs(rounded((now.mean ?? 0) - (then.estimate.mean ?? 0), 2)));
  const words = { up: `Up ${size}`, down: `Down ${size}`, level: 'No clear change' }[way];
  const since = periodInShort(periodOf(then.label), settings);
  const basis = shared
    ? `, on the ${counted(shared, 'statement')} asked both times`
    : ` (${formatMean(then.estimate.mean)})`;
  return <Verdict way={way}>{`${words} since ${since}${basis}`}</Verdict>;
}

export function withheldIn({ feedback }: Subject, { settings }: Release): string {
  const protectsOthers = feedback.statements.some((result) => result.protectsOthers);
  return `${withheldNote(settings, protectsOthers)}, so that no student can be recognised.`;
}

const rateOf = ({ submitted, enrolled }: Participation) =>
  `${formatNumber(submitted)} of ${counted(enrolled, 'student')} submitted (${percent(submitted, enrolled)})`;

function SubjectScore({ subject }: { subject: Subject }) {
  const release = useRelease();
  const { module, lecturer, name, form, battery, feedback } = subject;
  const overall = feedback.means[0]?.overall;
  const own = overall?.n ? overall : undefined;
  const benchmark = own && benchmarkOf(release, subject);
  const covered =
    own && battery && !isOneBattery(form, release.settings.scale)
      ? `, on ${whichOf(battery.statements)}`
      : '';
  return (
    <Score
      title={name}
      id={lecturer && anchorOf(module, lecturer)}
      estimate={own}
      mark={benchmark?.estimate.mean}
      options={battery?.options ?? []}
    >
      <p className="quiet">
        {isShown(subject)
          ? `From ${counted(own?.n ?? feedback.responses, 'student')}${covered}`
          : withheldIn(subject, release)}
      </p>
      {lecturer?.groups && <p className="quiet">In their groups, {rateOf(lecturer)}</p>}
      {benchmark && <Standing own={own} {...benchmark} />}
      {own && battery && <Change {...{ subject, battery }} />}
    </Score>
  );
}

/** Tells a lecturer of some groups whose answers about the module they are reading. */
const WHOSE_ANSWERS = {
  module: '',
  groups: ' These are the answers of the groups that you teach.',
  substitute:
    " The response rate is that of your groups. The ratings of the module are those of all its groups, and comments on it are withheld, because a small group's answers could be worked out from yours alone.",
};

export function Summary({ module, subjects }: { module: ReleasedModule; subjects: Subject[] }) {
  const release = useRelease();
  const wholes = subjects.filter(({ isPart }) => !isPart);
  const shown = wholes.filter(isShown);
  const last = wholes.at(-1);
  const joined =
    module.codes.length > 1
      ? ' These codes are one class, and are counted together, not by code or by group.'
      : '';
  return (
    <>
      <p className="quiet">{`${rateOf(module)}.${joined}${WHOSE_ANSWERS[module.whose]}`}</p>
      {shown.length === 0 ? (
        last && <p className="notice">{withheldIn(last, release)}</p>
      ) : (
        <div className="summary">
          <div className="scores">
            {wholes.map((subject, place) => (
              <SubjectScore key={place} subject={subject} />
            ))}
          </div>
          <Highlights subjects={shown} />
        </div>
      )}
    </>
  );
}
