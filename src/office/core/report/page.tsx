import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { periodOf } from '../../../domain/surveyId';
import { periodInWords } from '../../text/words';
import type { Audience } from '../results/audience';
import type { LoadedResults } from '../results/load';
import type { EarlierPeriod } from './comparison';
import { ReleaseContext, useRelease } from './context';
import { Frame } from './frame';
import { Method } from './method';
import { ModuleArticle, Summaries } from './module';
import { pagesOf } from './overview/pages';
import type { Drawing } from './overview/place';
import { OVERVIEW_STYLE } from './overview/style';
import { releaseMaker } from './prepare';
import type { Release } from './release';
import { OWN_SCALES_STYLE } from './style';

const NOT_CLOSED = 'Provisional: the survey has not closed.';

const PROVISIONAL = {
  undated: NOT_CLOSED,
  waiting: NOT_CLOSED,
  open: NOT_CLOSED,
  extension: 'Provisional: a student has been given more time.',
  grace: 'Provisional: answers given offline can still arrive.',
  final: '',
};

const END = '</main></body></html>';

function Page() {
  const { kind, name, label, title, phase, waiting = [], forms, settings, totals } = useRelease();
  const survey = [title, periodInWords(periodOf(label), settings)].filter(Boolean).join(', ');
  const statements = [...forms.aboutModule.statements, ...forms.aboutLecturer.statements];
  const style =
    (statements.some((q) => q.options ?? q.forms) ? OWN_SCALES_STYLE : '') +
    (totals ? OVERVIEW_STYLE : '');
  const provisional = PROVISIONAL[phase];
  const footer = [survey, 'Confidential', provisional].filter(Boolean).join(' · ');
  const isNamed = kind !== 'college' && kind !== 'modules';
  const header = (
    <>
      <h1>Module survey results{isNamed && <bdi>{name}</bdi>}</h1>
      <p>
        <bdi>{settings.collegeName}</bdi> · {survey} · Confidential
      </p>
      {provisional && <p className="notice">{provisional}</p>}
      {waiting.length > 0 && (
        <p className="notice">Not finished yet, and in no figure: {waiting.join(', ')}.</p>
      )}
    </>
  );
  return (
    <Frame title={`${name}, ${survey}`} {...{ style, footer, header }}>
      {kind === 'lecturer' && <Summaries />}
    </Frame>
  );
}

/** In characters. Each part is one write to a file. */
const LEAST_PART = 50_000;

/** A report's HTML, a few modules at a time, so that a large college's need never be whole in memory. */
export function* partsOfReport(release: Release, drawing: Drawing = {}) {
  const draw = (node: ReactNode) =>
    renderToStaticMarkup(<ReleaseContext value={release}>{node}</ReleaseContext>);
  const { name, means, totals, modules } = release;
  let part = `<!doctype html>${draw(<Page />).slice(0, -END.length)}`;
  const pages =
    means && totals
      ? pagesOf(release, { name, means, totals, place: {} }, drawing)
      : modules.map((module) => <ModuleArticle module={module} />);
  for (const page of pages) {
    part += draw(page);
    if (part.length < LEAST_PART) continue;
    yield part;
    part = '';
  }
  yield part + draw(<Method />) + END;
}

export const drawReport = (release: Release, drawing?: Drawing): string =>
  [...partsOfReport(release, drawing)].join('');

/** Gives a function that draws any audience's report. */
export function reportRenderer(results: LoadedResults, earlier: EarlierPeriod[]) {
  const releaseFor = releaseMaker(results, earlier);
  return (audience: Audience, drawing: Drawing = {}): string =>
    drawReport(releaseFor(audience, drawing.place), drawing);
}
