import { Tag } from 'antd';
import type { SurveyWindow } from '../../../domain/surveyWindow';
import { localTime } from '../../../domain/time';
import type { Phase } from '../../core/survey/timing';
import { useSession } from '../session/session';

export const PHASE_NAMES: Record<Phase, string> = {
  undated: 'Not open yet',
  waiting: 'Not open yet',
  open: 'Open',
  extension: 'Closed, but for more time',
  grace: 'Just closed',
  final: 'Finished',
};

const CLASSES: Partial<Record<Phase, string>> = { open: 'to-do', final: 'done' };

/** Where one module stands, and its first and last day. */
export function ModuleDates({ phase, window }: { phase: Phase; window: SurveyWindow }) {
  const { settings } = useSession();
  const { opensAt, closesAt } = window;
  const day = (instant: number) => localTime(instant, settings).format('D\u00a0MMM');
  return (
    <span className="module-dates">
      <Tag className={CLASSES[phase]}>{PHASE_NAMES[phase]}</Tag>{' '}
      <span className="quiet">
        {opensAt !== null && day(opensAt)} {closesAt !== null && `to\u00a0${day(closesAt - 1)}`}
      </span>
    </span>
  );
}
