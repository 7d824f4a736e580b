import { selectOtherSurveys } from '../../store/period/due';
import { surveyPicked } from '../../store/period/slice';
import { Alert, Button } from '../controls';
import { useDispatch, useSelector } from '../hooks';
import { selectSurveyName } from './surveyName';

function OtherSurvey({ label, opens }: { label: string; opens?: string }) {
  const dispatch = useDispatch();
  const name = useSelector((state) => selectSurveyName(state, label));
  return (
    <Alert
      className="notice"
      type="info"
      title={opens ? `${name} opens on ${opens}.` : `${name} is open.`}
      description={
        !opens && <Button onClick={() => dispatch(surveyPicked(label))}>Go to that survey</Button>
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
