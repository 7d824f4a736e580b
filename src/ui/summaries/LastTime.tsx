import { useId } from 'react';
import { byPeriod } from '../../domain/academicPeriod';
import { readSummary } from '../../domain/summary';
import { summaryPaths } from '../../domain/summaryPaths';
import { periodOf } from '../../domain/surveyId';
import { selectModule } from '../../store/modules/selectors';
import { selectLabel } from '../../store/period/selectors';
import { useSelector } from '../hooks';
import { useT } from '../translator';
import { keyOfCode, useReplies, useSummarised, useWatched, type Summarised } from './reads';
import { SummaryBody, useSurveyName } from './SummaryBody';

interface Props {
  moduleKey: string;
  survey: Summarised;
  older: Summarised[];
}

/** The module's summary in this survey, or else in the newest of the older ones that has it. */
function Latest({ moduleKey, survey, older: [next, ...older] }: Props) {
  const t = useT();
  const id = useId();
  const nameOf = useSurveyName();
  const [stored] = useWatched([summaryPaths.module(survey, moduleKey)]);
  const summary = readSummary(stored);
  const replies = useReplies(survey.label, summary);
  if (stored === undefined) return null;
  if (!summary) return next && <Latest survey={next} {...{ moduleKey, older }} />;
  // A number of students alone is no news to the next class.
  if (summary.best.length + summary.worst.length + replies.length === 0) return null;
  return (
    <aside className="last-time" aria-labelledby={id}>
      <h3 id={id}>{t('What the class of {survey} said', { survey: nameOf(survey) })}</h3>
      <SummaryBody {...{ summary, replies }} />
    </aside>
  );
}

/** It follows the form's buttons, so that its late arrival moves nothing that is being tapped. */
export function LastTime({ module }: { module: string }) {
  const code = useSelector((state) => selectModule(state, module)?.modulecode);
  const shown = useSelector(selectLabel) ?? '';
  const [survey, ...older] = useSummarised().filter(
    ({ label }) => byPeriod(periodOf(label), periodOf(shown)) < 0,
  );
  return code && survey && <Latest moduleKey={keyOfCode(code)} {...{ survey, older }} />;
}
