import { useSearchParams } from 'react-router-dom';
import { academicPeriodAt, byPeriod, labelsOfYear } from '../../../../domain/academicPeriod';
import { localTime } from '../../../../domain/time';
import { periodInWords } from '../../../text/words';
import { Choice } from '../../parts/Choice';
import { Panel } from '../../parts/Page';
import { searchFor } from '../../parts/surveyName';
import { useSession, useSurvey } from '../../session/session';
import { Import } from './Import';

const YEARS = 25;

/** For a period that has ended and has no records. */
export function ImportedResults({ onChanged }: { onChanged: () => void }) {
  const { reloadSurveys } = useSurvey();
  return (
    <Panel
      title="Results from another system"
      lead="Importing them closes the period. The ratings of modules and those of lecturers can come in one file or in two."
    >
      <Import
        kind="results"
        onChanged={() => {
          onChanged();
          reloadSurveys();
        }}
      />
    </Panel>
  );
}

/** The list at the top of the page has only the periods that have been set up. */
export function EarlierYears() {
  const { settings } = useSession();
  const now = useSurvey().now();
  const [, setSearch] = useSearchParams();
  const year = localTime(now, settings).year();
  const today = academicPeriodAt(now, settings).label;
  const labels = Array.from({ length: YEARS }, (_, age) => labelsOfYear(year - age, settings))
    .flatMap((ofYear) => ofYear.toReversed())
    .filter((label) => byPeriod(label, today) < 0);
  function open(label: string) {
    setSearch(searchFor(label));
    scrollTo(0, 0);
  }
  return (
    <details className="optional">
      <summary>Results of earlier years, from another system</summary>
      <Choice
        label="The period to import results into"
        value={undefined}
        options={labels.map((value) => ({ value, label: periodInWords(value, settings) }))}
        onChange={open}
      />
    </details>
  );
}
