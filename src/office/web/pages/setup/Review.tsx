import { Alert, Button } from 'antd';
import { useState } from 'react';
import { TaskStatus } from '../../parts/TaskStatus';
import { useQuery } from '../../useTask';
import type { ImportKind } from '../../worker/tasks/imports';
import { Warnings } from '../ending/Lines';
import { Apply } from './Apply';
import type { Choosing } from './choices';
import { Columns } from './Columns';
import { FileChoices } from './FileChoices';
import { PlanChoices } from './PlanChoices';
import { RowChoices } from './RowChoices';
import { RowsTable } from './RowsTable';

interface Props extends Choosing {
  id: string;
  kind: ImportKind;
  name: string;
  onApply: (version: number) => void;
  onCancel: () => void;
}

/** How a file is read, and then its problems or what it would change. */
export function Review({ id, kind, name, onApply, onCancel, ...choosing }: Props) {
  const [showAll, setShowAll] = useState(false);
  const { result: file } = useQuery('inspectImport', id, choosing.options);
  const check = useQuery('checkImport', id, choosing.options);
  const checked = check.status === 'done' ? check.result : undefined;
  const shared = { ...choosing, showAll };
  return (
    <div className="stack review">
      <div className="row">
        <h3>{name}</h3>
        {file && (
          <Button aria-expanded={showAll} onClick={() => setShowAll(!showAll)}>
            {showAll ? 'Fewer choices' : 'More choices'}
          </Button>
        )}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
      {file && (
        <>
          <FileChoices {...shared} file={file} isRefused={Boolean(check.result?.refusal)} />
          <Columns
            {...shared}
            file={file}
            takesOneClass={kind === 'enrolments'}
            isInDoubt={checked?.refusal?.hasDoubtfulColumn === true}
          />
          <RowChoices {...shared} file={file} id={id} />
        </>
      )}
      <PlanChoices {...shared} kind={kind} checked={check.result} />
      <TaskStatus task={check} doing="Comparing the file with the survey" />
      {checked && <Warnings lines={checked.cautions} />}
      {checked?.refusal && (
        <Alert type="error" title={<span className="lines">{checked.refusal.reason}</span>} />
      )}
      {checked?.plan && (
        <>
          <div role="status">
            <h3>{checked.plan.summary}</h3>
            <p className="quiet">{checked.notes.join(' ')}</p>
          </div>
          <Warnings lines={checked.plan.warnings} />
        </>
      )}
      {checked && <RowsTable key={checked.version} id={id} />}
      {checked?.plan && (
        <Apply id={id} answered={checked.plan.answered} onApply={() => onApply(checked.version)} />
      )}
    </div>
  );
}
