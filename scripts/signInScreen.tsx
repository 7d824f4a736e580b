import { configureStore } from '@reduxjs/toolkit';
import { renderToStaticMarkup } from 'react-dom/server';
import { Provider } from 'react-redux';
import { DEFAULT_SETTINGS } from '../src/domain/settings';
import { signedOut } from '../src/store/auth/slice';
import { rootReducer } from '../src/store/reducer';
import { settingsRead } from '../src/store/settings/slice';
import { Layout } from '../src/ui/Layout';
import { SignInCard } from '../src/ui/login/SignInCard';

/** The app's own sign-in screen as HTML, to be shown while the app downloads. */
export function signInScreen(settings = DEFAULT_SETTINGS): string {
  const store = configureStore({ reducer: rootReducer });
  store.dispatch(settingsRead({ ...settings, collegeName: '' }));
  store.dispatch(signedOut({ cause: 'start', unsent: 'none' }));
  return renderToStaticMarkup(
    <Provider store={store}>
      <Layout>
        <SignInCard />
      </Layout>
    </Provider>,
  );
}
