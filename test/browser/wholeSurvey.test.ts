import { readdirSync } from 'node:fs';
import { paths } from '../../src/domain/paths';
import { DAY } from '../../src/domain/time';
import { example, useFolder } from '../office/support';
import { THANKS } from './support/surveyPage';
import { PHONE, startWorld, withServiceWorker } from './support/world';

withServiceWorker();

const LABEL = 'AY2030/Semester2';
const SCALE = ['Not at all', 'Hardly', 'Neither way', 'Mostly', 'Completely'];
const [ONE, TWO] = ['lecturer.one@london.example', 'lecturer.two@london.example'];

let offset = 0;
const now = () => Date.now() + offset;
const travelTo = (time) => (offset = Date.parse(time) - Date.now());
const env = {};
const office = useFolder(() => env, { now });

async function setUpCollege() {
  await office.succeed(
    ...['init', '--domain', 'london.example', '--college-name', 'London Example College'],
    ...['--time-zone', 'Europe/London', '--semesters', '9,2'],
  );
  const written = JSON.parse(office.read('survey.settings.json'));
  const settings = { ...written, scale: SCALE, neutralMiddle: true };
  office.write('survey.settings.json', JSON.stringify(settings));
  const dataDir = office.path('data');
  const world = await startWorld({ settings, dataDir, now, tokenLifetimeMs: DAY });
  env.FIREBASE_DATABASE_EMULATOR_HOST = new URL(world.url).host;
  for (const kind of ['questions', 'teaching', 'enrolments']) {
    await office.succeed('import', kind, example(`full/${kind}.csv`));
  }
  await office.succeed('period', '--start', '01/06/2031', '--closed', '30/06/2031');
  return world;
}

/** Four more of the Monday group and five of the Friday group, who rate 3 throughout. */
async function classmatesSubmit(admin) {
  for (const student of [2, 3, 4, 5, 7, 8, 9, 10, 11]) {
    const record = paths.record(LABEL, `student-${student}`, 'LAW101~2FA');
    const lecturers = Object.keys(await admin.get(`${record}/taughtBy`));
    await admin.patch(record, {
      q1: 3,
      q16: 3,
      ...Object.fromEntries(lecturers.map((key) => [`aboutLecturer/${key}/q23`, 3])),
      submitted: true,
    });
  }
}

async function studentAnswersOffline(device) {
  const { signedIn, network } = await device(PHONE);
  const tab = await signedIn('student.1@london.example');
  const choose = (name, words) =>
    tab.page.getByRole('group', { name }).locator('label', { hasText: words }).click();
  await tab.sees('(0 of 33)');
  await tab.readyForOffline();
  network.drop();
  await choose(/^1\. /, 'Completely');
  await choose(/^16\. /, 'Not applicable');
  await choose(/^22\. .* Lecturer One$/, 'Completely');
  await choose(/^22\. .* Lecturer Two$/, 'Not at all');
  await tab.page.getByLabel('keep doing? Lecturer One').fill('The worked cases');
  await tab.page.reload();
  await tab.sees('(4 of 33)');
  await tab.submit();
  await tab.sees('Your submission is waiting');
  network.restore();
  await tab.sees(THANKS);
}

const reportOf = (email) =>
  office
    .read(`reports/lecturer-${email}.html`)
    .replace(/<style>.*?<\/head>|<[^>]*>/gs, ' ')
    .replace(/\s+/g, ' ');

it("takes a London college from init to its lecturers' reports, from files alone", async () => {
  // The closing day's last hours in London, when it is already July in Singapore.
  travelTo('2031-06-30T21:00+01:00');
  const { admin, device } = await setUpCollege();
  await classmatesSubmit(admin);
  await studentAnswersOffline(device);

  travelTo('2031-07-02T09:00+01:00');
  await office.succeed('export', 'summary', '--by', 'lecturer', '--out', 'summary.csv');
  const shown = office.readCsv('summary.csv').filter(({ n }) => n);
  expect(shown.map((r) => [r.lecturer, r.fieldname, r.n, r.mean, r.notapplicable])).toEqual([
    [ONE, 'q1', '10', '3.2', ''],
    [ONE, 'q16', '9', '3', '1'],
    [ONE, 'q23', '10', '3.2', ''],
    [TWO, 'q1', '5', '3.4', ''],
    [TWO, 'q23', '5', '2.6', ''],
  ]);

  await office.succeed('report', '--all', '--out', 'reports');
  expect(readdirSync(office.path('reports'))).toHaveLength(4);
  expect(reportOf(ONE)).toMatch(/Semester 2.*3 Neither way.*Your lecturers 3.20.*The worked cases/);
  expect(reportOf(ONE)).not.toMatch(/Lecturer Two|2\.60|Provisional/);
  expect(reportOf(TWO)).toMatch(/5 of 6 students.*Your lecturers 2.60.*Learning 3.40/);
  expect(reportOf(TWO)).not.toMatch(/Lecturer One|3\.20|The worked cases/);
}, 180_000);
