import { selectInfo } from '../../store/period/selectors';
import { useSelector } from '../hooks';

/** A period's main survey has no title. */
export function SurveyTitle() {
  const info = useSelector(selectInfo);
  if (!info?.title) return null;
  return (
    <div className="survey-title notice">
      <strong>{info.title}</strong>
      {info.formative && (
        <p className="quiet">Its results go to your lecturers, who are not shown your name.</p>
      )}
    </div>
  );
}
