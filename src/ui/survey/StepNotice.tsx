import { selectStepNotice, type StepNotice as Notice } from '../../store/stepper/selectors';
import { useSelector } from '../hooks';

const SENTENCES: Record<Notice, string> = {
  reopened: 'Your survey has been reopened: you can change your answers, and must submit it again.',
  added: 'This module has been added to your survey.',
  addedElsewhere: 'Another module has been added to your survey.',
  removed: 'The module that you were answering has been removed from your survey.',
  opened: 'This module is now open.',
  openedElsewhere: 'Another of your modules is now open.',
  closed: 'The module that you were answering is no longer open.',
  restored: 'The module that you were answering is back in your survey.',
  partlySubmitted: 'You have submitted some of your modules, but not yet this one.',
};

/** Says why the student is at this step, or what the office has changed. */
export function StepNotice() {
  const notice = useSelector(selectStepNotice);
  if (!notice) return null;
  return (
    <p key={notice} className="step-notice" role="alert">
      {SENTENCES[notice]}
    </p>
  );
}
