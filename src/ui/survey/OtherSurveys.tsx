import { selectOtherSurveys } from '../../store/period/due';
import { surveyPicked } from '../../store/period/slice';
import { Alert, Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { selectSurveyName } from './surveyName';

function OtherSurvey({ label, opens }: { label: string; opens?: string }) {
  const t = useT();

  const dispatch = useDispatch();
  const survey = useSelector((state) => selectSurveyName(state, label, t));
  return (
    <Alert
      className="notice"
      type="info"
      title={
        opens
          ? t('{survey} opens on {date}.', { survey, date: t.date(opens) })
          : t('{survey} is open.', { survey })
      }
      description={
        !opens && (
          <Button onClick={() => dispatch(surveyPicked(label))}>{t('Go to that survey')}</Button>
        )
      }
    />
  );
}

/** The student's other surveys. One that is still to open is no news to someone who is answering. */
export function OtherSurveys({ answering }: { answering: boolean }) {
  return useSelector(selectOtherSurveys)
    .filter(({ opens }) => !(answering && opens))
    .map((survey) => <OtherSurvey key={survey.label} {...survey} />);
}
