import { ActionCreators, instrument } from '@redux-devtools/instrument';
import { applyMiddleware, legacy_createStore as createStore } from '@reduxjs/toolkit';
import { historyOf } from '../../../test/simulation/history';
import { replayReport } from '../../../test/simulation/problemReport';
import { run } from '../../../test/simulation/run';
import { record, startAnswering } from '../../../test/support/sagaHarness';
import { SECOND } from '../../domain/time';
import { signOutBegan, signOutClicked } from '../auth/slice';
import { rootReducer } from '../reducer';
import { selectScreen } from '../screen';
import { recordRecentActions } from './recentActions';
import { fileOf, problemReport, withoutPersonalData } from './report';

const fileFrom = (page) => fileOf(problemReport(page.app.recentActions, page.state));
const asJson = (value) => JSON.parse(JSON.stringify(value));
const PERSONAL =
  /ann\b|bob\b|\blee\b|\btan\b|ART101|BIO202|CHE303|A module|college|li,na|Li Na|\bu\d\b/i;

it('is the same whatever the student answered', async () => {
  async function fileAfter(rating, comment) {
    const app = await startAnswering();
    app.rate('q1', rating);
    app.type(comment);
    await app.pass(5 * SECOND);
    app.network.set('down');
    app.rate('q2', rating);
    app.admin.put(`${record}/submitted`, true);
    app.network.set('fast');
    await app.pass(20 * SECOND);
    return fileFrom(app.tab.page);
  }
  const file = await fileAfter(2, 'Dull');
  expect(file).toContain('locked');
  expect(await fileAfter(5, 'Very good indeed')).toBe(file);
});

it('names nobody and nothing, and replays to the same states, in any history', async () => {
  let replayed = 0;
  for (let seed = 1; seed <= 6; seed += 1) {
    const { world } = await run(historyOf(seed));
    for (const { actions } of world.tabs.flatMap(({ loads }) => loads)) {
      // Up to the first sign-out, which forgets them.
      const end = actions.findIndex(signOutBegan.match);
      const { steps, middleware } = recordRecentActions();
      const store = createStore(rootReducer, applyMiddleware(middleware));
      for (const action of end < 0 ? actions : actions.slice(0, end)) store.dispatch(action);
      const file = fileOf(problemReport(steps, store.getState()));
      expect(file.replaceAll('collegeName', '')).not.toMatch(PERSONAL);

      // This gives out the placeholders in the report's order.
      const hide = withoutPersonalData();
      hide([steps[0].before, steps.map(({ action }) => action)]);
      const states = [...steps.map(({ before }) => before), store.getState()].slice(1);
      const replay = replayReport(file);
      expect(replay.steps.map(({ state }) => state)).toEqual(asJson(states.map(hide)));
      expect(replay.isSame).toBe(true);
      replayed += states.length;
    }
  }
  expect(replayed).toBeGreaterThan(500);
});

it('hides an address that is the key of any object', () => {
  expect(withoutPersonalData()({ added: { 'li@college,example': true } })).toEqual({
    added: { 'x1@x2': true },
  });
});

it('holds the last 500 actions, which Redux DevTools runs from the state before them', async () => {
  const app = await startAnswering();
  for (let n = 1; n <= 260; n += 1) app.rate('q1', 1 + (n % 5));
  const { payload, preloadedState, finalState } = JSON.parse(fileFrom(app.tab.page));
  expect(JSON.parse(payload)).toHaveLength(500);
  const store = createStore(rootReducer, instrument());
  // The extension parses both, and hands them to this instrument.
  store.liftedStore.dispatch({
    ...ActionCreators.importState(JSON.parse(payload)),
    preloadedState: JSON.parse(preloadedState),
  });
  expect(asJson(store.getState())).toEqual(finalState);
});

it('tells the next person nothing of the last one’s actions', async () => {
  const app = await startAnswering();
  app.rate('q1', 4);
  app.dispatch(signOutClicked());
  await app.reaches(selectScreen, 'signedOut');
  expect(JSON.stringify(app.tab.page.app.recentActions)).not.toMatch(
    /ratingChosen|ART101|ann\.lee/,
  );
});
