import type { ReactNode } from 'react';
import { CONTROLS_STYLE, Script, SCRIPT_SOURCE } from './controls';
import { pageFooter, STYLE } from './style';
import { SUMMARY_STYLE } from './summaryStyle';

/** The report runs only its own script and fetches nothing, whatever a comment holds. */
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src ${SCRIPT_SOURCE}`;

interface Props {
  /** Whose results they are, and of when. */
  title: string;
  /** What only some reports need. */
  style: string;
  /** For each printed page. */
  footer: string;
  header: ReactNode;
  children: ReactNode;
}

/** A whole document, which needs no other file. */
export const Frame = ({ title, style, footer, header, children }: Props) => (
  <html lang="en">
    <head>
      <meta charSet="utf-8" />
      <meta httpEquiv="Content-Security-Policy" content={POLICY} />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{`Module survey results: ${title}`}</title>
      <style>{STYLE + SUMMARY_STYLE + CONTROLS_STYLE + style + pageFooter(footer)}</style>
      <Script />
    </head>
    <body>
      <header>{header}</header>
      <main>{children}</main>
    </body>
  </html>
);
