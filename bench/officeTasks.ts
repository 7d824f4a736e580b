/** Runs a checkout's page tasks in Node, as its worker would: `officeTasks.ts CHECKOUT PERIOD STEP`. */
import { join } from 'node:path';
import { LOCAL_PROJECT } from '../src/domain/settings';
import { parseSettings } from '../src/domain/parseSettings';
import { restDatabase, restPathOf } from '../src/office/core/database/rest';

const [checkout = '', label, step] = process.argv.slice(2);
const tasks = await import(join(checkout, 'src/office/web/worker/tasks/index.ts'));

const database = restDatabase(async ({ method, path, body }, parameters, etag) => {
  const query = new URLSearchParams({ ...parameters, ns: LOCAL_PROJECT });
  const host = process.env.FIREBASE_DATABASE_EMULATOR_HOST;
  const response = await fetch(`http://${host}/${restPathOf(path)}?${query}`, {
    method,
    body: JSON.stringify(body),
    headers: { Authorization: 'Bearer owner', ...(etag && { 'If-Match': etag }) },
  });
  const { status, headers } = response;
  if (status > 299 && status !== 412) throw new Error(await response.text());
  return { status, headers, data: status === 204 ? null : await response.json() };
});

const actor = 'officer@college.example';
const context = {
  ...{ database, label, actor, now: Date.now(), cache: new Map() },
  settings: parseSettings({ officers: [actor] }),
  onProgress: () => undefined,
  onWarning: () => undefined,
};

if (step === 'periods') await tasks.enterOffice(context);
else {
  const { comment } = await tasks.showComment(context, { search: '', index: 0 }, true);
  // Release 3.0.1, which has no task `readOwnRevision`, takes the comment's id.
  const old = !tasks.readOwnRevision;
  await tasks.decideComment(context, old ? comment.id : comment, { decision: 'withhold' });
  await tasks.openResults(context, { provisional: false });
  await tasks.showReport(context, { provisional: false }, {});
  await tasks.previewPublication(context);
  await tasks.publish(context);
}
