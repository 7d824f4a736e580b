import type { ReactNode } from 'react';
import { Header } from './header/Header';
import { HelpContact } from './HelpContact';
import { useSelector } from './hooks';
import { ReportProblem } from './ReportProblem';
import { COPYRIGHT_YEAR, VERSION } from './words';

function Footer() {
  const college = useSelector((state) => state.settings.collegeName);
  return (
    <footer className="footer">
      <span>{`© ${COPYRIGHT_YEAR} ${college} · Version ${VERSION}`}</span>
      <HelpContact />
      <ReportProblem />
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
