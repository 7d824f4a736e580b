import { startMailServer } from '../support/mailServer';
import { PERIOD, record, useOffice } from './support';

export const at = (name: string) => `${name}@college.example`;
export const SITE = 'https://survey.college.example';

/** Morning in Singapore on a day of November 2026. Day 31 is 1 December. */
export const november = (day: number, hour = 8) => Date.UTC(2026, 10, day, hour - 8);

/** An office whose clock is set for each run, and a mail server. The survey runs through November. */
export function useMail() {
  const clock = { now: 0 };
  const office = useOffice({ now: () => clock.now });
  let server: Awaited<ReturnType<typeof startMailServer>>;
  const enrol = (names: string[], label = PERIOD) =>
    office.put(`Survey/${label}`, Object.fromEntries(names.map((n) => [n, { M1: record('M1') }])));
  beforeEach(async () => {
    clock.now = november(1);
    server = await startMailServer();
    await office.put(`surveyperiod/${PERIOD}`, { start: '01/11/2026', closed: '30/11/2026' });
    await enrol(['ann', 'bob']);
  });
  afterEach(() => server.close());

  /** `to` has the names that this run wrote to. */
  async function run(command: string, argv: string[] = [], env = {}) {
    const before = server.received.length;
    const options = ['--from', at('quality'), '--site', SITE, '--per-minute', '60000', ...argv];
    const result = await office.runWith(
      { SURVEY_SMTP_URL: server.url, ...env },
      command,
      ...options,
    );
    const messages = server.received.slice(before);
    return { ...result, messages, to: messages.map(({ to }) => to.text.replace(/@.*/, '')) };
  }
  function on(day: number, ...argv: string[]) {
    clock.now = november(day);
    return run('mail', argv);
  }
  return {
    ...{ office, clock, enrol, run, on },
    server: () => server,
    async restart(options = {}) {
      await server.close();
      server = await startMailServer(options);
    },
    /** Runs on each day, and gives who was written to on those that had any mail. */
    async during(first: number, last: number) {
      const sent = {};
      for (let day = first; day <= last; day++) {
        const { to, code, err } = await on(day);
        if (code !== 0) throw new Error(err);
        if (to.length > 0) sent[day] = to.join(' ');
      }
      return sent;
    },
  };
}
