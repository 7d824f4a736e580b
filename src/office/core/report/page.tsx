import { renderToStaticMarkup } from 'react-dom/server';
import type { Audience } from '../results/audience';
import type { EarlierPeriod } from '../release/earlier';
import type { LoadedResults } from '../results/load';
import { isPublished } from '../results/results';
import { periodInWords } from '../../text/words';
import { benchmarksFor, collegeMeans } from './benchmarks';
import { ReportContext, useReport } from './context';
import { Method } from './method';
import { ModuleArticle } from './module';
import { Overview } from './overview';
import { pageFooter, STYLE } from './style';

/** The report runs nothing and fetches nothing, whatever a comment holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

const PROVISIONAL = {
  beforeClose: 'Provisional: the survey has not closed.',
  extension: 'Provisional: a student has been given more time.',
  grace: 'Provisional: answers given offline can still arrive.',
  final: '',
};

function Page() {
  const { results, audience, headlineOnly } = useReport();
  const { kind, name, modules } = audience;
  const period = periodInWords(results.label, results.settings);
  const provisional = PROVISIONAL[results.phase];
  const footer = [period, 'Confidential', provisional].filter(Boolean).join(' · ');
  const hasOverview = headlineOnly || kind === 'college' || kind === 'department';
  const isNamed = kind === 'lecturer' || kind === 'department';
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`Module survey results: ${name}, ${period}`}</title>
        <style>{STYLE + pageFooter(footer)}</style>
      </head>
      <body>
        <header>
          <h1>Module survey results{isNamed && <bdi>{name}</bdi>}</h1>
          <p>
            <bdi>{results.settings.collegeName}</bdi> · {period} · Confidential
          </p>
          {provisional && <p className="notice">{provisional}</p>}
          <Method />
        </header>
        <main>
          {hasOverview && <Overview />}
          {!headlineOnly &&
            (hasOverview ? modules.filter(isPublished) : modules).map((module, index) => (
              <ModuleArticle key={index} module={module} />
            ))}
        </main>
      </body>
    </html>
  );
}

/** Gives a function that renders any audience's report. The college's means are worked out once. */
export function reportRenderer(results: LoadedResults, earlier: EarlierPeriod[]) {
  const aboutModule = collegeMeans(results, 'aboutModule');
  const aboutLecturer = collegeMeans(results, 'aboutLecturer');
  return (audience: Audience, { headlineOnly = false } = {}): string => {
    const benchmarks = {
      aboutModule: benchmarksFor(audience, results, 'aboutModule', aboutModule),
      aboutLecturer: benchmarksFor(audience, results, 'aboutLecturer', aboutLecturer),
    };
    const page = (
      <ReportContext.Provider value={{ results, earlier, audience, benchmarks, headlineOnly }}>
        <Page />
      </ReportContext.Provider>
    );
    return `<!doctype html>${renderToStaticMarkup(page)}`;
  };
}
