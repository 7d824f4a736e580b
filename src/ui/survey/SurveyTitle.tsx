import { selectInfo } from '../../store/period/selectors';
import { useSelector } from '../hooks';
import { useT } from '../translator';

/** A period's main survey has no title. */
export function SurveyTitle() {
  const t = useT();

  const info = useSelector(selectInfo);
  if (!info?.title) return null;
  return (
    <div className="survey-title notice">
      <strong dir="auto">{t(info.title)}</strong>
      {info.formative && (
        <p className="quiet">
          {t('Its results go to your lecturers, who are not shown your name.')}
        </p>
      )}
    </div>
  );
}
