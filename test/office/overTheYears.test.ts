/** A lecturer's trends and their record, over many periods. */
import { applyRename, planRename } from '../../src/office/core/privacy/rename/rename';
import { loadEarlier } from '../../src/office/core/release/earlier';
import { noteFiles, readOutgoing } from '../../src/office/core/release/files';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import { loadRecords, readOwnRecord } from '../../src/office/core/release/records';
import { drawReport } from '../../src/office/core/report/page';
import { drawRecord } from '../../src/office/core/report/record/page';
import { recordIn } from '../../src/office/core/report/record/runs';
import { everyAudience } from '../../src/office/core/results/audience';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { contextOn, inMemory, moduleOf, publishedTo, surveyOf } from './handedOut';
import { PERIOD } from './support';
import { textOf } from './tallying';

const QUESTIONS = [
  question('A', 'aims'),
  question('A', 'pace'),
  question('G', 'remark', { type: 'text' }),
];
const labelOf = (year) => `AY${year}/Semester1`;

function college() {
  const database = inMemory({});
  const at = (year) => contextOn(database, 20, { label: labelOf(year) });
  /** `modules` has, for each code, its lecturer, its rating and anything else for `moduleOf`. */
  async function survey(year, modules, questions = QUESTIONS) {
    await database.update(surveyOf(questions, labelOf(year)));
    for (const [code, [lecturer, aims, more]] of Object.entries(modules)) {
      const answers = { aims, pace: aims, rooms: 1, remark: `Said in ${year}` };
      await database.update(moduleOf(code, lecturer, { answers, ...more }, labelOf(year)));
    }
    return at(year);
  }
  async function files(...what) {
    const context = await survey(...what);
    const outgoing = await readOutgoing(context);
    await noteFiles(context, outgoing, everyAudience(outgoing.results));
  }
  const published = async (...what) => publish(await survey(...what));
  const pageOf = async (name) => textOf(drawReport((await publishedTo(at(2026), name))[0]));
  async function recordOf(name, years, options?) {
    const found = await Promise.all(years.map((year) => publishedTo(at(year), name)));
    const releases = found.flat();
    const live = releases.map(({ label }) => label);
    return textOf(drawRecord(recordIn(releases, live), at(2026).settings, options));
  }
  return { database, at, survey, files, published, pageOf, recordOf };
}

describe('a trend', () => {
  test("goes back to the module's last runs however long ago, for whoever had them", async () => {
    const { files, published, pageOf } = college();
    await files(2012, { OLD: ['ann', 1], GONE: ['cy', 1] });
    await files(2014, { OLD: ['bo', 2] });
    for (const year of [2018, 2019, 2020, 2021, 2022, 2023])
      await files(year, { USUAL: ['bo', 3] });
    await published(2026, { OLD: ['ann', 5], USUAL: ['bo', 3] });
    expect(await pageOf('ann')).toMatch(
      /Over time The module 1 2 3 4 5 2012\/13 Sem 1 1.00 \S+ n 2 2026\/27/,
    );
    expect(await pageOf('bo')).toMatch(
      /Over time The module 1 2 3 4 5 2019\/20 .*2023\/24 .*2026\/27/,
    );
    expect(await pageOf('bo')).not.toMatch(/2014|2018/);
  });

  test('downloads no old period that lacks the modules, and keeps no other module of one', async () => {
    const { database, at, files, survey } = college();
    await files(2012, { FIRST: ['ann', 1], NEW: ['ann', 1, { sameAs: 'FIRST' }], GONE: ['cy', 1] });
    for (const year of [2020, 2021, 2022, 2023]) await files(year, { USUAL: ['bo', 3] });
    const { results } = await readOutgoing(await survey(2026, { NEW: ['ann', 5] }));
    const list = jest.spyOn(database, 'list');
    const [oldest, ...others] = await loadEarlier(at(2026), 'others', results.modules);
    expect(others.map(({ label }) => label)).toEqual([2021, 2022, 2023].map(labelOf));
    expect([...oldest.held.get('office').keys()]).toEqual(['FIRST']);
    expect(list.mock.calls.join()).not.toContain('HandedOut/AY2020');
  });

  test('compares only the statements that were asked both times', async () => {
    const { files, published, pageOf } = college();
    await files(2025, { M1: ['ann', 4] });
    await published(2026, { M1: ['ann', 4] }, [...QUESTIONS, question('A', 'rooms')]);
    const text = await pageOf('ann');
    expect(text).toContain('3.00 out of 5');
    expect(text).toContain('No clear change since 2025/26 Sem 1, on the 2 statements asked both');
    expect(text).toMatch(
      /asked every time 1 2 3 4 5 2025\/26 Sem 1 4.00 \S+ n 2 2026\/27 Sem 1 4.00/,
    );
  });
});

describe('a record', () => {
  async function career() {
    const made = college();
    await made.files(2019, { GONE: ['ann', 2], M1: ['bo', 1, { head: 'ann' }] });
    await made.survey(2020, { NEVER: ['ann', 1] });
    await made.published(2025, { M1: ['ann', 3] });
    await made.published(2026, { M1: ['ann', 5], M2: ['bo', 1] });
    return made;
  }

  test('has each class that a lecturer taught and was handed, and nothing of anyone else', async () => {
    const { recordOf, at } = await career();
    const text = await recordOf('ann', [2026, 2025]);
    expect(text).toContain('3 classes in 2 modules, with 6 responses. Class size: 2, of whom 100%');
    expect(text).toContain('The module 2.00–5.00');
    expect(text).toMatch(
      /GONE.*AY2019\/2020, Semester 1 2 2 \(100%\) 2.00 of 5.*M1.*3.00.*5.00 of 5/,
    );
    expect(text).not.toMatch(/NEVER|M2|1.00 of 5|Said in|college \(|department/);
    const forOffice = (await loadRecords(at(2026))).get(keyOf('ann'));
    expect(textOf(drawRecord(forOffice, at(2026).settings))).toBe(text);
  });

  test('has comments if asked, and says of which classes there are none to be had', async () => {
    const text = await (await career()).recordOf('ann', [2026, 2025], { withComments: true });
    expect(text).toMatch(/figures are kept of GONE, AY2019.*Said in 2025.*Said in 2026/);
  });

  test('loses a survey as soon as it is taken back', async () => {
    const { recordOf, at } = await career();
    await takeBack(at(2025));
    expect(await recordOf('ann', [2026, 2025])).not.toContain('AY2025');
    expect((await loadRecords(at(2026))).get(keyOf('ann'))).toHaveLength(2);
  });

  test("loses a class that proves to be a colleague's, though its lecturer is still a head then", async () => {
    const { published, at, database } = college();
    await published(2025, { M1: ['ann', 3, { head: 'ann' }] });
    await published(2026, { M2: ['ann', 5] });
    await published(2025, { M1: ['bo', 3, { head: 'ann' }] });
    const runs = await readOwnRecord(database, emailOf('ann'));
    expect(runs.map(({ label }) => label)).toEqual([at(2026).label]);
  });

  test('leaves out a formative survey', async () => {
    const { database, at } = await career();
    const label = `${PERIOD}-midterm`;
    await database.update({
      ...surveyOf(QUESTIONS, label),
      ...moduleOf('EARLY', 'ann', {}, label),
      [`SurveyInfo/${label}`]: { title: 'Midterm', formative: true },
    });
    await publish({ ...at(2026), label });
    const releases = await publishedTo({ database, label }, 'ann');
    expect(releases).toHaveLength(1);
    expect(recordIn(releases, [label])).toEqual([]);
    expect((await loadRecords(at(2026))).get(keyOf('ann'))).toHaveLength(3);
  });

  test('follows its lecturer to a new address', async () => {
    const { at } = await career();
    await applyRename(
      at(2026),
      await planRename(at(2026), { from: emailOf('ann'), to: emailOf('anna') }),
    );
    const records = await loadRecords(at(2026));
    expect([records.get(keyOf('anna')).length, records.get(keyOf('ann'))]).toEqual([3, undefined]);
  });
});
