import { Alert, Button, Input } from 'antd';
import dayjs from 'dayjs';
import { useState, type SubmitEvent } from 'react';
import { surveyStateAt, surveyWindow, type SurveyWindow } from '../../../../domain/surveyWindow';
import { formatDate, HOUR, parseDate, zoneInWords } from '../../../../domain/time';
import { describeClose, isReversed } from '../../../core/survey/window';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSession, useSurvey } from '../../session/session';
import { useTask } from '../../useTask';

/** A date input holds year-month-day, and the database day/month/year. */
const toInput = (stored: string) => parseDate(stored)?.format('YYYY-MM-DD') ?? '';
const toStored = (input: string) => formatDate(dayjs.utc(input));

const differ = (a: SurveyWindow, b: SurveyWindow) => a.start !== b.start || a.closed !== b.closed;

interface Props {
  /** The dates as they are stored. */
  dates: SurveyWindow;
  /** Some modules have days of their own, which these do not move. */
  hasModuleDates: boolean;
  /** Has the dates read again. */
  onSaved: () => void;
}

type Typed = Partial<Record<'start' | 'closed', string>>;

export function DatesForm({ dates: read, hasModuleDates, onSaved }: Props) {
  const { settings } = useSession();
  const { now } = useSurvey();
  const save = useTask('setDates');
  // Only what the officer has changed is sent, so another officer's change to the rest stays.
  const [typed, setTyped] = useState<Typed>({});
  const [warning, setWarning] = useState('');
  // The dates as they were last read, or last saved from this form.
  const [dates, setDates] = useState(read);
  function show(newer: SurveyWindow) {
    setDates(newer);
    setTyped({});
    setWarning('');
  }
  // What was typed over older dates must not hide a colleague's. Reading one's own back clears nothing.
  const [lastRead, setLastRead] = useState(read);
  if (differ(lastRead, read)) {
    setLastRead(read);
    if (differ(dates, read)) show(read);
  }

  /** Empty unless the new days take away time that students still have. */
  function warningFor({ opensAt, closesAt }: SurveyWindow): string {
    if (
      surveyStateAt(dates, now()) === 'Open' &&
      dates.opensAt !== null &&
      (opensAt ?? 0) > now()
    ) {
      return 'This survey is open, and would close at once until that first day. For the next survey, choose its period at the top of the page.';
    }
    const grace = settings.graceHours * HOUR;
    if (closesAt === null || closesAt > now() || (dates.closesAt ?? Infinity) + grace <= now()) {
      return '';
    }
    return closesAt + grace > now()
      ? 'That day has passed, so the survey closes at once.'
      : 'That day has passed, so the survey and its grace end at once. Answers that are still waiting on students’ devices will be refused.';
  }

  const start = typed.start && toStored(typed.start);
  const closed = typed.closed && toStored(typed.closed);

  async function store() {
    setWarning('');
    const saved = await save.run({ start, closed }, dates);
    if (saved) show(saved.result);
    onSaved();
  }

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    // Days in the wrong order close nothing: saving them is refused.
    const toConfirm =
      !isReversed(surveyWindow(start ?? dates.start, closed ?? dates.closed, settings)) &&
      warningFor(surveyWindow(start ?? '', closed ?? '', settings));
    if (toConfirm) setWarning(toConfirm);
    else void store();
  }

  const field = (name: keyof Typed, label: string) => (
    <label className="field">
      {label}
      <Input
        type="date"
        required
        min="2000-01-01"
        max="2999-12-31"
        value={typed[name] ?? toInput(dates[name])}
        onChange={({ target }) => {
          setTyped({ ...typed, [name]: target.value });
          setWarning('');
          save.reset();
        }}
      />
    </label>
  );

  return (
    <form className="stack" onSubmit={onSubmit}>
      <div className="row">
        {field('start', 'First day')}
        {field('closed', 'Last day')}
        <Button type="primary" htmlType="submit" loading={save.running}>
          Save the dates
        </Button>
      </div>
      {warning && (
        <Alert
          type="warning"
          title={warning}
          action={
            <Button danger onClick={() => void store()}>
              Close the survey now
            </Button>
          }
        />
      )}
      <p className="quiet">
        Both days count in full, in {zoneInWords(settings)}.{' '}
        {hasModuleDates &&
          'A module keeps any day of its own. To move that, import the modules file again.'}
      </p>
      <TaskStatus
        task={save}
        doing="Saving"
        done={
          save.result &&
          `Saved. ${hasModuleDates ? 'A module with no closing day of its own' : 'The survey'} closes at ${describeClose(save.result, settings)}.`
        }
      />
    </form>
  );
}
