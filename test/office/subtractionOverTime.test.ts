/**
 * The subtraction test, over all that one reader is ever handed. Each history has three semesters
 * with changing lecturers and heads, files, publications, erasures, take-backs and closings.
 */
import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { childrenOf } from '../../src/domain/values';
import { eraseStudent } from '../../src/office/core/privacy/erase';
import { closePeriod } from '../../src/office/core/release/archive/close';
import { loadEarlier } from '../../src/office/core/release/earlier';
import { noteFiles, readOutgoing } from '../../src/office/core/release/files';
import { publish, takeBack } from '../../src/office/core/release/publication/publish';
import { releaseIn, reportsIn } from '../../src/office/core/release/publication/published';
import { ANSWERS_CHANGED } from '../../src/office/core/release/answers';
import { releaseMaker } from '../../src/office/core/report/prepare';
import { everyAudience } from '../../src/office/core/results/audience';
import { emailOf, keyOf, question } from '../support/endedPeriod';
import { isolated } from './algebra';
import { inMemory } from './handedOut';
import { NOW } from './support';

const LABELS = ['AY2024/Semester1', 'AY2024/Semester2', 'AY2025/Semester1'];
const PEOPLE = ['a', 'b', 'c', 'h'];
const THRESHOLD = 3;
/** The semester in which M1's reader is its dean, and not its head. */
const AS_DEAN = 2;

const group = fc.record({
  module: fc.constantFrom('M1', 'M1', 'M1', 'M2'),
  lecturers: fc.subarray(['a', 'b', 'c'], { minLength: 1, maxLength: 2 }),
  size: fc.constantFrom(2, 3, 4, 4, 5),
});

const semester = fc.record({
  groups: fc.array(group, { minLength: 2, maxLength: 3 }),
  /** Of M1's department, or else the dean of its faculty. M2 has neither. */
  head: fc.constantFrom('h', 'h', 'a'),
  steps: fc
    .tuple(
      fc.constantFrom('files', 'publish', 'publish', 'nothing'),
      fc.constantFrom('erase', 'erase', 'nothing'),
      fc.constantFrom('files', 'publish', 'force', 'takeBack', 'close', 'nothing'),
    )
    .map((steps) => steps.filter((step) => step !== 'nothing')),
});

/** Students who cannot be told apart. The first of a semester, who may be erased, is one alone. */
const cohortsOf = (history) =>
  history.flatMap(({ groups: [first, ...rest] }, at) =>
    [{ ...first, size: 1 }, { ...first, size: first.size - 1 }, ...rest].map((cohort, n) => ({
      ...cohort,
      at,
      name: `s${at}c${n}`,
    })),
  );

const unknownsOf = (cohorts) =>
  cohorts.flatMap((cohort) =>
    ['aims', ...cohort.lecturers].map((about) => ({ cohort, about, size: cohort.size })),
  );

/** All rate 1, but for one student of the changed unknown, who rates 5. */
function dataOf(history, cohorts, changed) {
  const data = {
    Question: [question('A', 'aims'), question('B', 'clear', { about: 'lecturer' })],
  };
  for (const [at, label] of LABELS.entries()) {
    data[`surveyperiod/${label}`] = { start: '01/01/2025', closed: '02/01/2025' };
    const leader = emailOf(history[at].head);
    data[`Teaching/${label}/M1`] = { department: 'D', headEmail: at === AS_DEAN ? null : leader };
    if (at === AS_DEAN) data[`Offering/${label}/M1`] = { faculty: 'F', deanEmail: leader };
    if (history[at].isJoined) data[`Offering/${label}/M2/sameAs`] = 'M1';
  }
  for (const cohort of cohorts) {
    const { at, name, module, lecturers, size } = cohort;
    for (let n = 0; n < size; n++) {
      const rating = (about) =>
        n === 0 && changed?.cohort === cohort && changed.about === about ? 5 : 1;
      const byLecturer = (value) => Object.fromEntries(lecturers.map((l) => [keyOf(l), value(l)]));
      data[`Roster/${LABELS[at]}/${name}n${n}/email`] = emailOf(`${name}n${n}`);
      data[`Survey/${LABELS[at]}/${name}n${n}/${module}`] = {
        ...{ modulecode: module, submitted: true, aims: rating('aims') },
        taughtBy: byLecturer((l) => l),
        aboutLecturer: byLecturer((l) => ({ clear: rating(l) })),
      };
    }
  }
  return data;
}

/** Each step gives the releases that it hands out, as pairs of a reader's key and a release. */
const STEPS = {
  async files(context) {
    const warnings = [];
    const outgoing = await readOutgoing({ ...context, onWarning: (w) => warnings.push(w) });
    const audiences = everyAudience(outgoing.results);
    const releaseFor = releaseMaker(outgoing.results, await loadEarlier(context, 'office'));
    await noteFiles(context, outgoing, audiences);
    // The office heeds the warning, and does not send these.
    if (warnings.includes(ANSWERS_CHANGED)) return [];
    return audiences.flatMap((a) =>
      a.people.map((email) => [email.replace('.', ','), releaseFor(a)]),
    );
  },
  async publish(context, options) {
    const refusal = await publish(context, options).then(() => '', String);
    if (refusal.includes(ANSWERS_CHANGED)) return [];
    expect(refusal).toBe('');
    const [{ value }] = childrenOf(await context.database.read(`Published/${context.label}`));
    return childrenOf(value).flatMap((r) => reportsIn(r.value).map((s) => [r.key, releaseIn(s)]));
  },
  force: (context) => STEPS.publish(context, { allowChangedFigures: true }),
  erase: (context, _, at) => eraseStudent(context, emailOf(`s${at}c0n0`)).then(() => []),
  join: ({ database, label }) =>
    database.update({ [`Offering/${label}/M2/sameAs`]: 'M1' }).then(() => []),
  split: ({ database, label }) => database.update({ [`Offering/${label}`]: null }).then(() => []),
  takeBack: (context) => takeBack(context).then(() => []),
  close: (context) => closePeriod(context, context.label).then(() => []),
};

/** Everything that each person is handed. */
async function play(history, cohorts, changed?) {
  const database = inMemory(dataOf(history, cohorts, changed));
  const settings = { ...DEFAULT_SETTINGS, minResponses: THRESHOLD };
  const quiet = { onProgress: () => undefined, onWarning: () => undefined };
  const handed = [];
  for (const [at, label] of LABELS.entries()) {
    let ofSemester = [];
    for (const step of history[at].steps) {
      const given = await STEPS[step]({ database, settings, label, now: NOW, ...quiet }, {}, at);
      // The office was warned that these can be compared with the earlier ones. Nothing else may be.
      ofSemester = step === 'force' ? given : [...ofSemester, ...given];
    }
    handed.push(...ofSemester);
  }
  return PEOPLE.map((name) => handed.filter(([key]) => key === keyOf(name)).map(([, r]) => r));
}

const feedbackIn = (releases) =>
  releases
    .flatMap(({ modules }) => modules)
    .flatMap(({ feedback, lecturers }) => [
      feedback,
      ...lecturers.flatMap((l) => [l.own, l.groups ?? []].flat()),
    ]);

const fivesIn = (releases) =>
  feedbackIn(releases)
    .flatMap(({ statements, earlier }) => [
      ...statements.map((s) => s.counts),
      ...earlier.flatMap((e) => e.counts),
    ])
    .map((counts) => BigInt(counts[4]));

/** It must have been theirs in its own semester, and they must have been handed that semester. */
function maySee(name, releases, history, { cohort: { at, module, lecturers }, about }) {
  const then = releases.filter(({ label }) => label === LABELS[at]);
  if (then.length === 0) return false;
  const classes = then.flatMap(({ modules }) => modules).filter(({ codes }) => codes.length > 1);
  if (history[at].head === name && (module === 'M1' || classes.length > 0)) return true;
  if (about !== 'aims') return about === name;
  if (classes.some(({ whose }) => whose !== 'groups')) return true;
  const isSubstitute = ({ code, whose }) => code === module && whose === 'substitute';
  return lecturers.includes(name) || then.some(({ modules }) => modules.some(isSubstitute));
}

/** Gives the modules of all that was handed out. */
async function expectSafe(history) {
  const cohorts = cohortsOf(history);
  const before = await play(history, cohorts);
  const unknowns = unknownsOf(cohorts);
  for (const unknown of unknowns) unknown.after = await play(history, cohorts, unknown);
  for (const [reader, name] of PEOPLE.entries()) {
    for (const unknown of unknowns) {
      if (maySee(name, before[reader], history, unknown)) continue;
      expect(unknown.after[reader]).toEqual(before[reader]);
    }
    const effects = unknowns
      .map(({ size, after }) => ({ size, effect: fivesIn(after[reader]) }))
      .filter(({ effect }) => effect.some(Boolean));
    expect(isolated(effects, THRESHOLD)).toBeUndefined();
  }
  return before.flat().flatMap(({ modules }) => modules);
}

test("all that a reader is ever handed gives neither too few answers nor a colleague's", async () => {
  const seen = { comparisons: 0, afterErasure: 0, ofOtherGroups: 0 };
  async function holds(history) {
    for (const { whose, feedback } of await expectSafe(history)) {
      for (const { label, ofGroups } of feedback.earlier) {
        seen.comparisons++;
        seen.afterErasure += Number(history[LABELS.indexOf(label)].steps.includes('erase'));
        seen.ofOtherGroups += Number(ofGroups !== (whose === 'groups'));
      }
    }
  }
  const histories = fc.tuple(semester, semester, semester);
  await fc.assert(fc.asyncProperty(histories, holds), { seed: 1, numRuns: 8, endOnFailure: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(1);
}, 120_000);

test('nor does it when a class comes to be cross-listed, or stops being so', async () => {
  const groups = [
    { module: 'M1', lecturers: ['a'], size: 2 },
    { module: 'M2', lecturers: ['a'], size: 3 },
  ];
  // M1 is too small alone, and would follow from the class and M2.
  const modules = await expectSafe([
    { groups, head: 'h', steps: ['files', 'join', 'files'] },
    { groups, head: 'h', isJoined: true, steps: ['publish', 'split', 'files', 'publish'] },
    { groups, head: 'h', steps: ['publish'] },
  ]);
  const trends = modules.flatMap(({ codes, feedback }) =>
    feedback.earlier.map((then) => `${then.label} ${then.codes ?? codes} for ${codes}`),
  );
  expect([...new Set(trends)]).toEqual([
    `${LABELS[0]} M2 for M1,M2`,
    `${LABELS[0]} M2 for M2`,
    `${LABELS[1]} M1,M2 for M2`,
  ]);
});
