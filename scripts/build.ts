/** Builds the site and the office tool into the folder named on the command line. */
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import { officeConfig, siteConfig, staffConfig } from '../webpack.config';
import { buildCache } from './buildCache';

const outDir = resolve(process.argv[2] ?? 'dist');
const compiler = webpack([
  { ...siteConfig('production', resolve(outDir, 'site')), cache: buildCache('site') },
  { ...staffConfig('production', resolve(outDir, 'site')), cache: buildCache('staff') },
  { ...officeConfig(resolve(outDir, 'office')), cache: buildCache('office') },
]);
const stats = await promisify(compiler.run.bind(compiler))();
await promisify(compiler.close.bind(compiler))();
if (stats?.hasErrors() || stats?.hasWarnings()) console.error(stats.toString('errors-warnings'));
if (!stats || stats.hasErrors()) process.exitCode = 1;
