import type { ReactNode } from 'react';
import { Header } from './header/Header';
import { HelpContact } from './HelpContact';
import { useSelector } from './hooks';
import { ReportProblem } from './problem/ReportProblem';
import { COPYRIGHT_YEAR, VERSION } from './words';

function Footer() {
  const college = useSelector((state) => state.settings.collegeName);
  const status = useSelector((state) => state.auth.status);
  return (
    <footer className="footer">
      <span>{`© ${COPYRIGHT_YEAR} ${college} · Version ${VERSION}`}</span>
      <HelpContact />
      {/* A sign-out closes a report of the last student’s actions. */}
      <ReportProblem key={status} />
    </footer>
  );
}

export const Layout = ({ children }: { children: ReactNode }) => (
  <>
    <Header />
    <main>{children}</main>
    <Footer />
  </>
);
