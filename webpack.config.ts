import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import CompressionPlugin from 'compression-webpack-plugin';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import MinimizerPlugin from 'minimizer-webpack-plugin';
import webpack, { type Compiler, type Configuration } from 'webpack';
import { InjectManifest } from 'workbox-webpack-plugin';
import { emitCatalogues } from './scripts/catalogues';
import { compileEarly, inlineBoot } from './scripts/firstLoad';
import { signInScreen } from './scripts/signInScreen';
import { stampPage } from './scripts/stampPage';
import { PREVIEW_PAGE, STAFF_ASSETS, STAFF_PAGE } from './src/domain/staffRoutes';

const root = import.meta.dirname;
const PUBLIC_FILES = ['module-survey.svg', 'manifest.webmanifest'];

const typescript = (refresh: boolean) => ({
  test: /\.tsx?$/,
  loader: 'swc-loader',
  options: {
    jsc: {
      target: 'es2022',
      transform: { react: { runtime: 'automatic', development: refresh, refresh } },
    },
  },
});

const resolve = { extensions: ['.ts', '.tsx', '.js'] };

const styles = [
  { test: /\.css$/, use: [CssPlugin.loader, 'css-loader'] },
  { test: /\.theme\.css$/, enforce: 'pre' as const, loader: join(root, 'scripts/themeLoader.tsx') },
];

const minimizers = () => [
  // webpack's own minifier turns a line of firebase/auth into invalid JavaScript.
  new MinimizerPlugin({ minify: MinimizerPlugin.swcMinify }),
  new MinimizerPlugin({ test: /\.css$/, minify: MinimizerPlugin.esbuildMinifyCss }),
];

function copyPublicFiles(compiler: Compiler) {
  compiler.hooks.thisCompilation.tap('public', (compilation) => {
    for (const name of PUBLIC_FILES) {
      const source = new webpack.sources.RawSource(readFileSync(join(root, 'public', name)));
      compilation.emitAsset(name, source);
    }
  });
}

export const compression = () =>
  ['gzip', 'brotliCompress'].map(
    (algorithm) => new CompressionPlugin({ test: /\.(js|css)$/, algorithm }),
  );

/** `rewriteHtml` lets the watch mode add what the local backend would. */
export function siteConfig(
  mode: 'development' | 'production',
  outDir: string,
  rewriteHtml = (html: string) => html,
): Configuration {
  const isProduction = mode === 'production';
  const name = isProduction ? 'assets/[name].[contenthash:10]' : 'assets/[name]';
  const template = readFileSync(join(root, 'public/index.html'), 'utf8');
  const page = rewriteHtml(template.replace('<!-- sign-in screen -->', () => signInScreen()));
  return {
    mode,
    context: root,
    entry: { boot: './src/boot.ts' },
    output: { path: outDir, publicPath: '/', filename: `${name}.js`, chunkFilename: `${name}.js` },
    resolve,
    devtool: isProduction ? false : 'cheap-module-source-map',
    performance: false, // test/built/budget.test.ts holds the byte budget.
    module: { rules: [typescript(!isProduction), ...styles] },
    optimization: { splitChunks: false, minimizer: minimizers() },
    plugins: [
      copyPublicFiles,
      emitCatalogues(join(root, 'locales')),
      new CssPlugin({ filename: `${name}.css`, chunkFilename: `${name}.css` }),
      new HtmlPlugin({
        templateContent: page,
        inject: !isProduction && 'head',
        scriptLoading: 'blocking',
      }),
      ...(isProduction
        ? [
            compileEarly,
            inlineBoot,
            new InjectManifest({
              swSrc: './src/sw.ts',
              swDest: 'sw.js',
              manifestTransforms: [stampPage],
              // antd and summaries are cached when first used, so they take no bandwidth before then.
              // The page keeps the catalogues itself, if the student reads one.
              exclude: [/^languages\//, /\.(txt|map)$/, /^assets\/(antd|summaries)\./],
            }),
            ...compression(),
          ]
        : [new ReactRefreshPlugin({ overlay: false })]),
    ],
  };
}

const pageOf = (chunk: string, path: string, rewriteHtml = (html: string) => html) =>
  new HtmlPlugin({
    templateContent: rewriteHtml(readFileSync(join(root, 'public', path), 'utf8')),
    chunks: [chunk],
    filename: path.slice(1),
  });

/** `/office` and `/results`. It is built apart, so that students can download none of it. */
export function staffConfig(
  mode: 'development' | 'production',
  outDir: string,
  rewriteHtml?: (html: string) => string,
): Configuration {
  const isProduction = mode === 'production';
  const name = `${STAFF_ASSETS.slice(1)}[name]${isProduction ? '.[contenthash:10]' : ''}`;
  const alias = {
    'csv-parse/sync': 'csv-parse/browser/esm/sync',
    'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
  };
  return {
    mode,
    context: root,
    entry: { staff: './src/office/web/main.tsx', preview: './src/office/web/preview/main.tsx' },
    output: {
      path: outDir,
      publicPath: '/',
      filename: `${name}.js`,
      chunkFilename: `${name}.js`,
      assetModuleFilename: `${name}[ext]`,
    },
    resolve: { ...resolve, alias },
    devtool: isProduction ? false : 'cheap-module-source-map',
    performance: false,
    module: { rules: [typescript(!isProduction), ...styles] },
    optimization: { splitChunks: false, minimizer: minimizers() },
    plugins: [
      new CssPlugin({ filename: `${name}.css`, chunkFilename: `${name}.css` }),
      pageOf('staff', STAFF_PAGE, rewriteHtml),
      pageOf('preview', PREVIEW_PAGE),
      isProduction
        ? new CompressionPlugin({ test: /\.(js|css)$/ })
        : new ReactRefreshPlugin({ overlay: false }),
    ],
  };
}

/** The office tool and the local backend, with their packages left in node_modules. */
export const officeConfig = (outDir: string): Configuration => ({
  mode: 'production',
  context: root,
  target: 'node20',
  entry: { cli: './src/office/cli/run.ts' },
  output: { path: outDir, module: true, filename: '[name].js', library: { type: 'module' } },
  externalsType: 'module-import',
  externals: [/^[^./]/],
  resolve,
  module: { rules: [typescript(false)] },
  optimization: { minimize: false, nodeEnv: false },
});
