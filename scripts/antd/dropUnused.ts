/** antd's thirteen named button colours. The app uses only primary, default and dangerous. */
const NAMED_COLOUR = /\.ant-btn\.ant-btn-color-(?!primary|default|dangerous|link)[^{}]*\{[^}]*\}/g;
const VARIABLE = /(--ant-[\w-]+):[^;}]*;?/g;

function dropUnreadVariables(css: string): string {
  const read = new Set(css.match(/(?<=var\()--[\w-]+/g));
  const rest = css.replace(VARIABLE, (whole, name: string) => (read.has(name) ? whole : ''));
  // A variable that went may have been the last to read another.
  return rest === css ? css : dropUnreadVariables(rest);
}

/** Takes the site's whole, minified style sheet, which holds up the first paint. */
export const dropUnused = (css: string): string =>
  dropUnreadVariables(css.replace(NAMED_COLOUR, ''));
