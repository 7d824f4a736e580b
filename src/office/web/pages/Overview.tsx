import { Alert, Button } from 'antd';
import { useEffect, useMemo } from 'react';
import { HOUR } from '../../../domain/time';
import type { Count } from '../../core/fieldwork/count';
import type { Timing } from '../../core/survey/timing';
import { timeInWords } from '../../text/words';
import { Page } from '../parts/Page';
import { TaskStatus } from '../parts/TaskStatus';
import { useSession, useSurvey } from '../session/session';
import { useQuery, useRunner } from '../useTask';
import { Modules } from './overview/Modules';
import { NearThreshold } from './overview/NearThreshold';
import { NextStep } from './overview/NextStep';
import './overview/overview.css';
import { OverTime } from './overview/OverTime';
import { Departments } from './overview/Rates';
import { Totals } from './overview/Totals';

interface CountedProps {
  count: Count;
  isCounting: boolean;
  onCount: () => void;
}

/** A stored count can be days old, so its time stands above its figures. */
function CountedAt({ count: { countedAt }, isCounting, onCount }: CountedProps) {
  const { settings } = useSession();
  const isOld = useSurvey().now() - countedAt > HOUR;
  const words = `Counted on ${timeInWords(countedAt, settings)}.`;
  const again = (
    <Button disabled={isCounting} onClick={onCount}>
      Count again
    </Button>
  );
  return isOld ? (
    <Alert type="warning" title={`${words} Later submissions are not shown.`} action={again} />
  ) : (
    <p className="row">
      <span className="quiet">{words}</span> {again}
    </p>
  );
}

/** A module that has not opened is in no rate. */
function Figures({ count, timing }: { count: Count; timing: Timing }) {
  const opened = useMemo(() => count.modules.filter(({ notOpen }) => !notOpen), [count]);
  return (
    <>
      {opened.length > 0 && <Totals count={count} modules={opened} />}
      <NearThreshold modules={opened} timing={timing} />
      <OverTime modules={opened} />
      <Departments modules={opened} />
      <Modules modules={count.modules} timing={timing} />
    </>
  );
}

export function Overview() {
  const overview = useQuery('readOverview');
  const counting = useRunner('countResponses');
  const { run } = counting;
  const countsUnasked = overview.result?.countsUnasked;
  useEffect(() => {
    if (countsUnasked) void run();
  }, [countsUnasked, run]);

  const count = counting.result ?? overview.result?.count;
  const { state, publication } = overview.result ?? {};
  const onCount = () => void run();
  return (
    <Page title="Overview">
      <TaskStatus task={overview} />
      {state && publication && (
        <NextStep {...{ state, count, publication }} onChange={overview.reload} />
      )}
      {count && count.students > 0 && (
        <CountedAt {...{ count, onCount }} isCounting={counting.running} />
      )}
      <TaskStatus task={{ ...counting, reload: onCount }} doing="Counting responses" />
      {count && state && count.modules.length > 0 && <Figures count={count} timing={state} />}
    </Page>
  );
}
