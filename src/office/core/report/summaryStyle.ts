/** Summaries and charts. Up is blue and down is orange, as in the bars, and each has its own sign. */
export const SUMMARY_STYLE = `
.card { margin-bottom: .8rem; padding: 1rem 1.25rem; border: 1px solid var(--line);
  border-radius: .7rem; break-inside: avoid; }
.card h2 { margin: 0; padding: 0; border: 0; font-size: 1.15rem; }
h2 + p { margin: .1rem 0 0; font-size: .87rem; }
.columns, .summary { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: .7rem 2rem; align-items: start; }
.summary { margin-top: .6rem; }
.scores { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .5rem; }
.scores > div { max-width: 24rem; padding: .55rem .7rem; border-radius: .5rem; background: var(--tint); }
.summary p, .scores p { margin: .15rem 0 0; font-size: .87rem; line-height: 1.3; }
.score { color: var(--quiet); }
.score bdi { display: block; color: var(--ink); font-weight: 700; }
.score span { white-space: nowrap; }
.score strong { color: var(--ink); font-size: 2rem; line-height: 1.1; }
.up, .down, .level { position: relative; padding-left: 1.1em; }
.up, .high h3, b.high { color: var(--accent); font-weight: 700; }
.down, .low h3, b.low { color: var(--warn); font-weight: 700; }
:is(.up, .down, .level)::before { position: absolute; left: 0; content: "=" / ""; }
.up::before { content: "▲" / ""; } .down::before { content: "▼" / ""; }
.highlights { display: grid; gap: .6rem; }
.highlights > div { padding-left: .7rem; border-left: 3px solid var(--accent); }
.highlights > .low { border-left: 3px dashed var(--warn); }
.highlights h3 { margin: 0; font-size: .95rem; }
.highlights p span { color: var(--quiet); display: inline-block; }
th b:is(.high, .low) { font-size: .8rem; white-space: nowrap; }
.glance { max-width: 46rem; margin-bottom: 1rem; font-size: .87rem; table-layout: fixed; }
.glance.on-phone { display: none; }
.glance tbody { border-top: 1px solid var(--line); }
table.glance > * > tr { display: table-row; border: 0 !important; }
.glance tr > * { padding: .25rem .4rem .25rem 0; border: 0; text-align: start; vertical-align: baseline;
  white-space: normal; }
.glance th:first-child { width: 24%; }
.glance td > b { font-size: 1.1rem; }
.glance span { color: var(--quiet); font-size: .8rem; white-space: nowrap; }
.glance p { margin: 0; font-size: .8rem; }
.glance .named { padding-top: 0; }
.named p { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.links { display: flex; flex-wrap: wrap; gap: 0 .75rem; margin: .4rem 0 -.4rem; font-size: .87rem; }
.links a { padding-block: .4rem; }

.range-bar { position: relative; height: 1rem; margin: .1rem 1rem; color: var(--quiet);
  font-size: .7rem; line-height: 1rem;
  background: linear-gradient(var(--quiet) 0 0) 0 50% / 100% 1px no-repeat; }
.range-bar::before { content: "1"; position: absolute; right: calc(100% + .5rem); }
.range-bar::after { content: attr(data-to); position: absolute; left: calc(100% + .5rem); }
.range-bar > * { position: absolute; }
.range-bar i { inset-block: .25rem; background: var(--band); border-radius: .25rem; }
.range-bar b { inset-block: .2rem; width: .6rem; margin-left: -.3rem; border-radius: 50%;
  background: var(--accent); }
.range-bar span { inset-block: 0; margin-left: -1px; border-left: 2px solid var(--ink); }

.trend { max-width: 36rem; margin: .4rem 0; break-inside: avoid; }
.trend figcaption { font-weight: 700; }
.trend svg { display: block; width: 100%; height: 7.5rem; margin: 1rem 0 .6rem; overflow: visible;
  fill: var(--accent); }
.trend line { stroke: var(--accent); stroke-width: 2; }
.trend g line { stroke: var(--line); stroke-width: 1; }
.trend line.margin { stroke: var(--band); stroke-width: 7; stroke-linecap: round; }
.trend text { fill: var(--quiet); font-size: .75rem; translate: 0 -.2rem; }
.trend ol { display: flex; margin: 0; padding: 0; list-style: none; text-align: center; }
.trend li { flex: 1; min-width: 0; }
.trend li span { display: block; color: var(--quiet); font-size: .75rem; }
.trend li :first-child { max-width: 5em; margin: auto; }
@media screen and (max-width: 48rem) {
  .card { padding: .7rem; }
  .links { font-size: .8rem; }
  .glance.on-phone { display: table; }
  /* At /results, the page around it has said whose results they are. */
  :host body:has(.summaries) h1 { position: absolute; clip-path: inset(50%); }
  .trend li span { font-size: .7rem; }
}
`;
