/** The watch mode: hot reload and Redux DevTools, in front of the local backend. */
import { resolve } from 'node:path';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';
import { withGapiShim } from '../mocks/auth/gapiShim';
import { DEFAULT_PORT } from '../src/office/cli/defaultPort';
import { serve } from '../src/office/cli/serve/serve';
import { DEMO_SETTINGS } from '../src/office/demo/staff';
import { siteConfig } from '../webpack.config';

const BACKEND_PATHS = /^\/(\.ws|emulator\/|\w+\.googleapis\.com\/)|\.json$/;

const backend = await serve({
  settings: DEMO_SETTINGS,
  siteDir: resolve('public'),
  port: 0,
  dataDir: process.env.SURVEY_DATA_DIR ?? '.survey-data',
});

const server = new DevServer(
  {
    host: '127.0.0.1',
    port: process.env.PORT ?? DEFAULT_PORT,
    hot: true,
    static: false,
    historyApiFallback: true,
    devMiddleware: { stats: 'minimal' },
    proxy: [
      {
        context: (path: string) => BACKEND_PATHS.test(path) && !path.includes('.hot-update.'),
        target: backend.url,
        ws: true,
      },
    ],
  },
  webpack(siteConfig('development', resolve('.cache/dev'), withGapiShim)),
);
await server.start();
