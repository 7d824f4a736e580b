import { useEffect, useState } from 'react';
import type { RootState } from '../../store/reducer';
import { selectLoadingReason, selectScreen } from '../../store/screen';
import { useSelector } from '../hooks';
import type * as Chunk from './chunk';

/** After antd, which the survey itself uses. */
const DELAY = 1500;

let loaded: typeof Chunk | undefined;

/** The student has their survey, or there is none to wait for. */
function selectIsWanted(state: RootState): boolean {
  if (!state.settings.summaries) return false;
  const screen = selectScreen(state);
  if (screen === 'loading') return ['noDates', 'noQuestions'].includes(selectLoadingReason(state));
  return screen !== 'signedOut' && screen !== 'denied';
}

/** One module's last summary, or with no module, all of them. A failed download shows nothing. */
export function Summaries({ module }: { module?: string }) {
  const isWanted = useSelector(selectIsWanted);
  const isConnected = useSelector((state) => isWanted && state.connection.connected);
  const [, setChunk] = useState(loaded);
  useEffect(() => {
    if (!isConnected) return;
    const load = () =>
      import(/* webpackChunkName: "summaries" */ './chunk').then(
        (found) => setChunk((loaded = found)),
        () => undefined,
      );
    const timer = setTimeout(() => void load(), DELAY);
    return () => clearTimeout(timer);
  }, [isConnected]);
  if (!isWanted || !loaded) return null;
  return module ? <loaded.LastTime module={module} /> : <loaded.EarlierSurveys />;
}
