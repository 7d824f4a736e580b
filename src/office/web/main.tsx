/** The entry point of `/office` and `/results`. */
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { startStaffAuth } from '../../firebase/staffAuth';
import type { Choice } from '../../firebase/types';
import { readSettings } from '../../page/readSettings';
import '../../ui/antd/palette.theme.css';
import { messageOf } from '../text/failure';
import { Theme } from './parts/Theme';
import { noteActivity, timeUntilIdle } from './session/activity';
import { startWorker, type Session } from './session/session';
import { noteSignIn, prepareSignOut, wasSignedOutElsewhere } from './session/signOut';
import { StaffApp } from './StaffApp';
import './staff.css';

const root = createRoot(document.getElementById('root') ?? document.body);

function showFailure(error: unknown) {
  root.render(
    <main role="alert">This page cannot start. {messageOf(error)} Reload it to try again.</main>,
  );
}

async function start() {
  const settings = readSettings(await (await fetch('/settings.json')).text());
  const auth = startStaffAuth(settings);
  const exits = prepareSignOut(auth);

  async function openSession(): Promise<Session | null> {
    const email = await auth.email();
    if (!email) return null;
    if (timeUntilIdle(settings) > 0 && !wasSignedOutElsewhere()) {
      return { settings, email, ...exits, ...(await startWorker(settings, email, auth)) };
    }
    exits.signOutThisTab();
    return null;
  }

  async function signIn(choice: Choice) {
    await auth.signIn(choice);
    noteSignIn();
    noteActivity();
    await show().catch(showFailure);
  }

  async function show() {
    const session = await openSession();
    const verify = session && (await auth.needsVerifying()) ? auth.verify : null;
    root.render(
      <Theme>
        <BrowserRouter>
          <StaffApp {...{ settings, session, signIn, verify }} />
        </BrowserRouter>
      </Theme>,
    );
  }

  await show();
}

start().catch(showFailure);
