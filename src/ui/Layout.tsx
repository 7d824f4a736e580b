import type { ReactNode } from 'react';
import { Header } from './header/Header';
import { HelpContact } from './HelpContact';
import { useSelector } from './hooks';
import { ReportProblem } from './problem/ReportProblem';
import { useT } from './translator';
import { COPYRIGHT_YEAR, VERSION } from './words';

function Footer() {
  const t = useT();

  const college = useSelector((state) => state.settings.collegeName);
  const status = useSelector((state) => state.auth.status);
  return (
    <footer className="footer">
      <span>
        {t('© {year} {college} · Version {version}', {
          year: COPYRIGHT_YEAR,
          college: t(college),
          version: VERSION,
        })}
      </span>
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
