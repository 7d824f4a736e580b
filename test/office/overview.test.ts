/** What heads, deans and the office read first, and how they go on from there. */
import { readdirSync } from 'node:fs';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { readPublished } from '../../src/office/core/release/publication/reading';
import { readPublication } from '../../src/office/core/release/publication/status';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { intercepted, useEndedPeriod } from './ending';
import { PERIOD } from './support';
import { textOf } from './tallying';

const office = useEndedPeriod();
const EARLIER = 'AY2025/Semester2';

/** Each is a code, its department and faculty, how many rated it, and their two alternating ratings. */
const MODULES = [
  ['ART1', 'Art', 'Arts', 12, [5, 5]],
  ['ART2', 'Art', 'Arts', 12, [1, 2]],
  ['ART3', 'Art', 'Arts', 6, [3, 4]],
  ['ART4', 'Art', 'Arts', 2, [1, 1]],
  ['MUS1', 'Music', 'Arts', 12, [4, 5]],
  ['ODD1', '', 'Arts', 6, [3, 4]],
  ['MUS2', 'Music', '', 6, [1, 2]],
  ['LAW1', 'Law', '', 6, [3, 4]],
  ['LAW2', 'Law', '', 6, [3, 4]],
];

function college(label, modules = MODULES) {
  const [survey, teaching, offering, roster] = [{}, {}, {}, {}];
  for (const [code, department, faculty, size, ratings] of modules) {
    const lecturer = code.toLowerCase();
    teaching[code] = { department, headEmail: department === 'Art' ? emailOf('hal') : null };
    if (faculty) offering[code] = { faculty, deanEmail: emailOf('dee') };
    for (let n = 0; n < size; n++) {
      roster[`pupil${n}`] = { email: emailOf(`pupil${n}`) };
      (survey[`pupil${n}`] ??= {})[code] = {
        ...{ modulecode: code, modulename: `On ${code}`, submitted: true },
        ...{ useful: ratings[n % 2], note: `Note ${n} on ${code}.` },
        taughtBy: { [keyOf(lecturer)]: `Dr ${lecturer}` },
      };
    }
  }
  return {
    Question: [question('A', 'useful'), question('C', 'note', { type: 'text' })],
    [`surveyperiod/${label}`]: { start: '01/04/2026', closed: '10/04/2026' },
    ...{ [`Survey/${label}`]: survey, [`Roster/${label}`]: roster },
    ...{ [`Teaching/${label}`]: teaching, [`Offering/${label}`]: offering },
  };
}

beforeEach(() => office.patch(college(PERIOD)));

async function report(...flags) {
  await office.succeed('report', '--out', 'out.html', ...flags);
  return office.read('out.html');
}

async function published(name, place?, database = office.as(emailOf(name))) {
  const [survey] = await readPublished(database, emailOf(name), { place });
  return survey?.reports[0].html;
}

test("a head's begins with the college, and the modules that stand out or have too few responses", async () => {
  const [first] = textOf(await report('--department', 'Art')).split('All modules');
  expect(first).toContain('Modules 3.30 out of 5 No clear gap to the college (3.41)');
  expect(first).toContain('1 module clearly below the college ART2 On ART2 1.50 (12 responses)');
  expect(first).toContain('1 module clearly above the college ART1 On ART1 5.00 (12 responses)');
  expect(first).toContain('too few responses (under 5) ART4 On ART4 2 of 2 submitted');
  expect(first).not.toContain('ART3');
});

test("a dean's has the faculty's part of each department, and each link has its page", async () => {
  const html = await report('--faculty', 'arts');
  const text = textOf(html);
  expect(text).toMatch(/Music 1 module · 1 above 4\.50 .* No department 1 module 3\.50 /);
  expect(text).toContain('Art 4 modules · 1 above · 1 below · 1 withheld 3.30');
  expect(text).not.toMatch(/MUS2|LAW|Law/);
  const targets = [...html.matchAll(/href="#([md]-[^"]*)"/g)].map(([, id]) => id);
  expect(targets.length).toBeGreaterThan(8);
  for (const id of targets) expect(html.split(` id="${id}"`)).toHaveLength(2);
  expect(await office.fail('report', '--faculty', 'Law', '--out', 'x.html')).toContain(
    'It has "Arts"',
  );
});

describe('what is published to a dean', () => {
  test('is downloaded a department at a time, and is the same as their file', async () => {
    expect((await office.succeed('publish')).out).toContain('9 lecturers, 1 head and 1 dean');
    async function opened(place) {
      let parts = 0;
      const count = (path) =>
        (parts += Number(/\/part-|example$/.test(path) && path.startsWith('Published/')));
      const { database } = intercepted({ database: office.as(emailOf('dee')) }, ['read'], count);
      const text = textOf(await published('dee', place, database));
      return [
        parts,
        [...new Set(text.match(/[A-Z]{3}\d/g))].sort().join(),
        text.includes('Note 1 on'),
      ];
    }
    expect(await opened({})).toEqual([0, '', false]);
    expect(await opened({ department: 'Art' })).toEqual([1, 'ART1,ART2,ART3,ART4', false]);
    expect(await opened({ department: '', module: 'ODD1' })).toEqual([1, 'ODD1', true]);
    expect(await published('dee', { department: 'Law', module: 'LAW1' })).toContain(
      'no longer in the report',
    );
    expect(await published('dee')).toBe(await report('--faculty', 'Arts'));
  });

  test('follows an erasure, a rename and a closing, and is outdated by another dean', async () => {
    const place = { department: 'Art', module: 'ART1' };
    const isOutdated = async () => (await readPublication(office.context())).teachingChanged;
    await office.succeed('publish');
    await eraseStudent(office.context(), emailOf('pupil11'));
    await office.succeed('rename', emailOf('dee'), emailOf('dot'));
    expect(await published('dee')).toBeUndefined();
    expect((await published('dot', place)).match(/Note 1[01] on/g)).toEqual(['Note 10 on']);
    expect(await isOutdated()).toBe(false);

    await office.succeed('archive', '--confirm', PERIOD);
    await office.succeed('publish', '--allow-changed-figures');
    expect(await published('dot', place)).toContain('Note 10 on ART1');
    await office.put(`Offering/${PERIOD}/ART1/deanEmail`, emailOf('don'));
    expect(await isOutdated()).toBe(true);
  });
});

test('several heads share a cell, and each compares only with what they were handed', async () => {
  const lower = MODULES.map((module) => module.with(4, [2, 3]));
  await office.patch(college(EARLIER, lower));
  await office.succeed('publish', '--period', EARLIER);
  const teach = (...heads) => [
    ...['import', 'teaching'],
    office.write(
      't.csv',
      ['Module code,Lecturer e-mail,Lecturer name,Department,Head e-mail']
        .concat(
          MODULES.map(
            ([code, department], row) =>
              `${code},${emailOf(code)},Dr ${code},${department},${heads[row] ?? ''}`,
          ),
        )
        .join('\n'),
    ),
  ];
  expect(await office.fail(...teach(emailOf('hal'), emailOf('ida')))).toContain(
    'separated by semicolons',
  );
  expect(await office.fail(...teach(`${emailOf('hal')}; ida`))).toContain(
    '"ida" is not an e-mail address',
  );
  await office.succeed(...teach(`Ida <${emailOf('IDA')}>; ${emailOf('hal')};`));
  await office.succeed('rename', emailOf('ida'), emailOf('ivy'));
  expect((await office.succeed('publish')).out).toContain('2 heads');

  expect(textOf(await published('hal', {}))).toMatch(/since 2025\/26 Sem 2 \(2\.50\).*Over time/);
  expect(textOf(await published('ivy', {}))).toContain('Modules 3.30');
  expect(textOf(await published('ivy'))).not.toMatch(/Sem 2|2\.50/);
  expect(textOf(await published('dee', {}))).toContain('Art 2.50 3.30 Music 2.50 4.50');
  expect(textOf(await report())).toContain('Art 2.50 3.30 Law 2.50 3.50 Music 2.50 3.50');
});

test("a large college's file is an overview, and no module's page is lost", async () => {
  const more = Array.from({ length: 92 }, (_, n) => [`BIG${n}`, 'Art/Design', '', 5, [3, 4]]);
  await office.patch(college(PERIOD, [...MODULES, ...more]));
  const { err } = await office.succeed('report', '--out', 'out.html');
  expect(err).toContain('add --full');
  expect(textOf(office.read('out.html'))).toContain('BIG91 On BIG91 3.40');
  expect(office.read('out.html')).not.toMatch(/Note 1 on|href="#m-/);
  expect(await report('--full')).toContain('Note 1 on BIG91');

  expect((await office.succeed('report', '--all', '--out', 'all')).out).toContain(
    '1 faculty, 4 departments',
  );
  expect(readdirSync(office.path('all'))).toContain('faculty-Arts.html');
  const html = office.read('all/college.html');
  expect(html.match(/Note 1 on \w+/g)).toEqual(['Note 1 on ODD1']);
  const links = [...html.matchAll(/href="([^#"]+)#([^"]+)"/g)];
  expect(new Set(links.map(([, , id]) => id)).size).toBe(99);
  for (const [, file, id] of links)
    expect(office.read(`all/${decodeURIComponent(file)}`).includes(`id="${id}"`)).toBe(true);
});
