/**
 * The subtraction test for the college's means, in a survey that is handed out as its modules finish.
 * No combination of all the means that one reader gets may rest on only one or two other classes.
 */
import { loadEarlier } from '../../src/office/core/release/earlier';
import { noteFiles, readOutgoing } from '../../src/office/core/release/files';
import { publish } from '../../src/office/core/release/publication/publish';
import { releaseMaker } from '../../src/office/core/report/prepare';
import { everyAudience } from '../../src/office/core/results/audience';
import { emailOf, question } from '../support/endedPeriod';
import { rank } from './algebra';
import { contextOn, inMemory, moduleOf, publishedTo, surveyOf } from './handedOut';

const QUESTIONS = [
  question('A', 'aims'),
  question('A', 'safe', { forms: ['lab'] }),
  question('B', 'kit', { forms: ['lab'] }),
  question('A', 'links', { forms: ['online'], options: ['Bad', 'Fair', 'Good'] }),
];
const READERS = ['a', 'h'];
const [lab, online] = [{ forms: ['lab'] }, { forms: ['online'] }];

const classOf = ({ code, sameAs = code }) => sameAs;

const fieldsOf = ({ forms = [], skips }) =>
  QUESTIONS.filter((q) => !q.forms || forms.includes(q.forms[0]))
    .map(({ fieldname }) => fieldname)
    .filter((field) => field !== skips);

/** All answer 1, but for the changed class, which gives its changed field a 3. */
function dataOf(module, changed) {
  const answerTo = (field) =>
    changed?.code === classOf(module) && changed.field === field ? 3 : 1;
  const answers = Object.fromEntries(fieldsOf(module).map((field) => [field, answerTo(field)]));
  return moduleOf(module.code, module.by, { ...module, answers });
}

/** Provisional files, a publication, files and a publication. A module may be `added` on a day. */
async function play(modules, changed?) {
  const database = inMemory(surveyOf(QUESTIONS));
  const handed = READERS.map(() => []);
  for (const day of [10, 11, 15, 20]) {
    for (const module of modules.filter(({ added = 10 }) => added === day))
      await database.update(dataOf(module, changed));
    const context = contextOn(database, day);
    if (day === 11 || day === 20) {
      await publish(context);
      for (const [at, name] of READERS.entries())
        handed[at].push(...(await publishedTo(context, name)));
      continue;
    }
    const outgoing = await readOutgoing(context, { provisional: day === 10 });
    const audiences = everyAudience(outgoing.results);
    const releaseFor = releaseMaker(outgoing.results, await loadEarlier(context, 'office'));
    await noteFiles(context, outgoing, audiences);
    for (const [at, name] of READERS.entries())
      handed[at].push(
        ...audiences.filter(({ people }) => people.includes(emailOf(name))).map(releaseFor),
      );
  }
  return handed;
}

/** Which means an answer is in. Its weight is the same in each, but for a factor of the mean's own. */
const effectOn = (releases) =>
  releases
    .flatMap(({ college, means }) => [...college.aboutModule, ...(means?.aboutModule ?? [])])
    .flatMap(({ sections, overall }) => [...sections, overall])
    .map(({ mean }) => BigInt(mean > 1));

const common = (...codes) => codes.map((code) => ({ code, by: code.toLowerCase() }));

test.each([
  [
    'a module finishes after the rest, and one is added when all have',
    [
      { code: 'A', by: 'a', head: 'h' },
      ...common('B', 'C', 'D'),
      { code: 'E', by: 'e', closes: 12 },
      { code: 'F', by: 'f', closes: 17, added: 20 },
    ],
    [[], [], ['aims'], []],
  ],
  [
    "few modules have a form, or rate one of a form's sections",
    [
      { code: 'A', by: 'a', head: 'h', forms: ['lab', 'online'] },
      { code: 'B', by: 'b', ...lab },
      ...common('C', 'D').map((module) => ({ ...module, ...lab, skips: 'kit' })),
      { code: 'E', by: 'e', ...online, closes: 17 },
    ],
    [[], [], [], ['aims']],
  ],
  [
    "three codes are two classes, and one is the head's by its second code",
    [
      { code: 'A', by: 'a', head: 'h', ...online },
      { code: 'B', by: 'b', ...online },
      { code: 'X', by: 'x', ...online, sameAs: 'B' },
      { code: 'C', by: 'c', ...online },
      { code: 'D', by: 'd', closes: 17 },
      { code: 'Y', by: 'y', closes: 17, sameAs: 'D', head: 'h' },
    ],
    [[], [], [], ['aims']],
  ],
])('no other class follows from the means when %s', async (_, modules, batteriesShown) => {
  const before = await play(modules);
  expect(before[0].map(({ college }) => college.aboutModule.map(({ battery }) => battery))).toEqual(
    batteriesShown,
  );

  const unknowns = [];
  for (const module of modules.filter(({ code, sameAs }) => code !== 'A' && !sameAs)) {
    for (const field of fieldsOf(module)) {
      const { code } = module;
      unknowns.push({ code, after: await play(modules, { code, field }) });
    }
  }
  for (const [reader, releases] of before.entries()) {
    const own = releases.flatMap((release) => release.modules.map(({ code }) => code));
    const others = unknowns.filter(({ code }) => !own.includes(code));
    const rankWithout = (...codes) =>
      rank(
        others
          .filter(({ code }) => !codes.includes(code))
          .map(({ after }) => effectOn(after[reader])),
      );
    const pairs = others.flatMap((one) => others.map((two) => [one.code, two.code]));
    expect(pairs.filter((pair) => rankWithout(...pair) < rankWithout())).toEqual([]);
  }
});
