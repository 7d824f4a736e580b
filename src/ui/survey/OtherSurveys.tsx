import { selectOtherSurveys, type OtherSurvey } from '../../store/period/due';
import { surveyPicked } from '../../store/period/slice';
import { Alert, Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { useT } from '../translator';
import { selectSurveyName } from './surveyName';

function Notice({ label, opens, hasBegun }: OtherSurvey) {
  const t = useT();

  const dispatch = useDispatch();
  const survey = useSelector((state) => selectSurveyName(state, label, t));
  return (
    <Alert
      className="notice"
      type="info"
      title={
        !opens
          ? t('{survey} is open.', { survey })
          : hasBegun
            ? t('{survey} continues on {date}.', { survey, date: t.date(opens) })
            : t('{survey} opens on {date}.', { survey, date: t.date(opens) })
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
    .map((survey) => <Notice key={survey.label} {...survey} />);
}
