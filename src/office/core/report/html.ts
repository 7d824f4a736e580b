/**
 * Rows of statements, means and comments are most of every report. They are written as text, which
 * takes a fraction of React's time. Any words that are not our own go through `escaped`.
 */
export { escapeUTF8 as escaped } from 'entities';

export const rowName = (html: string): string => `<th scope="row" dir="auto">${html}</th>`;

/** As `Figures` draws them. */
export const figureCells = (columns: readonly string[], html: string[]): string =>
  columns.map((name, place) => `<td data-label="${name}">${html[place] ?? ''}</td>`).join('');
