import { useState } from 'react';
import { Route, Routes } from 'react-router-dom';
import type { Settings } from '../../domain/settings';
import type { Choice } from '../../firebase/types';
import { FocusKeeper } from '../../ui/FocusKeeper';
import { Office } from './Office';
import { OwnResults } from './OwnResults';
import { Header } from './parts/Header';
import { nearestHeading } from './parts/Page';
import { IdleWarning } from './session/IdleWarning';
import { SessionContext, type Session } from './session/session';
import { SignIn } from './session/SignIn';
import { VerifyAddress, type Verify } from './session/VerifyAddress';

interface Props {
  settings: Settings;
  session: Session | null;
  signIn: (choice: Choice) => Promise<void>;
  /** Null unless the session's address needs verifying. */
  verify: Verify | null;
}

export function StaffApp({ settings, session, signIn, verify }: Props) {
  const [isVerified, setVerified] = useState(false);
  return (
    <>
      <Header {...{ settings, session }} />
      {session ? (
        <SessionContext value={session}>
          {verify && !isVerified ? (
            <main>
              <VerifyAddress verify={verify} onVerified={() => setVerified(true)} />
            </main>
          ) : (
            <Routes>
              <Route path="/office/*" element={<Office />} />
              <Route path="/results/*" element={<OwnResults />} />
            </Routes>
          )}
          <IdleWarning />
        </SessionContext>
      ) : (
        <main>
          <SignIn {...{ settings, signIn }} />
        </main>
      )}
      <FocusKeeper findHeading={nearestHeading} />
    </>
  );
}
