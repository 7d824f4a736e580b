/** The questions and modules files, read without a database. */
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { SCALE } from '../../src/domain/questionnaire';
import { forTerminal } from '../../src/office/cli/wording';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { readModulesFile } from '../../src/office/core/setup/modules/file';
import { mergeModules } from '../../src/office/core/setup/modules/merge';
import { readQuestionFile } from '../../src/office/core/setup/questions/file';
import { changesOfMeaning } from '../../src/office/core/setup/questions/questionnaire';
import { readTeachingFile } from '../../src/office/core/setup/teaching/file';
import { saidBy } from '../../src/office/text/failure';
import { partsOf, zipped } from './workbook';

let notes: string;
beforeEach(() => void (notes = ''));

const csv = (rows: string[], choices = {}) => ({
  name: 'in.csv',
  bytes: new TextEncoder().encode(rows.join('\n')),
  choices,
  onNote: (note) => (notes += `${forTerminal(note)}\n`),
});
const refusal = (reading: Promise<unknown>) =>
  reading.then(
    () => 'accepted',
    (error) => forTerminal(saidBy(error)),
  );

describe('a question', () => {
  const HEADER = 'Section,Statement,Type,Options,Not applicable,Reversed,Form';
  const read = async (cells) =>
    (await readQuestionFile(csv([HEADER, `A,Pace,${cells}`]))).questions[0];

  test('has its own options, words and forms', async () => {
    expect(await read('Bipolar, Slow|Right | Fast,No classes,,Online; LAB;lab;')).toMatchObject({
      type: 'bipolar',
      options: ['Slow', 'Right', 'Fast'],
      notApplicable: true,
      notApplicableLabel: 'No classes',
      forms: ['lab', 'online'],
    });
  });

  test.each(['no', 'No.', 'N', 'FALSE', '0', '-', 'none'])('does not offer "%s"', async (word) => {
    expect(await read(`,,${word},,`)).toEqual(await read(',,,,'));
  });

  test.each(['Yes', 'TRUE', 'x', 'Not applicable'])(
    'takes "%s" for the usual words',
    async (word) => {
      expect(await read(`,,${word},,`)).toEqual({ ...(await read(',,,,')), notApplicable: true });
    },
  );

  test.each([
    ['choice,,,,', 'it needs 2 to 11 options, and has 0'],
    [`,${[...'abcdefghijkl'].join('|')},,,`, 'it needs 2 to 11 options, and has 12'],
    ['choice,Yes/No,,,', 'options are separated by a bar'],
    [',Bad||Good,,,', 'option 2 is blank'],
    [',Bad|Good|bad,,,', '"Bad" is offered twice'],
    ['choice,Yes|Unsure,unsure,,', '"Unsure" is offered twice'],
    [',Bad|Good|N/A,,,', 'the option "N/A" would count as a point of the scale'],
    ['bipolar,a|b|c|d,,,', "a bipolar question's middle option is the best"],
    ['choice,Yes|No,,yes,', 'only a rating can be reversed'],
    ['text,Yes|No,,,', 'a text question cannot have options'],
  ])('with %s is refused', async (cells, problem) => {
    expect(await refusal(read(cells))).toContain(`Row 2: ${problem}`);
  });

  test.each([
    [',Bad|Fair|Good,yes,yes,lab', []],
    [',Bad|Fair|Fine,yes,,', ['reworded']],
    [',Bad|Fair|Good,No classes,,', ['reworded']],
    [',Good|Fair|Bad,yes,,', ['changed']],
    [',Fair|Good|Great,yes,,', ['changed']],
    [',Bad|Fair|Good|Great,yes,,', ['changed']],
    ['choice,Bad|Fair|Good,yes,,', ['changed']],
    [',,yes,,', ['changed']],
  ])('that becomes %s has the changes of meaning %j', async (cells, kinds) => {
    const changes = changesOfMeaning(
      [await read(',Bad|Fair|Good,yes,,')],
      [await read(cells)],
      SCALE,
    );
    expect(changes.map(({ kind }) => kind)).toEqual(kinds);
  });
});

describe('a column that looks like one of ours', () => {
  const questions = (heading, first, second, choices?) =>
    readQuestionFile(
      csv([`Section,Statement,${heading}`, `A,One,${first}`, `A,Two,${second}`], choices),
    );
  const modules = (heading) => readModulesFile(csv([`Module code,${heading}`, 'M1,x']));

  test('stops the questions where it clearly is one, until it is chosen or ignored', async () => {
    expect(await refusal(questions('Applies to', '', 'lab'))).toContain(
      '--column "Form=Applies to"',
    );
    expect(await refusal(questions('Scale', '', 'a|b'))).toContain('could be "Options"');
    const chosen = await questions('Applies to', '', 'lab', { column: [['Form', 'Applies to']] });
    expect(chosen.questions[1].forms).toEqual(['lab']);
    await questions('Applies to', '', 'lab', { ignore: ['Applies to'] });
    expect(notes).not.toContain('is not read');
  });

  test.each([
    ['Scale', 'It may be "Options"'],
    ['Applies to', 'It may be "Form"'],
    ['Question type', 'It may be "Type"'],
    ['Survey closes', 'If it means "Closes", that belongs in the modules file'],
    ['Survey', 'Every row goes into one survey'],
  ])('only warns of "%s" in questions that may mean nothing by it', async (heading, note) => {
    await questions(heading, 'x', 'x');
    expect(notes).toContain(`The column "${heading}" is not read. ${note}`);
  });

  test.each([
    ['Survey closes', 'Closes'],
    ['End date', 'Closes'],
    ['Start Date', 'Opens'],
    ['Cross-listed with', 'Same as'],
    ['Questionnaire', 'Forms'],
  ])('"%s" stops the modules, and warns in the enrolments and teaching', async (heading, ours) => {
    expect(await refusal(modules(heading))).toContain(`"${heading}" could be "${ours}"`);
    const enrolments = [`E-mail,Code,Module name,${heading}`, 'a@college.example,M1,One,x'];
    await readEnrolments(csv(enrolments), DEFAULT_SETTINGS);
    await readTeachingFile(csv([`E-mail,Code,Lecturer,${heading}`, 'a@college.example,M1,A,x']));
    expect(notes.split(`"${heading}" is not read. If it means "${ours}"`)).toHaveLength(3);
  });

  test.each(['Platform', 'Gender', 'Attendance', 'Format', 'Optional'])(
    'is not "%s"',
    async (heading) => {
      await modules(heading);
      expect(notes).toBe(`Columns read: "Module code". Ignored: "${heading}".\n`);
    },
  );
});

describe('a modules file', () => {
  const HEADER = 'Module code,Forms,Closes,Same as,Faculty,Dean e-mail';
  const merged = async (rows, stored = new Map(), prune?) =>
    mergeModules(stored, await readModulesFile(csv(rows)), prune);

  test('is refused by row', async () => {
    const message = await refusal(
      merged([
        HEADER,
        'A,,11/30/2026,,,',
        'B,,1/11/2026,,,',
        'B,,2/11/2026,,,',
        'b,,,,,',
        'C,,,,,d@x.example',
        'D,,,,Arts,nobody',
      ]),
    );
    expect(message.match(/^Row \d/gm)).toEqual(['Row 2', 'Row 4', 'Row 5', 'Row 6', 'Row 7']);
  });

  test('gives a class the forms and dates of its last code, and a faculty its dean', async () => {
    const { modules, problems } = await merged([
      HEADER,
      'A,,,B,Arts,',
      'B,lab,,C,Arts,Dean@x.example',
      'C,Lab,1/11/2026,,,',
    ]);
    expect(problems).toEqual([]);
    expect(modules.get('A')).toEqual({
      code: 'A',
      forms: ['lab'],
      dates: { start: '', closed: '01/11/2026' },
      sameAs: 'C',
      faculty: 'Arts',
      deanEmail: 'dean@x.example',
    });
  });

  test.each([
    [['A,,,A,,'], 'A is the same as itself'],
    [['A,,,B,,', 'B,,,A,,'], 'goes in a circle: A, B, A'],
    [['A,lab,,B,,', 'B,online,,,,'], 'the same class as B, which has "online"'],
    [['A,,1/11/2026,B,,'], 'the same class as B, which has none'],
  ])('cannot have %j', async (rows, text) => {
    const { problems } = await merged([HEADER, ...rows]);
    expect(problems[0]).toEqual({ row: 2, text: expect.stringContaining(text) });
  });

  test('keeps what a missing column would say, and clears what an empty cell does', async () => {
    const { modules: stored } = await merged([
      HEADER,
      'A,lab;online,1/11/2026,,Arts,d@x.example',
      'B,,,A,,',
    ]);
    const { modules } = await merged(['Module code,Closes', 'A,'], stored);
    const left = { forms: ['lab', 'online'], dates: { start: '', closed: '' } };
    expect([...modules.values()]).toMatchObject([
      { ...left, deanEmail: 'd@x.example' },
      { ...left, sameAs: 'A' },
    ]);
    expect([...(await merged(['Module code', 'A'], stored, true)).modules.keys()]).toEqual(['A']);
  });

  test("takes a workbook's dates, in either of its calendars, but not a time of day", async () => {
    async function closing(cell, properties = '') {
      const parts = partsOf(
        {
          Modules: [
            ['Module code', 'Closes'],
            ['A', cell],
          ],
        },
        'mm/dd/yyyy',
      );
      parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace(
        '<sheets>',
        `${properties}<sheets>`,
      );
      return (await readModulesFile({ name: 'in.xlsx', bytes: zipped(parts) })).rows.get('A')
        .closed;
    }
    expect(await closing(46329)).toBe('03/11/2026');
    expect(await closing(46329.99931)).toBe('03/11/2026');
    expect(await closing(44867, '<workbookPr date1904="1"/>')).toBe('03/11/2026');
    expect(await closing({ xml: '<c t="d"><v>2026-11-03T00:00:00</v></c>' })).toBe('03/11/2026');
    expect(await refusal(closing(46329.5))).toContain('"Closes" is "03/11/2026 12:00"');
    expect(await refusal(closing(1e12))).toContain('Row 2: "Closes" is stored as a date');
  });
});
