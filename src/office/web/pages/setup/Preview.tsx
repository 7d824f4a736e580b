import { Button, Checkbox, Modal } from 'antd';
import { useState, type SyntheticEvent } from 'react';
import { nameOfLanguage } from '../../../../domain/languageTags';
import { PREVIEW_PAGE } from '../../../../domain/staffRoutes';
import { describeDays } from '../../../core/survey/window';
import { listed, quoted } from '../../../text/words';
import { Choice } from '../../parts/Choice';
import { TaskStatus } from '../../parts/TaskStatus';
import type { PreviewData } from '../../preview/data';
import { useSession } from '../../session/session';
import { useQuery, type ResultOf } from '../../useTask';

const NO_CLASS = { code: 'EX101', name: 'An example module', taughtBy: {}, forms: [] };

/** Keys and clicks in a frame do not reach the page, which would take the officer for idle. */
function passOnActivity({ currentTarget: frame }: SyntheticEvent<HTMLIFrameElement>) {
  for (const type of ['pointerdown', 'keydown']) {
    frame.contentWindow?.addEventListener(type, () => frame.dispatchEvent(new Event(type)));
  }
}

type Previewed = ResultOf<'readPreview'>;

function Particulars({ forms, dates, otherCodes }: Previewed['classes'][number]) {
  const { settings } = useSession();
  return (
    <p role="status">
      It has the common questions{forms.length > 0 ? `, and those of ${quoted(forms)}` : ' only'}.{' '}
      {(dates.opensAt ?? dates.closesAt) !== null &&
        `It runs from ${describeDays(dates, settings)}.`}{' '}
      {otherCodes.length > 0 && `It is reported with ${listed(otherCodes)}.`}
    </p>
  );
}

function Frame({ classes, modulesDiffer, ...survey }: Previewed) {
  const { settings } = useSession();
  const [chosen, setChosen] = useState('0');
  const [language, setLanguage] = useState(settings.languages[0] ?? 'en');
  const [isPhone, setPhone] = useState(false);
  const module = classes[Number(chosen)];
  const dates = module?.dates ?? survey.dates;
  const data: PreviewData = { ...survey, settings, language, dates, module: module ?? NO_CLASS };
  return (
    <>
      <div className="row">
        {classes.length > 0 && (
          <Choice
            label="Module"
            value={chosen}
            options={classes.map(({ code, name, students }, index) => ({
              value: String(index),
              label: [code, name, students && `(${students})`].filter(Boolean).join(' '),
            }))}
            onChange={setChosen}
          />
        )}
        {settings.languages.length > 1 && (
          <Choice
            label="Language"
            value={language}
            options={settings.languages.map((value) => ({
              value,
              label: nameOfLanguage(value, 'en'),
            }))}
            onChange={setLanguage}
          />
        )}
        <Checkbox checked={isPhone} onChange={({ target }) => setPhone(target.checked)}>
          As on a phone
        </Checkbox>
      </div>
      {module && modulesDiffer && <Particulars {...module} />}
      <iframe
        key={`${chosen} ${language}`}
        title="The survey as a student sees it"
        className={isPhone ? 'phone' : undefined}
        src={PREVIEW_PAGE}
        data-preview={JSON.stringify(data)}
        onLoad={passOnActivity}
      />
    </>
  );
}

function Loaded() {
  const preview = useQuery('readPreview');
  return (
    <div className="stack preview">
      <TaskStatus task={preview} />
      {preview.result && <Frame {...preview.result} />}
    </div>
  );
}

/** The student's own screens, in a frame, so that their styles and the office's stay apart. */
export function Preview() {
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <Button onClick={() => setOpen(true)}>Preview the survey</Button>
      <Modal
        title="Preview: nothing is saved or sent"
        open={isOpen}
        centered
        destroyOnHidden
        width="72rem"
        footer={<Button onClick={() => setOpen(false)}>Close the preview</Button>}
        onCancel={() => setOpen(false)}
      >
        <Loaded />
      </Modal>
    </div>
  );
}
