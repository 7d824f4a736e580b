import { configureStore, type Middleware } from '@reduxjs/toolkit';
import createSagaMiddleware from 'redux-saga';
import type { Settings } from '../domain/settings';
import { recordRecentActions } from './problem/recentActions';
import { rootReducer, type RootState } from './reducer';
import { rootSaga } from './saga';
import type { Services } from './services';
import { settingsRead } from './settings/slice';

/** By the time this returns, the store holds all that the tab remembers: enough to paint. */
export function startStore(services: Services, settings: Settings, observers: Middleware[] = []) {
  const sagas = createSagaMiddleware({
    context: { services, getState: (): RootState => store.getState() },
    onError: (error) => services.log.error(error),
  });
  const recent = recordRecentActions();
  const store = configureStore({
    reducer: rootReducer,
    middleware: (defaults) =>
      defaults({
        thunk: false,
        immutableCheck: false,
        serializableCheck: { warnAfter: Infinity },
      }).concat(recent.middleware, ...observers, sagas),
    // An action log holds answers, so a lab PC's extension must not be given one.
    devTools: process.env.NODE_ENV === 'development',
  });
  store.dispatch(settingsRead(settings));
  return { store, recentActions: recent.steps, task: sagas.run(rootSaga) };
}

export type Store = ReturnType<typeof startStore>['store'];
