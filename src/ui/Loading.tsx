import { useEffect, useState } from 'react';
import { msg } from '../domain/language';
import { SECOND } from '../domain/time';
import { retryClicked } from '../store/connection/slice';
import { selectLoadingReason, type LoadingReason } from '../store/screen';
import { Button, Spin } from './controls';
import { useDispatch, useSelector } from './hooks';
import { useT } from './translator';
import { CONNECTION_PROBLEMS } from './words';

const SLOW_AFTER = 10 * SECOND;

const REASONS: Record<LoadingReason, string> = {
  ...CONNECTION_PROBLEMS,
  noDates: msg('The college has not set the dates of this survey yet. Please come back later.'),
  noQuestions: msg(
    'The college has not set the questions of this survey yet. Please come back later.',
  ),
  tooNew: msg('This survey needs a newer page, which is being fetched. Your answers are kept.'),
  denied: msg('The server will not let this account read the survey. If that lasts, ask for help.'),
  network: msg('Still loading. Please check your connection.'),
};

export function Loading() {
  const t = useT();

  const dispatch = useDispatch();
  const reason = useSelector(selectLoadingReason);
  // These two usually pass within seconds: a slow link, or a token that is being renewed.
  const mayPass = reason === 'network' || reason === 'denied';
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_AFTER);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div className="loading" role="status">
      <Spin size="large" aria-hidden="true" />
      <p>{t('Loading...')}</p>
      {(slow || !mayPass) && (
        <>
          <p className="quiet">{t(REASONS[reason])}</p>
          <Button onClick={() => dispatch(retryClicked())}>{t('Try again')}</Button>
        </>
      )}
    </div>
  );
}
