import { msg } from '../../domain/language';
import { selectStepNotice, type StepNotice as Notice } from '../../store/stepper/selectors';
import { useSelector } from '../hooks';
import { useT } from '../translator';

const SENTENCES: Record<Notice, string> = {
  reopened: msg(
    'Your survey has been reopened: you can change your answers, and must submit it again.',
  ),
  added: msg('This module has been added to your survey.'),
  addedElsewhere: msg('Another module has been added to your survey.'),
  removed: msg('The module that you were answering has been removed from your survey.'),
  opened: msg('This module is now open.'),
  openedElsewhere: msg('Another of your modules is now open.'),
  closed: msg('The module that you were answering is no longer open.'),
  restored: msg('The module that you were answering is back in your survey.'),
  partlySubmitted: msg('You have submitted some of your modules, but not yet this one.'),
};

/** Says why the student is at this step, or what the office has changed. */
export function StepNotice() {
  const t = useT();

  const notice = useSelector(selectStepNotice);
  if (!notice) return null;
  return (
    <p key={notice} className="step-notice" role="alert">
      {t(SENTENCES[notice])}
    </p>
  );
}
