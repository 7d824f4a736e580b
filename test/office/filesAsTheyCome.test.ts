import fc from 'fast-check';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { PERIOD, useOffice } from './support';
import { rowXml, workbook } from './workbook';
import { codeOfKey, moduleKey } from '../../src/domain/moduleKey';

const office = useOffice();
const HEADER = ['E-mail', 'Module code', 'Module name'];
const [IVY, JON] = ['ivy@college.example', 'jon@college.example'];

const text = (...rows) => office.write('in.csv', rows.join('\n'));
const book = (...made: Parameters<typeof workbook>) => office.write('in.xlsx', workbook(...made));

/** Imports into an empty period. Gives "user code name" for each record, and what was noted. */
async function imported(file, ...flags) {
  await office.put('', null);
  const { err } = await office.succeed('import', 'enrolments', file, ...flags);
  const records = Object.entries(await office.get(`Survey/${PERIOD}`)).flatMap(([user, modules]) =>
    Object.values(modules).map(
      ({ modulecode, modulename }) => `${user} ${modulecode} ${modulename}`,
    ),
  );
  return { records: records.sort(), err };
}
const recordsOf = async (file, ...flags) => (await imported(file, ...flags)).records;

async function refused(file, ...flags) {
  const before = await office.get('');
  const message = await office.fail('import', 'enrolments', file, ...flags);
  expect(await office.get('')).toEqual(before);
  return message;
}

describe('columns', () => {
  test('are named as read or as ignored', async () => {
    const file = text('Course ID,Course Name,Year,Student Email', `G7,Rocks,2,${IVY}`);
    expect(await imported(file)).toEqual({
      records: ['ivy G7 Rocks'],
      err: 'Columns read: "Student Email" as E-mail, "Course ID" as Module code, "Course Name" as Module name. Ignored: "Year".\n',
    });
  });

  test('can have any heading, which the refusal explains', async () => {
    const file = text('Liste', 'Courriel;Sigle;Titre', `${IVY};G7;Roches`);
    const mapping = ['E-mail=courriel', 'module code=Sigle', 'Module name=Titre'];
    const flags = mapping.flatMap((pair) => ['--column', pair]);
    expect(await recordsOf(file, ...flags)).toEqual(['ivy G7 Roches']);
    expect(await refused(file, ...flags.slice(0, 4))).toContain(
      'no column is headed "Module name". It has "Courriel", "Sigle", "Titre". Name the heading to use, as in --column "Module name=HEADING"',
    );
    expect(await refused(file, '--column', 'Sigle=Module code')).toContain(
      'names "Sigle", which is not one of',
    );
  });

  test.each([
    ['Student e-mail,E-mail', `${IVY},${JON}`, 'Student e-mail'],
    ['Student,E-mail', `${IVY},${JON}`, 'Student'],
  ])('%s are not chosen between', async (headings, cells, right) => {
    const file = text(`${headings},Code,Module name`, `${cells},G7,Rocks`);
    expect(await refused(file)).toMatch(/any of the columns .* could be "E-mail"/);
    expect(await recordsOf(file, '--column', `E-mail=${right}`)).toEqual(['ivy G7 Rocks']);
  });

  test('that agree in every row need no choice, nor does an id beside a code', async () => {
    const file = text(
      'E-mail,Student e-mail,Course ID,Code,Module name',
      `${IVY},${IVY},9,G7,Rocks`,
    );
    expect(await recordsOf(file)).toEqual(['ivy G7 Rocks']);
  });

  test('that split a code are asked about, and can be joined', async () => {
    const file = text('Subject code,Course no,Course title,E-mail', `GEO,7,Rocks,${IVY}`);
    expect(await refused(file)).toContain('"Subject code", "Course no" could be "Module code"');
    const joined = await recordsOf(file, '--column', 'Module code=Subject code+Course no');
    expect(joined).toEqual(['ivy GEO 7 Rocks']);
  });
});

describe('a status or a role', () => {
  const roster = (heading, first, second) =>
    text(`${HEADER},${heading}`, `${IVY},G7,Rocks,${first}`, `${JON},G7,Rocks,${second}`);

  test.each([
    ['EnrolmentStatus', 'E', 'W'],
    ['Role', 'learner', 'tutor'],
    ['Kind', 'Student', 'Instructor'],
    ['Date dropped', '', '3 May'],
    ['Drop Date', '', '03/05/2026'],
    ['Reg Stat', 'RE', 'DD'],
    ['Notes', '', 'Withdrawn - medical'],
  ])('under "%s" stops the import until rows are chosen', async (heading, kept, other) => {
    const file = roster(heading, kept, other);
    expect(await refused(file)).toContain(`the column "${heading}" has "${kept}", "${other}"`);
    const { records, err } = await imported(file, '--where', `${heading}=${kept.toUpperCase()}`);
    expect(records).toEqual(['ivy G7 Rocks']);
    expect(err).toContain('--where left out 1 row.');
    expect(await recordsOf(file, '--ignore', heading)).toHaveLength(2);
  });

  test.each([
    ['Status', 'Enrolled', 'enrolled'],
    ['Drop Date', '', ''],
    ['Dropped', 'No', ''],
    ['Active', 'Yes', 'Yes'],
    ['Add/drop deadline', '3 May', '9 May'],
    ['State', 'Ohio', 'Iowa'],
  ])('under "%s" needs no choice with "%s" and "%s"', async (heading, first, second) => {
    expect(await recordsOf(roster(heading, first, second))).toHaveLength(2);
  });

  test.each([
    ['Status', 'Dropped'],
    ['Drop Date', '3 May'],
    ['Active', 'No'],
  ])('under "%s" stops the import when every row has "%s"', async (heading, value) => {
    const file = roster(heading, value, value);
    expect(await refused(file)).toContain(`"${heading}" has "${value}" in every row`);
    expect(await recordsOf(file, '--ignore', heading)).toHaveLength(2);
  });

  test('may be a date in a workbook', async () => {
    const rows = [
      [...HEADER, 'Drop Date'],
      [IVY, 'G7', 'Rocks'],
      [JON, 'G7', 'Rocks', 46145],
    ];
    const file = book({ A: rows }, 'dd/mm/yyyy');
    expect(await refused(file)).toContain('"Drop Date" has "", "(a date)"');
    expect(await recordsOf(file, '--where', 'Drop Date=')).toEqual(['ivy G7 Rocks']);
  });

  test('can be given several values, and a mistyped one is refused', async () => {
    const file = roster('Status', 'A', 'B');
    expect(await recordsOf(file, '--where', 'Status=A', '--where', 'status=B')).toHaveLength(2);
    expect(await refused(file, '--where', 'Status=C')).toContain(
      'no row has "C" under "Status", only "A", "B"',
    );
    expect(await refused(file, '--where', 'State=A')).toContain('one column headed "State"');
  });

  test.each([
    [`${JON},G7,Rocks,#N/A`, /row 3, "Status" is the spreadsheet error/],
    [`${JON},G7,Rocks, stones,A`, /Row 3: it has more cells/],
  ])('does not filter out the unreadable row %s', async (row, message) => {
    const file = text(`${HEADER},Status`, `${IVY},G7,Rocks,A`, row);
    expect(await refused(file, '--where', 'Status=A')).toMatch(message);
  });
});

describe('a list of one class', () => {
  const FLAGS = ['--module', 'G7', '--name', 'Rocks'];

  test.each([[['Name,Email address', `Ivy,${IVY}`, `Jon,${JON}`]], [[IVY, `Jon Roe <${JON}>`]]])(
    '%j takes its module from the command line',
    async (rows) => {
      expect(await recordsOf(text(...rows), ...FLAGS)).toEqual(['ivy G7 Rocks', 'jon G7 Rocks']);
      expect(await refused(text(...rows))).toContain('--module CODE --name NAME');
    },
  );

  test('is not made of a file that names other modules', async () => {
    const file = text(HEADER, `${IVY},G7,Rocks`, `${JON},G8,Maps`);
    expect(await refused(file, ...FLAGS)).toContain('the column "Module code" has other values');
  });
});

describe('cells', () => {
  test.each([
    [`${IVY},6.006,Rocks`, 'ivy 6.006 Rocks'],
    [`${IVY},G7/A [x] #$,Rocks`, 'ivy G7/A [x] #$ Rocks'],
    [`${IVY},"=""007""",Rocks`, 'ivy 007 Rocks'],
    [`${IVY},="007",Rocks`, 'ivy 007 Rocks'],
    [`"Roe, Ivy <${IVY}>",G7,Città`, 'ivy G7 Città'],
    [`${IVY},G7,Rocks,`, 'ivy G7 Rocks'],
  ])('%s is read as %s, and again with no change', async (row, record) => {
    expect(await recordsOf(text(HEADER, row))).toEqual([record]);
    const { out } = await office.succeed('import', 'enrolments', 'in.csv');
    expect(out).toContain('0 new, 0 renamed, 1 unchanged, 0 not in the file');
  });

  test('a key gives back its code, and is the code wherever Firebase allows it', () => {
    const codes = fc.string({ unit: fc.constantFrom(...'./#$[]~%A6 é'), minLength: 1 });
    const holds = (code) => {
      expect(moduleKey(code)).not.toMatch(/[.#$[\]/]/);
      expect(codeOfKey(moduleKey(code))).toBe(code);
      if (!/[.#$[\]/]/.test(code)) expect(moduleKey(code)).toBe(code);
    };
    fc.assert(fc.property(codes, holds));
  });

  test.each([
    ['G7,#REF!', '"Module name" is the spreadsheet error #REF!'],
    ['#N/A,Rocks', '"Module code" is the spreadsheet error #N/A'],
    [
      '1.23457E+11,Rocks',
      '"Module code" is 1.23457E+11, a number that a spreadsheet has shortened',
    ],
  ])('%s is reported', async (cells, message) => {
    expect(await refused(text(HEADER, `${IVY},${cells}`))).toContain(`Row 2: ${message}`);
  });

  test.each([
    ['G 7', 'G7'],
    ['0420', '420'],
    ['G07', 'G7'],
  ])('the codes %s and %s are reported, unless they are allowed', async (first, second) => {
    const file = text(HEADER, `${IVY},${first},Rocks`, `${JON},${second},Rocks`);
    expect(await refused(file)).toContain(`Row 3: the module code "${second}" is "${first}"`);
    expect(await recordsOf(file, '--allow-similar-codes')).toHaveLength(2);
  });

  test('6.006 and 6.06 are two modules, and two codes never share a key', async () => {
    expect(await recordsOf(text(HEADER, `${IVY},6.006,A`, `${IVY},6.06,B`))).toHaveLength(2);
    const file = text(HEADER, `${IVY},6.006,A`, `${IVY},6~2E006,B`);
    expect(await refused(file, '--allow-similar-codes')).toContain('Row 3');
  });

  test('one too many is reported even when it is empty', async () => {
    const file = text(`${HEADER},Notes`, `${IVY},G7,Rocks,`, `${JON},G8,Maps, charts,`);
    expect(await refused(file)).toContain('Row 3: it has more cells than the header');
  });

  test('a closing Total row is skipped, with a note', async () => {
    expect(await imported(text(HEADER, `${IVY},G7,Rocks`, 'Total,1,'))).toEqual({
      records: ['ivy G7 Rocks'],
      err: expect.stringContaining('Skipped row 3, the Total row.'),
    });
  });
});

describe('encodings', () => {
  const content = (name) => `${HEADER.join('\t')}\r\n${IVY}\tG7\t${name}\r\n`;

  test('UTF-16 keeps characters whose bytes look like spaces, in either byte order', async () => {
    const bytes = Buffer.from(`\ufeff${content('有上不同')}`, 'utf16le');
    expect(await recordsOf(office.write('in.txt', bytes))).toEqual(['ivy G7 有上不同']);
    expect(await recordsOf(office.write('in.txt', bytes.swap16()))).toEqual(['ivy G7 有上不同']);
  });

  test.each([
    ['windows-1252', 'L\x92\x9cuvre', 'L’œuvre'],
    ['gbk', '\xd6\xd0\xce\xc4', '中文'],
  ])('%s is read when it is named', async (encoding, bytes, name) => {
    const file = office.write('in.csv', Buffer.from(content(bytes), 'latin1'));
    expect(await refused(file)).toContain('--encoding');
    expect(await recordsOf(file, '--encoding', encoding)).toEqual([`ivy G7 ${name}`]);
    expect(await refused(file, '--encoding', 'ansi')).toContain('"ansi" is not an encoding');
  });
});

describe('a workbook', () => {
  const ROWS = [HEADER, [IVY, 'G7', 'Rocks']];

  test('may have macros', async () => {
    expect(await recordsOf(office.write('in.xlsm', workbook({ A: ROWS })))).toHaveLength(1);
  });

  test('with a hidden row is read only once the user has said how', async () => {
    const file = book({ A: [...ROWS, rowXml([JON, 'G7', 'Rocks'], 3, 'hidden="1"')] });
    expect(await refused(file)).toContain('row 3 is hidden');
    expect(await recordsOf(file, '--hidden-rows', 'skip')).toEqual(['ivy G7 Rocks']);
    expect(await recordsOf(file, '--hidden-rows', 'include')).toHaveLength(2);
  });

  test('with a second sheet of nearly the same headings needs --sheet', async () => {
    const file = book({
      Arts: ROWS,
      Law: [
        ['Mail', ...HEADER.slice(1)],
        [JON, 'L1', 'Torts'],
      ],
    });
    expect(await refused(file)).toMatch(/the sheets "Arts", "Law" .* --sheet/);
    const flags = ['--sheet', 'Law', '--column', 'E-mail=Mail'];
    expect(await recordsOf(file, ...flags)).toEqual(['jon L1 Torts']);
    expect(await refused(file, '--sheet', 'Music')).toContain(
      'no sheet "Music", only "Arts", "Law"',
    );
  });

  test.each([
    ['<c t="e"><f>A1</f><v>#N/A</v></c>', 'is the spreadsheet error #N/A'],
    ['<c><f>A1</f></c>', 'is a formula with no stored result'],
  ])('with the cell %s is refused', async (xml, message) => {
    const file = book({ A: [HEADER, [IVY, 'G7', { xml }]] });
    expect(await refused(file)).toContain(`Row 2: "Module name" ${message}`);
  });

  test('has its shared, formatted and escaped text read as it is shown', async () => {
    const strings =
      '<si><r><t>R&amp;D </t></r><r><t>日本_x000D_&#128512;</t></r><rPh><t>ニホン</t></rPh></si>';
    const cells = ['<c t="str"><f>X</f><v>G7</v></c>', '<c t="s"><v>0</v></c>'];
    const file = book({ A: [HEADER, [IVY, ...cells.map((xml) => ({ xml }))]] }, '0', strings);
    expect(await recordsOf(file)).toEqual(['ivy G7 R&D 日本 😀']);
  });

  test('keeps the item number 1.10', async () => {
    const rows = [
      ['Section', 'Item', 'Statement', 'Fieldname'],
      ['A', 1.1, 'Clear aims', 'q1'],
    ];
    await office.succeed('import', 'questions', book({ A: rows }, '0.00'));
    expect(Object.values(await office.get('Question'))).toMatchObject([{ item: '1.10' }]);
  });

  test('may have empty formatted rows past the row limit, and a cell in the far corner', async () => {
    const empty = Array.from({ length: 260_000 }, (_, i) => `<row r="${i + 3}"><c s="1"/></row>`);
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const bytes = workbook({ A: [...ROWS, empty.join(''), corner] });
    const onNote = jest.fn();
    const read = await readEnrolments({ name: 'in.xlsx', bytes, onNote }, DEFAULT_SETTINGS);
    expect([...read.keys()]).toEqual(['ivy@college.example']);
    expect(onNote).toHaveBeenCalledWith('Cells under no heading are not read: row 1048576.');
  });
});
