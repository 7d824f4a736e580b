import { useState } from 'react';
import { useStore } from 'react-redux';
import type { Step } from '../../store/problem/recentActions';
import { fileOf, problemReport, type ProblemReport } from '../../store/problem/report';
import type { RootState } from '../../store/reducer';
import { Button, Dialog } from '../controls';
import { download } from '../download';
import { useT } from '../translator';

const inLines = ({ actions, preloadedState, finalState }: ProblemReport) =>
  [...actions, { preloadedState }, { finalState }].map((line) => JSON.stringify(line)).join('\n');

export function ProblemDialog({ steps, close }: { steps: Step[]; close: () => void }) {
  const t = useT();
  const store = useStore<RootState>();
  const [report] = useState(() => problemReport(steps, store.getState()));

  function save() {
    download('survey-problem.json', fileOf(report));
    close();
  }

  return (
    <Dialog
      title={t('Report a problem')}
      text={t(
        'Save this file, and send it to your college with a few words on what went wrong. It holds this tab’s last {actions}, shown below, with no name, address, module, rating or comment. Nothing is sent from here.',
        { actions: t.plural(report.actions.length, '{count} action', '{count} actions') },
      )}
      onCancel={close}
    >
      <div className="actions">
        <Button type="primary" onClick={save}>
          {t('Save the file')}
        </Button>
        <Button onClick={close}>{t('Cancel')}</Button>
      </div>
      <textarea
        readOnly
        rows={6}
        wrap="off"
        dir="ltr"
        aria-label={t('What the file holds')}
        value={inLines(report)}
      />
    </Dialog>
  );
}
