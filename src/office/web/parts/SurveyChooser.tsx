import { Select } from 'antd';
import { useSearchParams } from 'react-router-dom';
import { periodOf } from '../../../domain/surveyId';
import type { ListedSurvey } from '../../core/survey/labels';
import { periodInWords } from '../../text/words';
import { useSession } from '../session/session';
import { searchFor } from './surveyName';

interface Props {
  /** The id of the chosen survey. */
  label: string;
  periods: string[];
  today: string;
  /** Those that were added to a main survey, in every period. */
  surveys: ListedSurvey[];
}

/** The choice of survey appears only in a period that has more than one. */
export function SurveyChooser({ label, periods, today, surveys }: Props) {
  const { settings } = useSession();
  const [, setSearch] = useSearchParams();
  const period = periodOf(label);
  const choices = [
    { value: period, label: 'Main survey' },
    ...surveys.flatMap((each) =>
      each.period === period ? { value: each.id, label: each.title } : [],
    ),
  ];
  const shared = { virtual: false, onChange: (id: string) => setSearch(searchFor(id)) };
  return (
    <>
      <Select
        {...shared}
        aria-label="Period"
        value={period}
        options={[...new Set([...periods, period])].map((value) => ({
          value,
          label: periodInWords(value, settings) + (value === today ? ' (now)' : ''),
        }))}
      />
      {choices.length > 1 && (
        <Select
          {...shared}
          aria-label="Survey"
          placeholder="Choose a survey"
          value={choices.find(({ value }) => value === label)?.value}
          options={choices}
        />
      )}
    </>
  );
}
