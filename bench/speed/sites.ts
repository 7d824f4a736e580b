import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import HtmlPlugin from 'html-webpack-plugin';
import CssPlugin from 'mini-css-extract-plugin';
import webpack, { type Configuration } from 'webpack';
import { LOCAL_PROJECT } from '../../src/domain/settings';
import { compression, siteConfig } from '../../webpack.config';
import { label } from './students';

const PAGES = resolve('bench/pages');
const OUT = resolve('.cache/bench');

const HTML = `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Survey</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
</head><body></body></html>`;

/** The product's own compiler, minifier, file names and compression, around another page. */
const pageConfig = (entry: string, outDir: string): Configuration => ({
  ...siteConfig('production', outDir),
  entry: join(PAGES, entry),
  plugins: [
    new webpack.DefinePlugin({ PROJECT: `'${LOCAL_PROJECT}'`, LABEL: `'${label}'` }),
    new CssPlugin({ filename: 'assets/[name].[contenthash:10].css' }),
    new HtmlPlugin({ templateContent: HTML }),
    ...compression(),
  ],
});

/** Builds the two pages that ours is compared with, and gives their folders. */
export async function buildComparisons() {
  if (!existsSync(join(PAGES, 'node_modules/.package-lock.json'))) {
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PAGES, stdio: [0, 2, 2] });
  }
  rmSync(OUT, { recursive: true, force: true });
  const sites = { surveyJs: join(OUT, 'surveyjs'), floor: join(OUT, 'floor') };
  const compiler = webpack([
    pageConfig('surveyjs.tsx', sites.surveyJs),
    pageConfig('floor.ts', sites.floor),
  ]);
  const stats = await promisify(compiler.run.bind(compiler))();
  if (stats?.hasErrors()) throw new Error(stats.toString('errors-only'));
  return sites;
}
