import { Alert, Button } from 'antd';
import { useState } from 'react';
import { counted, formatNumber } from '../../../text/words';
import { download, labelInName } from '../../parts/download';
import { TaskStatus } from '../../parts/TaskStatus';
import { useSurvey } from '../../session/session';
import { useTask } from '../../useTask';

export function Addresses({ students }: { students: { address: string }[] }) {
  const { label } = useSurvey();
  const csv = useTask('addressesAsCsv');
  const [outcome, setOutcome] = useState('');
  const addresses = students.map(({ address }) => address).filter((text) => text.includes('@'));
  const unknown = students.length - addresses.length;

  const copy = () =>
    void navigator.clipboard.writeText(addresses.join('; ')).then(
      () => setOutcome(`Copied ${formatNumber(addresses.length)}.`),
      () => setOutcome('This browser does not allow copying. Download them instead.'),
    );
  const save = () =>
    void csv
      .run(addresses)
      .then((file) => file && download(`pending-${labelInName(label)}.csv`, file.result));

  return (
    <>
      <p className="row">
        <Button disabled={addresses.length === 0} onClick={copy}>
          Copy addresses
        </Button>
        <Button disabled={addresses.length === 0} onClick={save}>
          Download addresses
        </Button>
        <span role="status">{outcome}</span>
      </p>
      <TaskStatus task={csv} doing="Making the file" />
      {unknown > 0 && (
        <Alert
          type="warning"
          title={`No address is known for ${counted(unknown, 'student')}. Import the enrolments to add them.`}
        />
      )}
    </>
  );
}
