/** The statements that a summary names. */
import { statementOf, type Question } from '../../../domain/questionnaire';
import { percent } from '../../text/words';
import { tallyOf } from '../results/form';
import type { Standout } from '../results/standouts';
import { statisticsOf } from '../results/statistics';
import { useRelease } from './context';
import { leanOf, leansFar } from './lean';
import { formatMean } from './means';
import type { Release, StatementFigures } from './release';
import { inShare, scaleFor } from './scale';
import type { Subject } from './subjects';

/** For each subject and side. Any others are marked among the statements. */
const MOST = 2;

interface Named {
  question: Question;
  figures: string;
  /** From 0 for the worst rating to 1 for the best. */
  level: number;
}

function named(question: Question, { counts }: StatementFigures, { settings }: Release): Named {
  const scale = scaleFor(question, settings);
  if (tallyOf(question) === 'lean')
    return { question, figures: leanOf(counts, scale.options), level: 1 };
  const { n, mean } = statisticsOf(counts);
  const share = `${scale.share.name.toLowerCase()} ${percent(inShare(counts, scale), n)}`;
  const level = ((mean ?? 1) - 1) / (counts.length - 1);
  return question.reversed
    ? { question, figures: `${formatMean(mean)}, lower is better`, level: 1 - level }
    : { question, figures: `${formatMean(mean)}, ${share}`, level };
}

function namedIn({ form, feedback }: Subject, side: Standout, release: Release): Named[] {
  const found = feedback.statements.flatMap((result, place) => {
    const question = form.statements[place];
    if (!question) return [];
    const isOff = tallyOf(question) === 'lean' && leansFar(result.counts, form.statements.length);
    return (isOff ? 'low' : result.standsOut) === side ? named(question, result, release) : [];
  });
  const sign = side === 'high' ? -1 : 1;
  return found.sort((a, b) => sign * (a.level - b.level)).slice(0, MOST);
}

const STANDOUT_NAMES = { high: 'Strongest', low: 'Most worth attention' };

export function Highlights({ subjects }: { subjects: Subject[] }) {
  const release = useRelease();
  if (subjects.every(({ form }) => form.statements.length < 2)) return null;
  const sides = (['high', 'low'] as const).map((side) => ({
    side,
    items: subjects.flatMap((subject) =>
      namedIn(subject, side, release).map((each) => ({
        ...each,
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
