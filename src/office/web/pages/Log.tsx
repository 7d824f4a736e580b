import { Grid } from 'antd';
import { formatTimestamp, zoneInWords } from '../../../domain/time';
import { DataTable } from '../parts/DataTable';
import { Page } from '../parts/Page';
import { TaskStatus } from '../parts/TaskStatus';
import { useSession, useSurvey } from '../session/session';
import { useQuery } from '../useTask';

export function Log() {
  const { settings } = useSession();
  const { noun } = useSurvey();
  const isWide = Grid.useBreakpoint().md;
  const log = useQuery('readLog');
  return (
    <Page
      title="Log"
      lead={`Every change that the office has made to this ${noun}. No officer can edit it.`}
    >
      <TaskStatus task={log} />
      {log.result && (
        <DataTable
          name="changes"
          rows={log.result}
          empty="Nothing has been changed yet."
          searchIn={({ by, change }) => `${by} ${change}`}
          columns={[
            {
              title: `When (${zoneInWords(settings)})`,
              responsive: ['md'],
              render: (_, { at }) => formatTimestamp(at, settings),
            },
            { title: 'Who', dataIndex: 'by', responsive: ['md'] },
            {
              title: 'What',
              render: (_, { at, by, change, finished }) => (
                <>
                  {change} {!finished && <b>(begun, but not finished)</b>}
                  {!isWide && (
                    <p className="quiet">
                      {formatTimestamp(at, settings)}, {by}
                    </p>
                  )}
                </>
              ),
            },
          ]}
        />
      )}
    </Page>
  );
}
