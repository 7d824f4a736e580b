/** What one whole survey costs: a first visit, 96 ratings, six comments and the submission. */
import { chromium } from 'playwright-core';
import { findChromium } from '../scripts/chromium.js';
import { isComment } from '../src/domain/questionnaire';
import { DEMO_QUESTIONS } from '../src/office/demo/questionnaire';
import { surveyPage, THANKS } from '../test/browser/support/surveyPage';
import { startBackend } from '../test/support/backend';
import { startLink } from './speed/link';
import { enrol, recordsOf } from './speed/students';
import { PHONE } from './speed/visit';

const EMAIL = 'bench.student@college.example';
const STATEMENTS = DEMO_QUESTIONS.filter((question) => !isComment(question));
const COMMENT = 'More worked examples would help. '.repeat(6);

/** The socket protocol's "merge" and "put". */
const WRITE = /"a":"[mp]"/;

const backend = await startBackend();
const link = await startLink(backend.url);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const modules = await enrol(backend.admin, EMAIL, 6);
  const tab = surveyPage(await browser.newPage(PHONE));
  const frames = { sent: [] as string[], received: [] as string[] };
  tab.page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => frames.sent.push(String(payload)));
    socket.on('framereceived', ({ payload }) => frames.received.push(String(payload)));
  });

  await tab.page.goto(link.url);
  await tab.signIn(EMAIL);
  for (const module of modules) {
    await tab.currentStep.getByText(module).waitFor();
    for (const { id } of STATEMENTS) await tab.rate(id, 1 + (id % 5));
    await tab.comment.fill(COMMENT);
    await tab.button('Next').click();
  }
  await tab.submit();
  await tab.sees(THANKS);

  const kilobytes = (bytes: number) => Math.round(bytes / 1000);
  const sizeOf = (texts: string[]) => kilobytes(Buffer.byteLength(texts.join('')));
  console.table({
    writes: frames.sent.filter((frame) => WRITE.test(frame)).length,
    'received, kB': kilobytes(link.down.bytesBy()),
    'of which from the database': sizeOf(frames.received),
    'sent, kB': kilobytes(link.up.bytesBy()),
    'of which to the database': sizeOf(frames.sent),
    'stored as JSON, kB': sizeOf([JSON.stringify(await backend.admin.get(recordsOf(EMAIL)))]),
  });
} finally {
  await browser.close();
  link.close();
  await backend.close();
}
