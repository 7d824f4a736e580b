/** The watch mode: the students' and the staff's pages with hot reload, on the local backend. */
import { resolve } from 'node:path';
import webpack from 'webpack';
import DevServer from 'webpack-dev-server';
import { withGapiShim } from '../mocks/auth/gapiShim';
import { STAFF_PAGE, STAFF_ROUTES } from '../src/domain/staffRoutes';
import { DEFAULT_PORT } from '../src/office/cli/defaultPort';
import { serve } from '../src/office/cli/serve/serve';
import { DEMO_SETTINGS } from '../src/office/demo/staff';
import { siteConfig, staffConfig } from '../webpack.config';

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
    historyApiFallback: {
      rewrites: STAFF_ROUTES.map((route) => ({ from: RegExp(`^${route}(/|$)`), to: STAFF_PAGE })),
    },
    devMiddleware: { stats: 'minimal' },
    proxy: [
      {
        context: (path: string) => BACKEND_PATHS.test(path) && !path.includes('.hot-update.'),
        target: backend.url,
        ws: true,
      },
    ],
  },
  webpack(
    [siteConfig, staffConfig].map((config) =>
      config('development', resolve('.cache/dev'), withGapiShim),
    ),
  ),
);
await server.start();
