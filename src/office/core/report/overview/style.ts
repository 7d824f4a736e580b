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
.overview .scores { grid-template-columns: 1fr 1fr; gap: 1rem 3rem; }
.overview .means { margin-top: 1rem; }
.overview small { color: var(--quiet); font-size: .87rem; }
.standouts { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: .6rem 3rem;
  margin-top: 1rem; }
.standouts > div { max-width: 34rem; }
.list-title { margin: 0; padding-bottom: .2rem; border-bottom: 1px solid; font-weight: 700; }
.standouts ul { margin: 0; padding: 0; list-style: none; }
.standouts li { display: flex; gap: .75rem; justify-content: space-between; padding-block: .25rem; }
.standouts li > :last-child { white-space: nowrap; }
.standouts summary { padding-block: .2rem; font-weight: 400; }

.rows + .rows { margin-top: 1.25rem; }
.rows caption { color: var(--quiet); font-size: .87rem; text-align: start; }
.rows thead th { padding-block: 0; }
.rows thead th:not(:first-child) [data-sort] { margin-left: auto; }
.rows th small { display: block; }
.rows td.mean { width: 42%; text-align: start; white-space: normal; }
.rows thead th:has(+ th + th) [data-sort=descending] { margin-left: 0; }
.mean > div { display: grid; grid-template-columns: 2.2rem 1fr 4.4rem 7.4rem; gap: .6rem; align-items: center;
  white-space: nowrap; }
.mean .range-bar { margin: 0; }
.mean .range-bar::before, .mean .range-bar::after { content: none; }
.mean > div > span { font-size: .87rem; }
.over-time { max-width: 46rem; margin-top: 1.25rem; }

@media screen and (max-width: 48rem) {
  .overview .scores { gap: 1rem; }
  .overview .scores p:not(.score) { font-size: .87rem; }
  .rows thead tr { border-bottom: 1px solid var(--line); }
  .rows thead th:first-child { width: auto; }
  .rows tbody tr { justify-content: flex-start; padding-top: .3rem; }
  .rows tbody :is(th, td) { max-width: none; padding-block: .1rem; }
  .rows td.mean { width: 100%; }
  .rows td:not(.mean) { color: var(--quiet); font-size: .87rem; }
  .rows .change::before { content: "Change "; }
  .rows .submitted::after { content: " submitted"; }
  .over-time tr { display: table-row; }
  .over-time :is(th, td) { padding-left: .5rem; border-bottom: 1px solid var(--line); text-align: right; }
  .over-time th:first-child { width: auto; padding-left: 0; text-align: start; }
}
@media print {
  .overview > section { margin-top: 1.4rem; }
  .rows thead th { padding-block: .15rem; }
  .standouts summary { display: none; }
  .standouts, .over-time { break-inside: avoid; }
}
`;
