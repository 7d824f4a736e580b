/** Erased and withheld words are searched for in the whole database, packed texts included. */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import {
  readPublished,
  readPublishedRevision,
} from '../../src/office/core/release/publication/reading';
import { readPublication } from '../../src/office/core/release/publication/status';
import { withLecturerRenamed } from '../../src/office/core/release/rename';
import { removeHiddenWords } from '../../src/office/core/release/words';
import { readResults } from '../../src/office/core/results/load';
import { listComments } from '../../src/office/core/results/screening/comments';
import { decideComment, showComment } from '../../src/office/web/worker/tasks/comments';
import { makeFile, openResults } from '../../src/office/web/worker/tasks/results';
import { emailOf, endedPeriod, keyOf, PHONE_COMMENT } from '../support/endedPeriod';
import { atWrite, countWrites, cutAtWrite, useEndedPeriod } from './ending';
import { PERIOD } from './support';

const office = useEndedPeriod();
const EARLIER = 'AY2025/Semester2';

const unpacked = (_, value) =>
  typeof value === 'string' && value.startsWith('H4sI')
    ? String(gunzipSync(Buffer.from(value, 'base64')))
    : value;
const everything = async () => JSON.stringify(await office.get(''), unpacked);

const seenBy = async (name) =>
  (await readPublished(office.as(emailOf(name)), emailOf(name)))
    .flatMap(({ reports }) => reports.map(({ html }) => html))
    .join();
const withoutComments = (html) =>
  html.replace(/<table class="comments">.*?<\/table>|Comments \(\d+\)/gs, '');
const erase = (context = office.context()) => eraseStudent(context, emailOf('pupil0'));

/** `published-1.txt` is what release 3.0.1 stored on publishing `endedPeriod`. Never edit it. */
async function publishAsHtml() {
  await office.put('', null);
  await office.patch(endedPeriod(EARLIER, { start: '01/04/2026', closed: '10/04/2026' }));
  await office.patch(JSON.parse(readFileSync('test/office/stored/published-1.txt', 'utf8')));
}

describe.each([
  ['as data', PERIOD, () => publish(office.context())],
  ['as HTML by an earlier release', EARLIER, publishAsHtml],
])('with reports published %s', (_, label, publishIt) => {
  const context = () => office.context({ label });
  const close = () => closePeriod(context(), label);
  async function decideOn(text, decision) {
    const { comment: seen } = await showComment(context(), { search: text, index: 0 }, true);
    await decideComment(context(), seen, decision);
  }
  beforeEach(publishIt);

  test("erasing a student removes their comment, and leaves every figure and others' words", async () => {
    const before = await seenBy('ann');
    expect(before).toContain(PHONE_COMMENT);
    await erase(context());
    expect(await everything()).not.toMatch(/900123|Note 0 on/);
    const after = await seenBy('ann');
    expect(withoutComments(after)).toBe(withoutComments(before));
    expect(after).toMatch(/5 comments on M1.*Note 1 on M1.*Speak up/s);
  });

  test('erasing finds a comment that was edited after publishing, and its redaction', async () => {
    await decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Ring me, Pat' });
    await office.put(`Survey/${label}/pupil0/M1/note`, 'Second thoughts');
    await erase(context());
    expect(await everything()).not.toMatch(/Ring me|Second thoughts/);
  });

  test('erasing finds the comment of a student whose enrolments were removed after publishing', async () => {
    await decideOn('Note 0 on M2', { decision: 'redact', text: 'From Pat' });
    await office.patch({
      [`Roster/${label}/pupil0`]: null,
      [`Survey/${label}/pupil0`]: null,
      'users/uid0': { email: emailOf('pupil0') },
    });
    await erase();
    expect(await everything()).not.toMatch(/900123|From Pat/);
    expect(await seenBy('ann')).toContain('Note 1 on M1');
  });

  test('closing removes the originals, and a redacted comment stays decided', async () => {
    await decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Ring <me> & 😀' });
    await decideOn('Note 1 on M1', { decision: 'withhold' });
    await close();
    expect(await everything()).not.toMatch(/900123|Note 1 on M1/);
    expect(await seenBy('ann')).toContain('Ring &lt;me&gt; &amp; 😀');
    const redacted = (await listComments(context())).find(({ text }) => text.startsWith('Ring'));
    expect(redacted.decision).toEqual({ decision: 'keep' });
  });

  test('withholding or redacting after closing removes the words, and changes no figure', async () => {
    await close();
    const before = await seenBy('ann');
    await decideOn(PHONE_COMMENT, { decision: 'redact', text: 'Ring me' });
    await decideOn('Note 1 on M1', { decision: 'withhold' });
    await decideOn('Speak up', { decision: 'withhold' });
    expect(await everything()).not.toMatch(/900123|Note 1 on M1/);
    expect(withoutComments(await seenBy('ann'))).toBe(withoutComments(before));
    expect(await seenBy('ann')).toContain('Ring me<');
    expect(await seenBy('bo')).toContain('Speak up');
    expect(await readPublication(context())).toMatchObject({ decisionsChanged: false });
    expect(await publish(context())).toMatchObject({ answersChanged: false });
  });

  test("a later period's comparison has the published figures", async () => {
    const later = 'AY2026/Semester2';
    await office.patch(endedPeriod(later));
    await publish(office.context({ label: later }));
    await erase(context());
    await publish(office.context({ label: later }), { allowChangedFigures: true });
    expect(await seenBy('ann')).toMatch(/M1 over time.*?Is dull.*?n 6\).*?n 5\)/s);
  });

  test('a closed period follows a lecturer to a new address, with its decisions', async () => {
    await close();
    const before = await seenBy('bo');
    await withLecturerRenamed(context(), emailOf('bo'), emailOf('bea'), async () => undefined);
    expect(await everything()).not.toMatch(/bo@college/);
    expect(await seenBy('bo')).toBe('');
    await decideOn('Note 1 on M1', { decision: 'withhold' });
    const withoutAnchors = (html) => html.replace(/m-[\da-f]+/g, '');
    expect(withoutAnchors(await seenBy('bea'))).toBe(withoutAnchors(before));
    expect(await publish(context())).toMatchObject({ answersChanged: false });
  });
});

test('a comment withheld about a lecturer stays so under their new address', async () => {
  await office.decideOn('Speak up', { decision: 'withhold' });
  await publish(office.context());
  await withLecturerRenamed(office.context(), emailOf('ann'), emailOf('amy'), async () => {
    const records = JSON.stringify(await office.get(`Survey/${PERIOD}`));
    await office.put(
      `Survey/${PERIOD}`,
      JSON.parse(records.replaceAll(keyOf('ann'), keyOf('amy'))),
    );
  });
  expect(await readPublication(office.context())).toMatchObject({ decisionsChanged: false });
  expect(await publish(office.context())).toMatchObject({ answersChanged: false });
  expect(await seenBy('amy')).toMatch(/0 comments on Dr ann/);
});

test('closing again removes what an earlier release left published of a closed period', async () => {
  await publishAsHtml();
  const archive = readFileSync('test/office/stored/archive-1.txt', 'utf8');
  await office.patch({
    Survey: null,
    [`Closing/${EARLIER}`]: { state: 'closed', version: 'v' },
    [`Archive/${EARLIER}/v`]: { format: 1, parts: [archive.replaceAll(PHONE_COMMENT, 'Ring')] },
  });
  await closePeriod(office.context({ label: EARLIER }), EARLIER);
  expect(await everything()).not.toContain('900123');
  expect(await seenBy('ann')).toContain('Note 1 on M1');
});

test('a comparison has nothing of files that differ from what an earlier release published', async () => {
  await publishAsHtml();
  await erase(office.context({ label: EARLIER }));
  await makeFile(
    office.context({ label: EARLIER }),
    { provisional: false },
    { kind: 'allReports' },
  );
  await office.patch(endedPeriod(PERIOD));
  await publish(office.context());
  expect(await seenBy('ann')).not.toContain('n 5)');
});

test('without officers, an erasure while publishing waits for a yes leaves no word', async () => {
  const context = () => office.context({ actor: undefined });
  const review = async () => void (await erase(context()));
  await expect(publish(context(), { review })).rejects.toThrow('Nothing was published');
  expect(await everything()).not.toContain('900123');
});

test('an open page Results downloads no erased comment', async () => {
  const page = office.context({ cache: new Map() });
  await openResults(page, { provisional: false });
  await erase();
  const { content } = await makeFile(
    page,
    { provisional: false },
    { kind: 'comments', choice: {}, byLecturer: false },
  );
  expect(await content.text()).toContain('Note 1 on M1');
  expect(await content.text()).not.toContain(PHONE_COMMENT);
});

test('an open /results can tell that a comment was removed, and that it was taken back', async () => {
  const revision = () => readPublishedRevision(office.as(emailOf('ann')), emailOf('ann'));
  const seen = [];
  for (const act of [publish, erase, takeBack]) {
    await act(office.context());
    seen.push(await revision());
    expect(await revision()).toBe(seen.at(-1));
  }
  expect(new Set(seen).size).toBe(3);
});

describe('at each write in turn', () => {
  async function atEachWrite(work, check) {
    const start = await office.get('');
    const writes = await countWrites(office.context(), work);
    for (let n = 0; n < writes; n++) {
      await office.put('', start);
      await check(n);
      expect(await everything()).not.toContain('900123');
    }
  }

  test('an erasure that overlaps publishing leaves no word', () =>
    atEachWrite(publish, (n) =>
      publish(atWrite(office.context(), n, () => erase())).catch((error) =>
        expect(error.message).toMatch(/not published|Nothing was published/),
      ),
    ));

  test('an erasure that is cut off is finished by another', async () => {
    await publish(office.context());
    await atEachWrite(erase, async (n) => {
      await expect(erase(cutAtWrite(office.context(), n, 'request'))).rejects.toThrow('offline');
      await erase();
    });
  });

  describe('the removal of withheld words from an archive', () => {
    let expected;
    beforeEach(async () => {
      await publish(office.context());
      await closePeriod(office.context(), PERIOD);
      await office.decideOn(PHONE_COMMENT, { decision: 'withhold' });
      expected = await readResults(office.context());
    });

    test('can be cut off, and closing again finishes it', () =>
      atEachWrite(removeHiddenWords, async (n) => {
        await expect(removeHiddenWords(cutAtWrite(office.context(), n, 'reply'))).rejects.toThrow();
        expect(await readResults(office.context())).toEqual(expected);
        await closePeriod(office.context(), PERIOD);
        expect(await readResults(office.context())).toEqual(expected);
      }));

    test("loses nothing of a second officer's", () =>
      atEachWrite(removeHiddenWords, async (n) => {
        const second = async () => {
          await office.decideOn('Note 1 on M1', { decision: 'withhold' });
          await removeHiddenWords(office.context());
        };
        await removeHiddenWords(atWrite(office.context(), n, second));
        expect(await everything()).not.toContain('Note 1 on M1');
        expect(JSON.stringify(await readResults(office.context()))).toContain('Note 2 on M1');
      }));
  });
});
