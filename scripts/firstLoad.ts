/** Build steps that shorten a student's first visit. */
import webpack, { type Compilation, type Compiler } from 'webpack';
import { dropUnused } from './antd/dropUnused';

const AFTER_MINIFYING = webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;

export function trimStyleSheet(compiler: Compiler) {
  compiler.hooks.thisCompilation.tap('trim', (compilation) => {
    compilation.hooks.processAssets.tap({ name: 'trim', stage: AFTER_MINIFYING }, () => {
      for (const { name, source } of compilation.getAssets()) {
        if (!name.endsWith('.css')) continue;
        const css = dropUnused(source.source().toString());
        compilation.updateAsset(name, new webpack.sources.RawSource(css));
      }
    });
  });
}

/** The app and the SDK start to download with the page, before boot can ask for them. */
export const preloads = ({ chunks }: Compilation): string =>
  [...chunks]
    .filter((chunk) => !chunk.canBeInitial())
    .flatMap(({ files }) => [...files])
    .map((file) => `<link rel="preload" as="script" fetchpriority="low" href="/${file}">`)
    .join('');

/** Has Chromium compile the app while it downloads, instead of function by function as it runs. */
export const compileEarly = new webpack.BannerPlugin({
  test: /app\.\w+\.js$/,
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  stage: AFTER_MINIFYING,
});
