import { createCache, extractStyle, StyleProvider } from '@ant-design/cssinjs';
import { Alert, Button, ConfigProvider, Spin, type ThemeConfig } from 'antd';
import { renderToStaticMarkup } from 'react-dom/server';
import { DARK, LIGHT } from './theme';

function stylesOf(theme: ThemeConfig, types: ('style' | 'token' | 'cssVar')[]): string {
  const cache = createCache();
  renderToStaticMarkup(
    <StyleProvider cache={cache}>
      <ConfigProvider theme={theme}>
        {/* Every antd component that the app uses. */}
        <Alert />
        <Button />
        <Spin />
      </ConfigProvider>
    </StyleProvider>,
  );
  // antd scopes its variables to a class on each component. Ours hold for the whole page.
  return extractStyle(cache, { plain: true, types })
    .replaceAll('.theme.', '.')
    .replaceAll('.theme{', ':root{');
}

/**
 * The CSS that antd would otherwise compute and inject in the student's browser. It is complete
 * only if antd and this file share one copy of cssinjs, which is why package.json pins it.
 */
export const antdCss = (): string =>
  stylesOf(LIGHT, ['style', 'token', 'cssVar']) +
  `@media (prefers-color-scheme: dark){${stylesOf(DARK, ['token', 'cssVar'])}}`;
