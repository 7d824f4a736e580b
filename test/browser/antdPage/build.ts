/** Builds the test page with the site's own configuration, into the folder that is named. */
import { promisify } from 'node:util';
import CompressionPlugin from 'compression-webpack-plugin';
import webpack from 'webpack';
import { buildCache } from '../../../scripts/buildCache';
import { siteConfig } from '../../../webpack.config';

const site = siteConfig('production', process.argv[2]);
const compiler = webpack({
  ...site,
  entry: { boot: './test/browser/antdPage/boot.ts' },
  // It shares most modules with the site, but must not replace the site's cache.
  cache: { ...buildCache('site'), readonly: true },
  plugins: site.plugins.filter((plugin) => !(plugin instanceof CompressionPlugin)),
});
const stats = await promisify(compiler.run.bind(compiler))();
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
