/** A lecturer's record across modules and years, for a promotion committee. It compares them with nobody. */
import { renderToStaticMarkup } from 'react-dom/server';
import { periodOf } from '../../../../domain/surveyId';
import { byCode, counted, formatNumber, percent, periodInWords } from '../../../text/words';
import { groupBy } from '../../results/batteries';
import { totalOf } from '../../results/tally';
import { bySurvey } from '../../survey/labels';
import { Comments } from '../comments';
import { Frame } from '../frame';
import { formatMean } from '../means';
import type { Release, Run } from '../release';
import type { CommentedRun } from './runs';
import { ModuleRuns, RECORD_STYLE, SUBJECTS, surveyOf } from './table';

type Settings = Pick<Release['settings'], 'collegeName' | 'semesters' | 'timeZone'>;

/** The lowest and the highest class's mean, for each scale. Means of different classes are not averaged. */
function Ranges({ runs }: { runs: Run[] }) {
  return SUBJECTS.flatMap(({ form, name }) => {
    const rated = runs.flatMap((run) => run[form] ?? []);
    return groupBy(rated, ({ points, ends }) => [points, ...ends].join('\n')).map(
      (alike, place) => {
        const means = alike.map(({ mean }) => mean ?? 0);
        const ends = new Set([Math.min(...means), Math.max(...means)].map(formatMean));
        const [{ points, ends: labels }] = alike;
        return (
          <div key={form + String(place)}>
            <p className="score">
              <bdi>{name}</bdi> <strong>{[...ends].join('–')}</strong>
            </p>
            <p className="quiet">
              {alike.length > 1 ? `Lowest to highest of ${alike.length} classes` : 'One class'}, on
              a scale from 1 ({labels[0]}) to {points} ({labels[1]})
            </p>
          </div>
        );
      },
    );
  });
}

const classes = (n: number) => (n === 1 ? '1 class' : `${formatNumber(n)} classes`);

/** Imported results do not say how many were enrolled, and so are in neither the sizes nor the rate. */
function sizesOf(runs: Run[]): string {
  const known = runs.filter(({ enrolled }) => enrolled > 0);
  if (known.length === 0) return '';
  const { enrolled, submitted } = totalOf(known);
  const sizes = known.map((run) => run.enrolled);
  const range = new Set([Math.min(...sizes), Math.max(...sizes)].map(formatNumber));
  const size = known.length < runs.length ? 'Class size, where known' : 'Class size';
  return ` ${size}: ${[...range].join(' to ')}, of whom ${percent(submitted, enrolled)} submitted.`;
}

function Totals({ runs, modules }: { runs: Run[]; modules: number }) {
  return (
    <section>
      <p>
        {classes(runs.length)} in {counted(modules, 'module')}, with{' '}
        {counted(totalOf(runs).submitted, 'response')}.{sizesOf(runs)}
      </p>
      <div className="scores">
        <Ranges runs={runs} />
      </div>
    </section>
  );
}

function AllComments({ runs, settings }: { runs: CommentedRun[]; settings: Settings }) {
  const nameOf = (run: Run) => `${run.codes.join(' / ')}, ${surveyOf(run, settings)}`;
  const lacking = runs.filter(({ comments }) => !comments).map(nameOf);
  return (
    <section className="all-comments">
      <h2>Comments</h2>
      <p className="quiet">
        These are all that were published to the lecturer.
        {lacking.length > 0 && ` Only figures are kept of ${lacking.join('; ')}.`}
      </p>
      {runs.flatMap((run) =>
        (run.comments ?? []).map((each, place) => (
          <Comments key={nameOf(run) + String(place)} subject={nameOf(run)} {...each} />
        )),
      )}
    </section>
  );
}

const Method = ({ withComments }: { withComments: boolean }) => (
  <section className="method">
    <h2>How to read this</h2>
    <p>
      It has every class whose results the lecturer was handed, as they were then. Surveys that were
      for the lecturer alone are left out{withComments ? '' : ', and so are comments'}. Where they
      taught some groups of a module, the class is those groups.
    </p>
    <p>
      The dot is a class's mean. The band, and the range in brackets, is its 95% interval, and n is
      how many students it rests on. Means whose intervals overlap much may differ by chance alone.
      Ratings also depend on the subject, the level, the size of the class and who answered, so this
      record ranks nobody. A mean is withheld where it could give a student's answers away.
    </p>
  </section>
);

/** There must be a run at least. */
export function drawRecord(all: CommentedRun[], settings: Settings, { withComments = false } = {}) {
  const runs = all.toSorted((a, b) => bySurvey(a.label, b.label));
  const modules = groupBy(runs, ({ codes }) => codes[0] ?? '').sort(([a], [b]) =>
    byCode(a.codes.join(), b.codes.join()),
  );
  const name = runs.at(-1)?.lecturer ?? '';
  const periods = runs.map(({ label }) => periodInWords(periodOf(label), settings));
  const span = [...new Set([periods[0], periods.at(-1)])].join(' to ');
  const header = (
    <>
      <h1>
        Teaching record, from module surveys <bdi>{name}</bdi>
      </h1>
      <p>
        <bdi>{settings.collegeName}</bdi> · {span} · Confidential
      </p>
    </>
  );
  const title = `${name}, teaching record`;
  const page = (
    <Frame {...{ title, header }} style={RECORD_STYLE} footer={`${title} · Confidential`}>
      <Totals runs={runs} modules={modules.length} />
      {modules.map((alike, place) => (
        <ModuleRuns key={place} runs={alike} settings={settings} />
      ))}
      {withComments && <AllComments runs={modules.flat()} settings={settings} />}
      <Method withComments={withComments} />
    </Frame>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
