import { Button, Checkbox } from 'antd';
import { useState } from 'react';
import type { Choice } from '../../../core/results/audience';
import { download, labelInName } from '../../parts/download';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSurvey } from '../../session/session';
import { useTask } from '../../useTask';
import type { Output, View } from '../../worker/tasks';

const EXPORTS = [
  ['summary', 'Summary (CSV)'],
  ['responses', 'Responses (CSV)'],
  ['comments', 'Comments (CSV)'],
] as const;

interface Props {
  view: View;
  choice: Choice;
  hasLecturers: boolean;
  hasDepartments: boolean;
}

export function Downloads({ view, choice, hasLecturers, hasDepartments }: Props) {
  const { label } = useSurvey();
  const task = useTask('makeFile');
  const [ticked, setTicked] = useState(false);
  const isOfMany = !choice.module && !choice.lecturer;
  const offersLecturers = hasLecturers && isOfMany;
  const by = ticked && offersLecturers ? 'lecturer' : undefined;

  async function save(output: Output) {
    const file = (await task.run(view, output))?.result;
    if (file) download(`${labelInName(label)}-${file.name}`, file.content);
  }
  const button = (name: string, output: Output) => (
    <Button key={name} onClick={() => void (task.running || save(output))}>
      {name}
    </Button>
  );
  return (
    <>
      <div className="row" role="group" aria-label="Downloads">
        <span>Download</span>
        {button('Report', { kind: 'report', choice })}
        {hasLecturers &&
          Object.keys(choice).length === 0 &&
          button("Everyone's reports (ZIP)", { kind: 'allReports' })}
        {EXPORTS.map(([kind, name]) => button(name, { kind, choice, by }))}
        {hasDepartments &&
          isOfMany &&
          button('Summary by department (CSV)', { kind: 'summary', choice, by: 'department' })}
        {offersLecturers && (
          <Checkbox checked={ticked} onChange={({ target }) => setTicked(target.checked)}>
            CSV rows for each lecturer
          </Checkbox>
        )}
      </div>
      <TaskStatus task={task} doing="Making the file" />
    </>
  );
}
