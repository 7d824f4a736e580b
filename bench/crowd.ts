/**
 * A thousand students, each with their own copy of the SDK and their own socket, answer a whole
 * survey at once and as fast as they are acknowledged. The backend is then killed and started
 * again, and every answer is read back.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { goOffline, onValue, ref, update } from 'firebase/database';
import { paths } from '../src/domain/paths';
import { questionOf, wordingOf } from '../src/domain/placement';
import { isComment } from '../src/domain/questionnaire';
import { readQuestions } from '../src/domain/readQuestionnaire';
import { readRecords } from '../src/domain/record';
import { DEFAULT_SETTINGS } from '../src/domain/settings';
import { formatTimestamp, MINUTE } from '../src/domain/time';
import { childrenOf } from '../src/domain/values';
import { answerChanges, submissionChanges, type Changes } from '../src/domain/writes';
import { DEMO_QUESTIONS } from '../src/office/demo/questionnaire';
import type { RestClient } from '../test/support/rest';
import { openSdk, signInAs } from '../test/support/sdk';
import { serveProcess } from './serveProcess';
import { machine, median, quantile } from './speed/figures';
import { enrol, label, recordsOf } from './speed/students';

const STUDENTS = 1000;
const MODULES_EACH = 6;
const TIME_LIMIT = 8 * MINUTE;

const folder = mkdtempSync(join(tmpdir(), 'crowd-bench-'));

const answersOf = (student: number, modules: string[]) =>
  modules.flatMap((module, index) =>
    DEMO_QUESTIONS.map((question) => ({
      module,
      field: question.fieldname,
      value: isComment(question)
        ? `Student ${student} on ${module}.`
        : 1 + ((student + index + question.id) % 5),
    })),
  );

/** Signs in, and listens to what the app listens to. */
async function arrive(url: string, admin: RestClient, student: number) {
  const email = `student.${student}@college.example`;
  const modules = await enrol(admin, email, MODULES_EACH);
  const { auth, database } = openSdk(url);
  await signInAs(auth, email);
  const listen = (path: string) =>
    new Promise((loaded, denied) => onValue(ref(database, path), (s) => loaded(s.val()), denied));
  const [stored, list] = await Promise.all(
    [recordsOf(email), paths.questions, paths.sections, paths.period(label)].map(listen),
  );
  const answers = answersOf(student, modules);
  const records = readRecords(stored, console.warn);
  const questions = readQuestions(childrenOf(list), console.warn);
  return { email, database, modules, answers, records, questions };
}

type Student = Awaited<ReturnType<typeof arrive>>;

/** Sends the writes that the app would, and gives each one's wait for its acknowledgement. */
async function answer({ email, database, modules, answers, records, questions }: Student) {
  const waits: number[] = [];
  async function send(changes: Changes) {
    const sentAt = performance.now();
    await update(ref(database, recordsOf(email)), changes);
    waits.push(performance.now() - sentAt);
  }
  const stamp = () => ({ id: '', at: Date.now(), label });
  for (const each of answers) {
    const question = questionOf(each.field, questions)!;
    const record = records.find(({ key }) => key === each.module)!;
    const given = { ...stamp(), ...each, question: wordingOf(question, questions) };
    const { commentField } = DEFAULT_SETTINGS;
    await send(answerChanges({ kind: 'answer', ...given }, record, question, commentField));
  }
  const updateddate = formatTimestamp(Date.now(), DEFAULT_SETTINGS);
  const submission = { kind: 'submission', ...stamp(), modules, updateddate } as const;
  await send(submissionChanges(submission, records, Date.now() + TIME_LIMIT));
  return waits;
}

async function countLost(admin: RestClient, students: Student[]) {
  let lost = 0;
  for (const { email, modules, answers } of students) {
    const stored = await admin.get<Record<string, Record<string, unknown>>>(recordsOf(email));
    lost += answers.filter(({ module, field, value }) => stored[module][field] !== value).length;
    lost += modules.filter((module) => stored[module].submitted !== true).length;
  }
  return lost;
}

async function measure() {
  const { url, admin, crash } = await serveProcess(folder);
  const students: Student[] = [];
  while (students.length < STUDENTS) students.push(await arrive(url, admin, students.length));
  console.error(`${students.length} students are connected.`);

  const started = performance.now();
  const waits = (await Promise.all(students.map(answer))).flat();
  const seconds = (performance.now() - started) / 1000;

  // So that no SDK can send anything again.
  for (const { database } of students) goOffline(database);
  await crash();
  const restarted = await serveProcess(folder);
  const lost = await countLost(restarted.admin, students);
  await restarted.crash();

  console.log(machine());
  console.table({
    students: students.length,
    writes: waits.length,
    seconds: Math.round(seconds),
    'writes a second': Math.round(waits.length / seconds),
    'median wait, ms': Math.round(median(waits)),
    '99th percentile, ms': Math.round(quantile(waits, 0.99)),
    'lost after a crash': lost,
  });
  return lost;
}

async function giveUp(): Promise<never> {
  await sleep(TIME_LIMIT);
  throw new Error(`Not finished after ${TIME_LIMIT / MINUTE} minutes.`);
}

process.on('exit', () => rmSync(folder, { recursive: true, maxRetries: 3 }));
const lost = await Promise.race([measure(), giveUp()]);
process.exit(lost > 0 ? 1 : 0); // The SDKs' token timers would keep Node running.
