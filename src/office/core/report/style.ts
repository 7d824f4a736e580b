/** The bars' colours darken away from the axis, so they survive grey print and colour blindness. */
export const STYLE = `
html { color-scheme: light; --paper: #fff; --ink: #1c2430; --quiet: #566070; --line: #dde2e8;
  --accent: #17528c; --notice: #fff5e2; --warn: #9c3d14; --tint: #f3f6fa; --band: #9cc2e4; }
@media screen and (prefers-color-scheme: dark) {
  html { color-scheme: dark; --paper: #171e2b; --ink: #e7ebf3; --quiet: #a8b2c4; --line: #2d3748;
    --accent: #8fb2ff; --notice: #33270f; --warn: #f7b27e; --tint: #202a3b; --band: #47618f; }
}
* { box-sizing: border-box; }
html { font: 15px/1.4 system-ui, sans-serif; color: var(--ink); background: var(--paper); }
body { max-width: 66rem; margin: 0 auto; padding: 1.5rem; overflow-wrap: break-word; }
a { color: var(--accent); font-weight: 600; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.2; }
h1:has(bdi) { color: var(--quiet); font-size: .87rem; }
h1 bdi { display: block; color: var(--ink); font-size: 1.6rem; }
h2 { margin: 0 0 .6rem; padding-bottom: .4rem; font-size: 1.4rem; border-bottom: 2px solid; }
h2 span { color: var(--accent); }
h3 { margin: .5rem 0 .6rem; font-size: 1.05rem; }
h3 span { margin-left: .4rem; color: var(--quiet); font-weight: 400; display: inline-block; }
h4 { margin: 1rem 0 0; font-size: 1.05rem; }
.topic { margin-top: 1.8rem; }
.topic > h3 { margin: 0 0 .4rem; color: var(--accent); font-size: 1.2rem; }
summary { color: var(--accent); font-weight: 600; }
header p { margin: .2rem 0; color: var(--quiet); font-size: .87rem; }
main > * { margin-top: 3rem; }
main > :first-child { margin-top: .8rem; }
.quiet { color: var(--quiet); }
.small, .method { font-size: .87rem; }
.method { color: var(--quiet); }
.method h2 { border-width: 1px; font-size: 1rem; }
.notice { padding: .5rem .75rem; border-left: 4px solid #b26a00; background: var(--notice);
  color: var(--ink); }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem 0 .3rem .8rem; border-bottom: 1px solid var(--line); text-align: right; }
td { white-space: nowrap; }
th { font-weight: 400; }
th:first-child { padding-left: 0; text-align: start; }
thead th { color: var(--quiet); font-size: .87rem; }
.section th { padding-top: .8rem; font-weight: 700; }
.earlier + .earlier, .groups + .groups { margin-top: 1.25rem; }
.means { max-width: 46rem; }
.means.narrow { max-width: 32rem; }
:is(.earlier, .groups) thead th:first-child { color: inherit; font-size: 1rem; font-weight: 700; }
.groups { table-layout: fixed; }
.groups th:first-child { width: 38%; }
.earlier .figure { max-width: 7rem; }
.earlier b + .quiet { display: block; font-size: .87rem; }
thead td { border: 0; white-space: normal; }
.statements .figure { white-space: nowrap; }
th[scope=row] { max-width: 24rem; }
.means tbody tr:last-child { font-weight: 700; }
td.withheld { white-space: normal; }
.withheld, th.chart { color: var(--quiet); text-align: center; }

.chart { width: 28%; padding-block: 0; }
.bar, .axis { display: grid; grid-template-columns: 1fr 1fr; }
.axis { gap: .8rem; text-align: left; }
.axis :first-child { text-align: right; }
.bar > div { display: flex; min-width: 0; height: 1.9rem; padding-block: .3rem; }
.bar .disagree { justify-content: flex-end; border-right: 1px solid var(--ink); }
.bar i { font: .73rem/1.3rem system-ui, sans-serif; text-align: center; overflow: hidden; }
:where(.bar) i { color: #1c2430; }
.r1 { background: #a8431a; color: #fff; }
.r2 { background: #f2b27e; }
.r3 { background: #cfe3f3; }
.neutral { background: #d9dce0; }
.r4 { background: #7db2dc; }
.r5 { background: #17528c; color: #fff; }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; justify-content: flex-end;
  margin: 0; padding: 0; list-style: none; font-size: .87rem; }
.legend i { display: inline-block; width: .8rem; height: .8rem; margin: 0 .35rem -.1rem 0; }

.comments { table-layout: fixed; }
.comments :is(th, td) { padding: 0; border: 0; color: inherit; text-align: start; }
.comments th { padding-block: .6rem .4rem; font-size: 1rem; font-weight: 700; }
.comments th span { display: inline-block; color: var(--quiet); font-weight: 400; }
.comments p { max-width: 46rem; margin: 0 0 .5rem; padding: .1rem .75rem; white-space: pre-wrap;
  border-inline-start: 3px solid var(--line); }

@media screen and (max-width: 48rem) {
  body { padding: .75rem; }
  tr { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 .7rem; }
  table:not(.comments) tbody tr { padding-bottom: .4rem; border-bottom: 1px solid var(--line); }
  th, td { padding-left: 0; border: 0; text-align: start; }
  th:first-child, .groups th:first-child, .chart, .wide, .comments td { width: 100%; min-width: 0; }
  .withheld { text-align: start; }
  .legend { justify-content: flex-start; }
  .figure { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
  [data-label] { padding-block: 0; }
  [data-label]::before { content: attr(data-label); display: block; color: var(--quiet);
    font-size: .75rem; font-weight: 400; }
  .earlier td { display: flex; gap: .3rem; width: 100%; align-items: baseline; }
  .earlier td::before { flex: 1; white-space: normal; }
}

@page { size: A4; margin: 14mm;
  @bottom-right { content: counter(page); font: 8pt system-ui, sans-serif; } }
@media print {
  html { font-size: 8.5pt; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { max-width: none; padding: 0; }
  a { text-decoration: none; }
  th, td { padding-block: .15rem; }
  .bar > div { height: 1.7rem; padding-block: .2rem; }
  main > * + * { margin-top: 0; break-before: page; }
  main > :is(.method, .summaries + article) { margin-top: 2rem; break-before: auto; }
  .method { break-inside: avoid; }
  .on-screen { display: none !important; }
  summary { color: inherit; }
  .earlier td { padding-left: .4rem; }
  .earlier b + .quiet { font-size: .7rem; }
  h2, h3, h4, .section { break-after: avoid; }
  tr { break-inside: avoid; }
}
`;

/** For a report with a question's own options, or with forms. Each hue has five shades. */
export const OWN_SCALES_STYLE = `
.orange1 { background: #fde3cc; } .orange2 { background: #f7c194; } .orange3 { background: #e8955a; }
.orange4 { background: #b9531c; } .orange5 { background: #7d2e0e; }
.blue1 { background: #dcebf7; } .blue2 { background: #aacdea; } .blue3 { background: #6ba6d6; }
.blue4 { background: #2c70ad; } .blue5 { background: #123f6d; }
.purple1 { background: #ebe2f4; } .purple2 { background: #d2bde6; } .purple3 { background: #b08fd0; }
.purple4 { background: #8056ab; } .purple5 { background: #502c78; }
.orange4, .orange5, .blue4, .blue5, .purple4, .purple5 { color: #fff; }
.statements + .statements { margin-top: 3rem; }
.lean { white-space: normal; }
.choices .chart i { display: block; height: 1rem; }
.section .quiet, .several tbody .range + tr:last-child { font-weight: 400; }
.range th { padding: .7rem 0 0; border: 0; color: var(--quiet); font-size: .87rem; }
@media screen and (max-width: 48rem) {
  table.several tbody tr.range { padding: 0; border: 0; }
}
@media not screen and (max-width: 48rem) {
  .statements th[scope=row] { width: 34%; }
}
@media print {
  .range { break-after: avoid; }
}
`;

/** As escapes, no character can end the string or the style sheet. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\w ,./:·]/gu, (sign) => `\\${(sign.codePointAt(0) ?? 0).toString(16)} `)}"`;

/** Puts text at the foot of each printed page. */
export const pageFooter = (text: string): string =>
  `@page { @bottom-left { content: ${cssString(text)}; font: 8pt system-ui, sans-serif; } }`;
