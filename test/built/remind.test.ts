import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { startBackend } from '../support/backend';
import { builtTool } from '../support/builtTool';
import { startMailServer } from '../support/mailServer';

test.each(['remind', 'mail'])(
  '%s, killed in mid-message, is finished by the next run',
  async (command) => {
    let child;
    const backend = await startBackend();
    const mail = await startMailServer({
      afterMessage: (count) => count === 1 && child.kill('SIGKILL') && once(child, 'exit'),
    });
    async function remind() {
      const argv = [command, '--site', backend.url, '--from', 'quality@college.example'];
      const host = new URL(backend.url).host;
      const env = { FIREBASE_DATABASE_EMULATOR_HOST: host, SURVEY_SMTP_URL: mail.url };
      child = builtTool(env).start(...argv);
      const [err, [code, signal]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
      return { err, ending: signal ?? code };
    }
    try {
      expect((await remind()).ending).toBe('SIGKILL');
      expect(await remind()).toEqual({
        ending: 0,
        err: expect.stringContaining('may or may not have it: fresh.student@college.example.'),
      });
      expect(mail.recipients()).toEqual([
        'fresh.student@college.example',
        'half.done@college.example',
      ]);
    } finally {
      await Promise.all([mail.close(), backend.close()]);
    }
  },
);
