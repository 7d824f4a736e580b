/**
 * Searching, sorting and opening inside a report. `REPORT_SCRIPT` brings these to life. Without it
 * they show no control that would do nothing, and on paper nothing is hidden.
 */
import { toBase64 } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { ReactNode } from 'react';
import { REPORT_SCRIPT } from '../../../domain/reportScript';

/** For the report's Content-Security-Policy. */
export const SCRIPT_SOURCE = `'sha256-${toBase64(sha256(utf8ToBytes(REPORT_SCRIPT)))}'`;

export const Script = () => <script dangerouslySetInnerHTML={{ __html: REPORT_SCRIPT }} />;

/** Searches the elements inside it that have `data-item`: by its value, or if that is empty their text. */
export const Searchable = ({ label, children }: { label: string; children: ReactNode }) => (
  <div className="searchable">
    <div className="search">
      <input type="search" aria-label={label} placeholder={label} />
      <output />
    </div>
    {children}
  </div>
);

interface SortProps {
  /** The order of the first press. */
  first?: 'ascending' | 'descending';
  /** Whether the rows are in that order to begin with. */
  isSorted?: boolean;
  children: string;
}

/** A column's head. Cells are sorted by their `data-value`, and those with none come last, by text. */
export const SortBy = ({ first = 'ascending', isSorted, children }: SortProps) => (
  <th scope="col" aria-sort={isSorted ? first : undefined}>
    <button type="button" data-sort={first}>
      {children}
    </button>
    <span className="unsortable">{children}</span>
  </th>
);

interface FoldProps {
  summary: ReactNode;
  id?: string;
  open?: boolean;
  children: ReactNode;
}

/** Closed until it is pressed, linked to, found by a search or printed. */
export const Fold = ({ summary, children, ...attributes }: FoldProps) => (
  <details {...attributes}>
    <summary>{summary}</summary>
    {children}
  </details>
);

export const CONTROLS_STYLE = `
.search { display: var(--with-script, none); gap: .75rem; align-items: center; margin: .75rem 0; }
.search input { flex: 0 1 22rem; min-width: 0; min-height: 2.75rem; padding: 0 .75rem; font: inherit;
  font-size: max(1em, 16px); color: inherit; background: none; border: 1px solid var(--quiet);
  border-radius: .4rem; }
.search output { color: var(--quiet); white-space: nowrap; }
[data-sort] { display: var(--with-script, none); gap: .25rem; align-items: center; min-height: 2.5rem;
  padding: 0; font: inherit; color: inherit; background: none; border: 0; cursor: pointer; }
[data-sort]::after { content: "↕" / ""; }
[aria-sort] [data-sort] { color: var(--ink); font-weight: 700; }
[aria-sort=ascending] [data-sort]::after { content: "↑" / ""; }
[aria-sort=descending] [data-sort]::after { content: "↓" / ""; }
.unsortable { display: var(--without-script, inline); }
summary { padding-block: .6rem; cursor: pointer; }
@media screen { .unmatched { display: none !important; } }
@media print {
  .search, [data-sort] { display: none; }
  .unsortable { display: inline; }
  summary { list-style: none; break-after: avoid; }
  details::details-content { content-visibility: visible; }
}
`;
