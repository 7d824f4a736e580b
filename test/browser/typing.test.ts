import { paths } from '../../src/domain/paths';
import { DEMO_QUESTIONS } from '../../src/office/demo/questionnaire';
import {
  about,
  concurrently as it,
  FRESH,
  HALF_DONE,
  recordsOf,
  startSignedIn,
} from './support/world';

const record = `${recordsOf(FRESH)}/BUS1104`;
const putCaret = (box, at) => box.evaluate((box, at) => box.setSelectionRange(at, at), at);

about('questions imported in a new order', () => {
  const extra = { section: 'G', description: 'And the rooms?', fieldname: 'q18' };

  it('keep the text, the caret and the focus of a comment', async () => {
    const { tab, admin } = await startSignedIn();
    await admin.put(paths.questions, [...DEMO_QUESTIONS, extra]);
    await tab.sees(extra.description);
    const box = tab.page.getByLabel(DEMO_QUESTIONS.at(-1).description);
    await box.fill('Good labs');
    await putCaret(box, 5);
    await admin.put(paths.questions, [{ ...extra, description: 'Rooms?' }, ...DEMO_QUESTIONS]);
    await tab.page.getByText('Rooms?', { exact: true }).waitFor();
    await tab.page.keyboard.type('long ');
    await box.blur();
    await tab.sees('All answers saved');
    const { q17, q18 } = await admin.get(record);
    expect({ q17, q18 }).toEqual({ q17: 'Good long labs', q18: undefined });
  });

  it('keep the focus on a statement that goes to another section', async () => {
    const { tab, admin } = await startSignedIn();
    await tab.rate(1, 2);
    const [first, ...others] = DEMO_QUESTIONS;
    const moved = { ...first, section: DEMO_QUESTIONS[15].section, item: 99 };
    await admin.put(paths.questions, [...others.reverse(), moved]);
    await tab.statement(99).waitFor();
    expect(await tab.rating(99)).toBe(2);
    await tab.page.keyboard.press('5');
    await tab.sees('All answers saved');
    expect(await admin.get(record)).toMatchObject({ q1: 5 });
    expect(await tab.text()).toContain('(1 of 16)');
  });
});

about('a comment near its limit', () => {
  async function startWithRoom(room) {
    const world = await startSignedIn();
    const written = `${'.'.repeat(4998 - room)}😀`;
    await world.tab.comment.fill(written);
    await putCaret(world.tab.comment, 0);
    async function expectAtStart(start) {
      expect(await world.tab.comment.inputValue()).toBe(start + written);
      expect(await world.tab.comment.evaluate((box) => box.selectionStart)).toBe(start.length);
      await world.tab.sees('You have reached the limit.');
      await world.tab.comment.blur();
      await world.tab.sees('All answers saved');
      expect(await world.admin.get(`${record}/q17`)).toBe(start + written);
    }
    return { ...world, expectAtStart };
  }

  it('takes what fits of typing at its start, and keeps its ending', async () => {
    const { tab, expectAtStart } = await startWithRoom(2);
    await tab.page.keyboard.type('abcd');
    await expectAtStart('ab');
  });

  it('takes only whole emoji of a paste', async () => {
    const { tab, context, expectAtStart } = await startWithRoom(7);
    await context.grantPermissions(['clipboard-write']);
    await tab.page.evaluate(() => navigator.clipboard.writeText('ok👩‍👩‍👧 and more'));
    await tab.page.keyboard.press('ControlOrMeta+V');
    await expectAtStart('ok');
  });

  it.each([
    [0, ''],
    [1, '你'],
    [2, '你好'],
  ])('with room for %i, lets an input method finish and keeps "%s"', async (room, kept) => {
    const { tab, context, expectAtStart } = await startWithRoom(room);
    const cdp = await context.newCDPSession(tab.page);
    for (const text of ['n', 'ni', 'nihao']) {
      const caret = { selectionStart: text.length, selectionEnd: text.length };
      await cdp.send('Input.imeSetComposition', { text, ...caret });
    }
    expect(await tab.comment.inputValue()).toMatch(/^nihao\.+😀$/);
    await cdp.send('Input.insertText', { text: '你好' });
    await expectAtStart(kept);
  });
});

it('rates with 1 to 5 on arriving at a step, from the first unrated statement', async () => {
  const { tab } = await startSignedIn(HALF_DONE);
  await tab.sees('(7 of 16)');
  await tab.page.keyboard.type('12');
  expect([await tab.rating(8), await tab.rating(9)]).toEqual([1, 2]);
  await tab.button('Next').click();
  await tab.page.keyboard.type('54');
  expect([await tab.rating(1), await tab.rating(2)]).toEqual([5, 4]);
});
