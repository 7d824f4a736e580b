import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addressKeyOf } from '../../src/domain/student';
import { PAST_COMMENTS } from '../../src/office/demo/comments';
import { DEMO_HEAD, DEMO_LECTURER, DEMO_OFFICER } from '../../src/office/demo/staff';
import { startBackend, type TestBackend } from '../support/backend';
import { NOW, PERIOD, useFolderWith } from './support';

const OLDER = 'AY2025/Semester2';
const NEWER = 'AY2025/Semester3';
const WITH_OFFICER = { officers: [DEMO_OFFICER] };

let dataDir: string;
let backend: TestBackend;
const office = useFolderWith(() => backend);

async function start(settings: object, now = NOW) {
  await backend?.close();
  backend = await startBackend({ settings, dataDir, now: () => now });
  return backend.admin;
}

beforeEach(() => void (dataDir = mkdtempSync(join(tmpdir(), 'demo-'))));
afterEach(async () => {
  await backend.close();
  rmSync(dataDir, { recursive: true });
});

test('the popup offers staff only when the demo officer is listed', async () => {
  const popup = async () => (await fetch(`${backend.url}/emulator/auth/handler`)).text();
  await start(WITH_OFFICER);
  for (const email of [DEMO_OFFICER, DEMO_LECTURER, DEMO_HEAD]) {
    expect(await popup()).toContain(email);
  }
  await start({ officers: ['someone@college.example'] });
  expect(await popup()).not.toMatch(/officer|lecturer/);
});

test('the history leaves the current period as it is without one, and causes no warning', async () => {
  const plain = await startBackend({ now: () => NOW });
  const expected = await plain.admin.get('');
  await plain.close();
  expect(Object.keys(expected.Survey)).toEqual(['AY2026']);

  const admin = await start(WITH_OFFICER);
  for (const tree of ['Survey', 'Roster', 'surveyperiod']) {
    expect(await admin.get(`${tree}/AY2026`)).toEqual(expected[tree].AY2026);
  }
  expect(await admin.get('Question')).toEqual(expected.Question);
  expect((await office.succeed('status')).err).toBe('');
  expect(await admin.get(`Log/${PERIOD}`)).toBeNull();
});

test.each([
  [OLDER, 0],
  [NEWER, 1],
])('%s has results, drafts, every comment and one module that is withheld', async (label, age) => {
  const admin = await start(WITH_OFFICER);
  const records = Object.values(await admin.get(`Survey/${label}`)).flatMap(Object.values);
  expect(records.some((record) => record.q1 && !record.submitted)).toBe(true);
  expect(new Set(records.map(({ updateddate }) => updateddate)).size).toBeGreaterThan(10);

  const run = (...argv: string[]) => office.succeed(...argv, '--period', label);
  expect((await run('status')).out).toContain(`${label} is closed`);
  await run('export', 'summary', '--out', 'summary.csv');
  const withheld = office.readCsv('summary.csv').filter(({ mean }) => mean === '');
  expect([...new Set(withheld.map(({ modulecode }) => modulecode))]).toEqual(['CSC3900']);

  const { CSC3900, ...shown } = PAST_COMMENTS;
  const stored = records.map(({ q17 }) => q17).filter((text) => text && text !== CSC3900[age][0]);
  const written = Object.values(shown).flatMap((lists) => lists[age]);
  expect(stored.sort()).toEqual(written.sort());
});

test.each([
  ['on the first day of a semester', '2026-10-01T00:00+08:00', {}, [OLDER, NEWER]],
  ['during a long grace', '2026-10-02', { graceHours: 240 }, ['AY2025/Semester1', OLDER]],
  [
    'with one semester a year',
    '2026-10-02',
    { semesters: [9] },
    ['AY2024/Semester1', 'AY2025/Semester1'],
  ],
])('the finished periods are the latest two %s', async (_, time, settings, labels) => {
  const admin = await start({ ...WITH_OFFICER, ...settings }, Date.parse(time));
  const taught = Object.entries(await admin.get('Teaching')).flatMap(([year, semesters]) =>
    Object.keys(semesters).map((semester) => `${year}/${semester}`),
  );
  expect(taught).toEqual(labels);
});

test('the older period is published to lecturers and heads, and the newer is not', async () => {
  const admin = await start(WITH_OFFICER);
  for (const email of [DEMO_LECTURER, DEMO_HEAD]) {
    const semesters = await admin.get(`PublishedTo/${addressKeyOf(email)}/AY2025`);
    expect(Object.keys(semesters)).toEqual(['Semester2']);
  }
  expect(await admin.get(`Publication/${OLDER}/live`)).toEqual(expect.any(String));
  expect(await admin.get(`Publication/${NEWER}`)).toBeNull();
});

test('a college that takes the folder over is left with none of the history', async () => {
  const demo = await start(WITH_OFFICER);
  await demo.patch('', {
    [`Log/${NEWER}/a`]: { by: DEMO_OFFICER },
    [`Screening/${NEWER}/a`]: { decision: 'keep' },
    [`Count/${NEWER}`]: { students: 80 },
    [`Extension/student,01@college,example/${NEWER}`]: { closed: '01/10/2026' },
  });
  const left = await (await start({ domain: 'uni.example' })).get('');
  expect(Object.keys(left).sort()).toEqual(['Question', 'Section', 'surveyperiod']);
  expect(Object.keys(left.surveyperiod)).toEqual(['AY2026']);
});

test('a real student in a made-up period keeps their answers and its questions', async () => {
  await (await start(WITH_OFFICER)).put(`Survey/${NEWER}/real/CSC1010`, { q1: 4 });
  const admin = await start({ domain: 'uni.example' });
  expect(await admin.get(`Survey/${NEWER}`)).toEqual({ real: { CSC1010: { q1: 4 } } });
  expect(await admin.get(`Questionnaire/${NEWER}/QuestionKey/q1`)).not.toBeNull();
});
