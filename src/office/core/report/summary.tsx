/** What a reader should know of one module after ten seconds. */
import { counted, formatNumber, percent } from '../../text/words';
import type { Participation } from '../results/tally';
import { useRelease } from './context';
import { isOneBattery, whichOf } from './coverage';
import { Highlights } from './highlights';
import type { Release, ReleasedModule } from './release';
import { scaleOfMeans } from './scale';
import { Score, Verdict } from './score';
import { anchorOf, isShown, type Subject } from './subjects';
import { withheldNote } from './table';
import { verdictsOn } from './verdicts';

export function withheldIn({ feedback }: Subject, { settings }: Release): string {
  const protectsOthers = feedback.statements.some((result) => result.protectsOthers);
  return `${withheldNote(settings, protectsOthers)}, so that no student can be recognised.`;
}

/** Imported results do not say how many were enrolled. */
const rateOf = ({ submitted, enrolled }: Participation) =>
  enrolled > 0
    ? `${formatNumber(submitted)} of ${counted(enrolled, 'student')} submitted (${percent(submitted, enrolled)})`
    : `${counted(submitted, 'student')} submitted`;

function SubjectScore({ subject }: { subject: Subject }) {
  const release = useRelease();
  const { module, lecturer, name, form, battery, feedback } = subject;
  const { estimate, mark, findings = [] } = verdictsOn(release, subject) ?? {};
  const scale = battery && scaleOfMeans(battery, release.settings);
  const covered =
    estimate && battery && !isOneBattery(form, release.settings.scale)
      ? `, on ${whichOf(battery.statements)}`
      : '';
  return (
    <Score
      title={name}
      id={lecturer && anchorOf(module, lecturer)}
      options={battery?.options ?? []}
      {...{ estimate, mark }}
    >
      <p className="quiet">
        {isShown(subject)
          ? `From ${counted(estimate?.n ?? feedback.responses, 'student')}${covered}`
          : withheldIn(subject, release)}
      </p>
      {estimate && scale?.isOwn && (
        <p className="quiet">
          1 is “<bdi>{scale.options[0]}</bdi>”, {scale.options.length} is “
          <bdi>{scale.options.at(-1)}</bdi>”
        </p>
      )}
      {lecturer?.groups && <p className="quiet">In their groups, {rateOf(lecturer)}</p>}
      {findings.map(({ way, words, detail }) => (
        <Verdict key={words} way={way}>
          {words + detail}
        </Verdict>
      ))}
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
