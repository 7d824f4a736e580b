/**
 * A file shows one page at a time: the one that its address points to, or else the first. On paper
 * it has that one page too, or from the first page all of them.
 */
const PAGES = `
main:has(> .page:target, > .page :target) > :is(.first, .page):not(:target, :has(:target)) { display: none; }
@media screen { .page:not(:target, :has(:target)) { display: none; } }
main > .page { margin-top: 0; }
.page, .page > article { scroll-margin-top: 20rem; }
.back { margin: 0; }
.back a { display: inline-block; padding-block: .6rem; }
.back a::before { content: "← " / ""; }
@media print { main:has(:target) > .page { break-before: auto; } }
`;

export const OVERVIEW_STYLE = `${PAGES}
.overview > p { margin: .4rem 0; }
.overview > section { margin-top: 2rem; }
.overview .scores > div { max-width: none; }
.overview .means { margin-top: 1rem; }
.overview small { color: var(--quiet); font-size: .87rem; }
.standouts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  gap: .6rem 2rem;
  margin-top: 1rem; }
.standouts > div { max-width: 36rem; }
.list-title { margin: 0; padding-bottom: .2rem; border-bottom: 1px solid; font-weight: 700; }
.standouts ul { margin: 0; padding: 0; list-style: none; }
.standouts li { display: flex; gap: 0 .75rem; justify-content: space-between; padding-block: .25rem; }
.standouts li > :last-child { text-align: end; }
.standouts small { display: inline-block; }
.standouts summary { padding-block: .2rem; font-weight: 400; }

.rows + .rows { margin-top: 1.25rem; }
.rows caption { color: var(--quiet); font-size: .87rem; text-align: start; }
.rows thead th { padding-block: 0; }
.rows thead th:not(:first-child) [data-sort] { margin-left: auto; }
.rows th small { display: block; }
.rows td.mean { width: 42%; text-align: start; white-space: normal; }
.rows.rated thead th:nth-child(2) { text-align: start; }
.rows.rated thead th:nth-child(2) [data-sort] { margin-left: 0; }
.mean > div { display: grid; grid-template-columns: 2.4rem 1fr 4.4rem 7.8rem; gap: .6rem; align-items: center;
  white-space: nowrap; }
.mean .range-bar { margin: 0; }
.mean .range-bar::before, .mean .range-bar::after { content: none; }
.mean > div > span { font-size: .87rem; }
.over-time { max-width: 46rem; margin-top: 1.25rem; }

@media screen and (max-width: 48rem) {
  .rows, .rows > * { display: block; }
  .rows thead tr { gap: 0 .4rem; border-bottom: 1px solid var(--line); }
  .rows thead th { font-size: .8rem; }
  .rows thead th:first-child { width: auto; }
  .rows tbody tr { justify-content: flex-start; padding-top: .3rem; }
  .rows tbody :is(th, td) { max-width: none; padding-block: .1rem; }
  .rows td.mean { width: 100%; }
  .mean > div { grid-template-columns: 2.4rem 1fr auto; gap: 0 .6rem; }
  .mean > div > span { grid-column: 1 / -1; }
  .rows .change:not([data-value]) { display: none; }
  .rows td:not(.mean) { color: var(--quiet); font-size: .87rem; white-space: normal; }
  .rows .change::before { content: "Change "; }
  .rows .submitted::after { content: " submitted"; }
  .over-time { table-layout: fixed; }
  .over-time tr { display: table-row; }
  .over-time :is(th, td) { padding-left: .5rem; border-bottom: 1px solid var(--line); text-align: right;
    font-size: .87rem; }
  .over-time th:first-child { width: 34%; padding-left: 0; text-align: start; }
}
@media print {
  .overview > section { margin-top: 1.4rem; }
  .rows thead th { padding-block: .15rem; }
  .standouts summary { display: none; }
  .standouts, .over-time, .overview .means { break-inside: avoid; }
}
`;
