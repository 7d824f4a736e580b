import { configureStore } from '@reduxjs/toolkit';
import { renderToStaticMarkup } from 'react-dom/server';
import { Provider } from 'react-redux';
import { signedOut } from '../store/auth/slice';
import { rootReducer } from '../store/reducer';
import { Guard } from './Guard';

jest.mock('react-router-dom', () => ({
  useLocation: () => ({ pathname: '/guarded' }),
  Navigate: ({ to }) => `redirect to ${to}`,
}));

function render(rule, ...actions) {
  const store = configureStore({ reducer: rootReducer });
  actions.forEach(store.dispatch);
  return renderToStaticMarkup(
    <Provider store={store}>
      <Guard rule={rule}>the screen</Guard>
    </Provider>,
  );
}

it.each([
  [true, 'the screen'],
  [false, ''],
  [['help', 'sign-in'], 'redirect to /help/sign-in'],
  [['/login'], 'redirect to /login'],
  ['/login?redirectUrl=/survey', 'redirect to /login?redirectUrl=/survey'],
])('a rule that gives %j shows "%s"', (verdict, shown) => {
  expect(render(() => verdict, signedOut('start'))).toBe(shown);
});

it('does not ask the rule before the authentication state is known', () => {
  const rule = jest.fn();
  expect(render(rule)).toContain('Loading...');
  expect(rule).not.toHaveBeenCalled();
});
