/**
 * A webpack loader that fills in the `*.theme.css` files. Left to itself, antd would write its CSS
 * into <style> elements as it runs, which the Content-Security-Policy refuses.
 */
import { basename, join } from 'node:path';
import { extractStyle } from '@ant-design/static-style-extract';
import { ConfigProvider, type ThemeConfig } from 'antd';
import type { LoaderContext } from 'webpack';
import { DARK_COLOURS, FONT_FAMILY, LIGHT_COLOURS, type Colours } from '../src/ui/antd/palette';
import * as studentComponents from '../src/ui/antd/studentComponents';
import { DARK, LIGHT } from '../src/ui/antd/theme';

const inDarkMode = (css: string) => `@media (prefers-color-scheme: dark) {${css}}`;

const variableName = (token: string) => `--ant-${token.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function variables(tokens: Colours & { fontFamily?: string }): string {
  const lines = Object.entries(tokens).map(([token, value]) => `${variableName(token)}: ${value};`);
  return `:root {${lines.join('')}}`;
}

const paletteCss = () =>
  variables({ ...LIGHT_COLOURS, fontFamily: FONT_FAMILY }) + inDarkMode(variables(DARK_COLOURS));

/** The CSS of the named components, or of all. It is in a layer, so our own rules win over it. */
function antdCss(includes?: string[]): string {
  const extract = (theme: ThemeConfig) =>
    extractStyle({
      includes,
      customTheme: (components) => <ConfigProvider theme={theme}>{components}</ConfigProvider>,
    });
  // With `zeroRuntime` only the variables are extracted, and only they differ in the dark.
  return `@layer antd {${extract(LIGHT)}${inDarkMode(extract({ ...DARK, zeroRuntime: true }))}}`;
}

const SHEETS: Partial<Record<string, () => string>> = {
  'palette.theme.css': paletteCss,
  'student.theme.css': () => antdCss(Object.keys(studentComponents)),
  'all.theme.css': () => antdCss(),
};

export default function themeLoader(this: LoaderContext<object>, source: string): string {
  const generate = SHEETS[basename(this.resourcePath)];
  if (!generate) throw new Error(`Only ${Object.keys(SHEETS).join(', ')} can be generated.`);
  this.addContextDependency(join(this.rootContext, 'src/ui/antd'));
  return source + generate();
}
