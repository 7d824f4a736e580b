import { logoUrlOf, type Settings } from '../../../domain/settings';
import type { Session } from '../session/session';
import { SignOutButton } from '../session/SignOutButton';

export const Header = ({ settings, session }: { settings: Settings; session: Session | null }) => (
  <header className="top">
    <img src={logoUrlOf(settings)} alt="" />
    <span className="top-name">
      <b>Module Survey</b> <span className="quiet">{settings.collegeName}</span>
    </span>
    {session && (
      <>
        <span className="top-account quiet">{session.email}</span>
        <SignOutButton signOut={session.signOut} />
      </>
    )}
  </header>
);
