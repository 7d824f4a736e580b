/** The statements that a summary names. */
import { statementOf, type Question } from '../../../domain/questionnaire';
import { percent } from '../../text/words';
import { tallyOf } from '../results/form';
import type { Standout } from '../results/standouts';
import { statisticsOf, type Counts } from '../results/statistics';
import { useRelease } from './context';
import { leanOf, leansFar } from './lean';
import { formatMean } from './means';
import type { Release } from './release';
import { inShare, scaleFor } from './scale';
import type { Subject } from './subjects';

/** For each subject and side. Any others are marked among the statements. */
const MOST = 2;

interface Named {
  question: Question;
  counts: Counts;
  /** From 0 for the worst rating to 1 for the best. A lean comes after any low rating. */
  level: number;
}

function levelOf({ reversed }: Question, counts: Counts): number {
  const level = ((statisticsOf(counts).mean ?? 1) - 1) / (counts.length - 1);
  return reversed ? 1 - level : level;
}

/** The furthest out first. */
export function namedIn({ form, feedback }: Subject, side: Standout): Named[] {
  const found: Named[] = [];
  for (const [place, { counts, standsOut }] of feedback.statements.entries()) {
    const question = form.statements[place];
    if (!question) continue;
    if (standsOut === side) found.push({ question, counts, level: levelOf(question, counts) });
    if (side === 'low' && tallyOf(question) === 'lean' && leansFar(counts, form.statements.length))
      found.push({ question, counts, level: 1 });
  }
  const sign = side === 'high' ? -1 : 1;
  return found.sort((a, b) => sign * (a.level - b.level)).slice(0, MOST);
}

function figuresOf({ question, counts }: Named, { settings }: Release): string {
  const scale = scaleFor(question, settings);
  if (tallyOf(question) === 'lean') return leanOf(counts, scale.options);
  const { n, mean } = statisticsOf(counts);
  const share = `${scale.share.name.toLowerCase()} ${percent(inShare(counts, scale), n)}`;
  return `${formatMean(mean)}, ${question.reversed ? 'lower is better' : share}`;
}

const STANDOUT_NAMES = { high: 'Strongest', low: 'Most worth attention' };

export function Highlights({ subjects }: { subjects: Subject[] }) {
  const release = useRelease();
  if (subjects.every(({ form }) => form.statements.length < 2)) return null;
  const sides = (['high', 'low'] as const).map((side) => ({
    side,
    items: subjects.flatMap((subject) =>
      namedIn(subject, side).map((each) => ({
        question: each.question,
        figures: figuresOf(each, release),
        whose: release.kind === 'lecturer' ? undefined : subject.lecturer?.name,
      })),
    ),
  }));
  if (sides.every(({ items }) => items.length === 0))
    return <p className="quiet">No statement is clearly above or below the others.</p>;
  return (
    <div className="highlights">
      {sides.map(({ side, items }) => (
        <div key={side} className={side}>
          <h3>{STANDOUT_NAMES[side]}</h3>
          {items.length === 0 && <p className="quiet">None stands out clearly.</p>}
          {items.map(({ question, figures, whose }, place) => (
            <p key={place}>
              {whose && <bdi>{whose}: </bdi>}
              <bdi>{statementOf(question)}</bdi> <span>{figures}</span>
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}
