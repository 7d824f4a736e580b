import { setupServer } from 'msw/node';
import { Backend } from '../../mocks/backend';
import { ADMIN } from '../../mocks/database/caller';
import { Database } from '../../mocks/database/database';
import { parseRules } from '../../mocks/database/rules';
import { backendHandlers, socketLink } from '../../mocks/handlers';
import { DEFAULT_SETTINGS, LOCAL_PROJECT } from '../../src/domain/settings';
import { generateRules } from '../../src/site/rules';
import { demoPeople, demoPeriod, demoQuestionnaire } from '../../src/office/demo/data';

/** Nothing listens here: msw answers in this process. */
export const MSW_ORIGIN = 'http://localhost:9';

/** The real rules and the demo data behind msw, for the SDK's browser build. One at a time. */
export function startMswBackend({ settings = DEFAULT_SETTINGS, now = Date.now } = {}) {
  let clockOffset = 0;
  const rules = parseRules(generateRules(settings));
  const database = new Database({ rules, now: () => now() + clockOffset });
  database.update(ADMIN, '', { ...demoQuestionnaire(), ...demoPeriod(now(), settings) });
  const people = demoPeople(settings.domain);
  const backend = new Backend({ projectId: LOCAL_PROJECT, database, people });

  const network = { isUp: true };
  const sockets = new Set<{ close(): void }>();
  const dropSockets = () => {
    for (const socket of sockets) socket.close();
    sockets.clear();
  };
  const server = setupServer(
    socketLink(MSW_ORIGIN).addEventListener('connection', ({ client }) => {
      sockets.add(client);
      if (!network.isUp) dropSockets();
    }),
    ...backendHandlers(backend, MSW_ORIGIN),
  );
  server.listen({ onUnhandledRequest: 'error' });

  return {
    url: MSW_ORIGIN,
    database,
    /** For `server.use(…)`, to make a call fail. */
    server,
    admin: {
      get: (path: string) => database.read(ADMIN, path),
      put: (path: string, value: unknown) => database.set(ADMIN, path, value),
      patch: (path: string, values: Record<string, unknown>) =>
        database.update(ADMIN, path, values),
      delete: (path: string) => database.set(ADMIN, path, null),
    },
    setRules: (source: unknown) => database.setRules(parseRules(source)),
    /** Moves the backend's clock only. An hour expires every token behind the SDK's back. */
    advanceClock(milliseconds: number) {
      clockOffset += milliseconds;
    },
    /** While down, every socket to the database closes, and so does each new one. */
    setSocketsUp(isUp: boolean) {
      network.isUp = isUp;
      if (!isUp) dropSockets();
    },
    setFull: (full: boolean) => backend.setFull(full),
    close() {
      dropSockets();
      server.close();
    },
  };
}

export type MswBackend = ReturnType<typeof startMswBackend>;
