import { useEffect, useRef } from 'react';
import { showReport } from './showReport';

/** A report, which is a whole HTML document with styles of its own, as a part of this page. */
export function ReportView({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return;
    const drawing = new AbortController();
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' });
    void showReport(root, html, drawing.signal);
    return () => drawing.abort();
  }, [html]);
  return <div className="report" ref={host} />;
}
