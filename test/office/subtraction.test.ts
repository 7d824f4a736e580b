/**
 * Finds by experiment which answers each figure in each file depends on, and then asks by linear
 * algebra whether any combination of the figures isolates fewer answers than the threshold.
 */
import fc from 'fast-check';
import { parse } from 'csv-parse/sync';
import { lecturerField } from '../../src/domain/lecturer';
import { NOT_APPLICABLE } from '../../src/domain/questionnaire';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { reportRenderer } from '../../src/office/core/report/page';
import {
  departmentsIn,
  facultiesIn,
  lecturersIn,
  wholeCollege,
} from '../../src/office/core/results/audience';
import { EXPORT_KINDS, toCsv } from '../../src/office/core/results/csv';
import { collectResults } from '../../src/office/core/results/results';
import { isolated } from './algebra';

const question = (fieldname, more) => ({
  fieldname,
  description: fieldname,
  section: 'A',
  ...more,
});
const QUESTIONNAIRE = {
  questions: [
    question('aims', { type: 'rating', notApplicable: true }),
    question('remark', { type: 'text' }),
    question('clear', { type: 'rating', about: 'lecturer' }),
  ],
  sections: [],
};
const TEACHING = new Map([['M1', { department: 'D', faculty: 'F' }]]);

/** Students with the same lecturers. All rate 1 unless they skip the statement. */
const group = fc.record({
  module: fc.constantFrom('M1', 'M1', 'M1', 'M2'),
  lecturers: fc.subarray(['a', 'b', 'c']),
  students: fc.array(
    fc.record({
      aims: fc.constantFrom(1, 1, 1, 1, 0, NOT_APPLICABLE),
      clear: fc.constantFrom(1, 1, 1, 0),
    }),
    { minLength: 1, maxLength: 7, size: 'max' },
  ),
});

const recordsOf = (groups) =>
  groups.flatMap(({ module, lecturers, students }) =>
    students.map(({ aims, clear }) => ({
      modulecode: module,
      modulename: module,
      submitted: true,
      taughtBy: Object.fromEntries(lecturers.map((key) => [key, key])),
      answers: {
        aims,
        remark: 'plain',
        ...Object.fromEntries(lecturers.map((key) => [lecturerField(key, 'clear'), clear])),
      },
    })),
  );

/** The ratings and comments that no file can tell apart, each set with one member to change. */
function unknownsIn(records) {
  const sets = new Map();
  for (const [index, { modulecode, taughtBy, answers }] of records.entries()) {
    for (const field of Object.keys(answers).filter((f) => f === 'remark' || answers[f] === 1)) {
      const name = [modulecode, ...Object.keys(taughtBy), field].join();
      sets.set(name, { index, field, size: (sets.get(name)?.size ?? 0) + 1 });
    }
  }
  return [...sets.values()];
}

const changed = (records, { index, field }) =>
  records.with(index, {
    ...records[index],
    answers: { ...records[index].answers, [field]: field === 'remark' ? 'CHANGED' : 5 },
  });

async function everyFile(records, minResponses) {
  const results = {
    ...(await collectResults([records], QUESTIONNAIRE, minResponses, TEACHING)),
    settings: DEFAULT_SETTINGS,
    label: 'AY2026/Semester1',
    phase: 'final',
  };
  const render = reportRenderer(results, []);
  const exportsOf = (options) => EXPORT_KINDS.map((kind) => toCsv(kind, results, options));
  const own = lecturersIn(results).map((audience) => ({
    audience,
    files: [render(audience), ...exportsOf({ modules: audience.modules, byLecturer: true })],
  }));
  const offices = [wholeCollege(results), ...facultiesIn(results), ...departmentsIn(results)].map(
    (audience) => render(audience),
  );
  const all = [...exportsOf({}), ...exportsOf({ byLecturer: true }), ...offices];
  return { own, all: [...all, ...own.flatMap(({ files }) => files)] };
}

/** How many fives each bar or row shows, and how many changed comments and fives the file has. */
function figuresIn(file) {
  const comments = file.split('CHANGED').length - 1;
  if (file.startsWith('<')) {
    return [comments, ...[...file.matchAll(/Strongly Agree (\d+)"/g)].map(([, n]) => Number(n))];
  }
  const rows = parse(file, { bom: true, columns: true });
  const fives = rows.filter(({ aims, clear }) => aims === '5' || clear === '5').length;
  return [comments, fives, ...rows.map(({ count5 = 0 }) => Number(count5))];
}

test('the check finds a group that follows from a module and its other groups', () => {
  const unknowns = [
    { size: 9, effect: [1n, 1n, 0n] },
    { size: 9, effect: [1n, 0n, 1n] },
    { size: 3, effect: [1n, 0n, 0n] },
  ];
  expect(isolated(unknowns, 5)).toEqual([unknowns[2]]);
  expect(isolated(unknowns, 3)).toBeUndefined();
});

/** An answer is a lecturer's own business if it is about them, or about a module as they see it. */
function maySee({ id, modules }, { modulecode, taughtBy }, field) {
  if (field.includes('/')) return field === lecturerField(id, 'clear');
  return id in taughtBy || modules.some((m) => m.code === modulecode && m.lecturers[0].substitute);
}

test("no combination of one run's figures gives too few answers, or a lecturer a colleague's", async () => {
  const seen = { apart: 0, substituted: 0 };
  async function holds(groups, minResponses) {
    const records = recordsOf(groups);
    const before = await everyFile(records, minResponses);
    const unknowns = unknownsIn(records);
    for (const unknown of unknowns) {
      const after = await everyFile(changed(records, unknown), minResponses);
      unknown.effect = after.all.flatMap(figuresIn).map(BigInt);
      if (!unknown.effect.some(Boolean)) expect(after.all).toEqual(before.all);
      for (const [place, { audience, files }] of after.own.entries()) {
        if (maySee(audience, records[unknown.index], unknown.field)) continue;
        expect(files).toEqual(before.own[place].files);
      }
    }
    expect(isolated(unknowns, minResponses)).toBeUndefined();
    expect((await everyFile(records.toReversed(), minResponses)).all).toEqual(before.all);

    const lecturers = before.own.flatMap(({ audience }) => audience.modules[0].lecturers);
    seen.apart += lecturers.filter(({ groups }) => groups?.ratings.length).length;
    seen.substituted += lecturers.filter(({ substitute }) => substitute).length;
  }
  const groups = fc.array(group, { minLength: 2, maxLength: 4 });
  const threshold = fc.integer({ min: 2, max: 4 });
  await fc.assert(fc.asyncProperty(groups, threshold, holds), { seed: 1, numRuns: 15 });
  expect(Math.min(seen.apart, seen.substituted)).toBeGreaterThan(1);
}, 120_000);
