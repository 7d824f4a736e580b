/** Build steps that shorten a student's first visit. */
import webpack, { type Compiler } from 'webpack';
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

export interface Files {
  js: string[];
  css: string[];
}

/**
 * The script blocks, so that the sign-in button cannot be seen before its click would be heard.
 * It comes first, so that it runs while the style sheet is on its way instead of waiting for it.
 */
export const headTags = ({ js, css }: Files): string =>
  [
    ...js.map((url) => `<script src="${url}"></script>`),
    ...css.map((url) => `<link rel="stylesheet" href="${url}">`),
  ].join('');

/** Has Chromium compile the app while it downloads, instead of function by function as it runs. */
export const compileEarly = new webpack.BannerPlugin({
  test: /app\.\w+\.js$/,
  banner: '//# allFunctionsCalledOnLoad',
  raw: true,
  stage: AFTER_MINIFYING,
});
