import { randomBytes } from 'node:crypto';
import { truncateSync } from 'node:fs';
import { zipSync } from 'fflate';
import { DEFAULT_SETTINGS } from '../../src/domain/settings';
import { readEnrolments } from '../../src/office/core/setup/enrolments/file';
import { useFolder } from './support';
import { workbook } from './workbook';
import { saidBy } from '../../src/office/text/failure';
import { forTerminal } from '../../src/office/cli/wording';

const folder = useFolder();

async function read(content, name = 'file.csv') {
  const students = await readEnrolments({ name, bytes: Buffer.from(content) }, DEFAULT_SETTINGS);
  return [...students].flatMap(([email, { modules }]) =>
    [...modules.values()].map(({ code, name }) => [email, code, name]),
  );
}

const HEADER = ['E-mail', 'Module code', 'Module name'];
const ANN = ['ann.sample@college.example', '0101', 'Café, 中文'];
const BO = ['bo@college.example', 'EX2', 'Plain'];
const EXPECTED = [ANN, BO];

const csv = (rows, delimiter = ',', end = '\n') =>
  rows
    .map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)))
    .map((row) => row.join(delimiter) + end)
    .join('');
const CLEAN = [HEADER, ANN, BO];

test.each([
  ['nothing odd', csv(CLEAN)],
  ['a byte-order mark and CRLF', `\ufeff${csv(CLEAN, ',', '\r\n')}`],
  ['semicolons', csv(CLEAN, ';')],
  ['tabs', csv(CLEAN, '\t')],
  ["Excel's Unicode text", Buffer.from(`\ufeff${csv(CLEAN, '\t', '\r\n')}`, 'utf16le')],
  ['mixed line ends', csv([HEADER], ',', '\r\n') + csv([ANN], ',', '\r') + csv([BO])],
  ['a title with commas', `Enrolments, term 1, all, final\n\n${csv(CLEAN, ';')}`],
  ['a title of two lines', `"Term 1\r\nfinal"\r\n${csv(CLEAN, ',', '\r\n')}`],
  ['empty rows', csv([[], HEADER, [], ANN, ['', ' ', ''], BO, []])],
  ['another column order', csv(CLEAN.map(([a, b, c]) => [c, 'x', a, b]))],
  [
    'an empty first column and tabs',
    csv(
      CLEAN.map((row, i) => [i ? '' : 'Id', ...row]),
      '\t',
    ),
  ],
  ['other headings', csv([['EMAIL_ADDRESS', 'ModuleCode', ' Course Title '], ANN, BO])],
  [
    'stray spaces',
    csv(
      CLEAN.map((row) => row.map((cell) => `\u00a0${cell}\u200b `)),
      ';',
    ),
  ],
  ['spaces around quotes', `${csv([HEADER])}${ANN[0]} , 0101 , "Café, 中文" \n${csv([BO])}`],
  ['capitals in addresses', csv([HEADER, ['Ann.Sample@College.EXAMPLE', ...ANN.slice(1)], BO])],
  ['decomposed accents', csv(CLEAN).normalize('NFD')],
  ['repeated rows and headers', csv([HEADER, ANN, ANN, HEADER, BO, ANN])],
])('a CSV file with %s gives the clean result', async (_, content) => {
  expect(await read(content)).toEqual(EXPECTED);
});

test('every problem is reported at once, by its row in a spreadsheet', async () => {
  const rows = [
    ['Title'],
    HEADER,
    ANN,
    [],
    ['cy@elsewhere.example', 'EX2', 'Plain'],
    ['ann-sample@college.example', 'EX2', 'Plain'],
    ['d#i@college.example', 'EX.3', 'Dotted'],
    ['not an address', '', ''],
    [BO[0], 'ex2', 'Plain'],
    [BO[0], 'EX2', 'Fancy'],
    [BO[0], 'EX4', 'Reading', ' writing'],
  ];
  const message = forTerminal(await read(csv(rows)).catch(saidBy));
  expect(message.split('\n')).toEqual([
    'Row 5: cy@elsewhere.example is not an address at college.example.',
    'Row 7: d#i@college.example has "#", which Firebase forbids in a key.',
    'Row 8: "not an address" is not an e-mail address.',
    'Row 8: the module code is missing.',
    'Row 8: the module name is missing.',
    'Row 9: the module code "ex2" is "EX2" in row 5. If they are two modules, add --allow-similar-codes.',
    'Row 10: EX2 is named "Fancy", but "Plain" in row 5.',
    expect.stringMatching(/^Row 11: it has more cells than the header/),
    expect.stringMatching(/file\.csv has 8 problems\. Nothing was written\.$/),
  ]);
});

test.each([
  ['no rows', csv([HEADER]), /only a header/],
  ['nothing', '', /no column is headed "E-mail" or "Module code" or "Module name"/],
  ['a missing column', 'E-mail;Module name\na;b', /no column is headed "Module code"/],
  ['a column twice', csv([[...HEADER, 'Email'], ANN]), /two columns are headed "E-mail"/],
  ['another encoding', Buffer.from(csv(CLEAN), 'latin1'), /Row 2: "Module name" is not UTF-8/],
  ['an unclosed quote', `${csv([HEADER, BO])}a,b,"c\n${csv([BO])}`, /row 3 has a stray quotation/],
  ['a quote that swallows a row', `${HEADER}\n${BO[0]},A,"x\n${BO}"`, /Row 2: .*stray quotation/],
  ['too many rows', `${HEADER}\n${'a,b,c\n'.repeat(1_048_576)}`, /limit of 1,048,576 rows/],
])('a CSV file with %s is refused', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('an oversized file is refused unread', async () => {
  const file = folder.write('big.csv', '');
  truncateSync(file, 150_000_001);
  expect(await folder.fail('import', 'enrolments', file)).toMatch(/limit of 150 MB/);
});

describe('a workbook', () => {
  const readBook = (...made: Parameters<typeof workbook>) => read(workbook(...made), 'file.xlsx');
  const numbered = { Data: [['Title'], [], HEADER, [BO[0], 101, 'Plain']] };

  test('is read from the sheet that has the columns', async () => {
    expect(await readBook({ Notes: [['Read me']], Data: CLEAN })).toEqual(EXPECTED);
  });

  test('may hold a code as a plain number', async () => {
    expect(await readBook(numbered)).toEqual([[BO[0], '101', 'Plain']]);
  });

  test.each([
    ['0000', '0101'],
    ['&quot;CS&quot;0', 'CS101'],
    ['0.00', '101.00'],
    ['General', '101'],
  ])('gives a number in the format %s as it is shown', async (format, code) => {
    expect(await readBook(numbered, format)).toEqual([[BO[0], code, 'Plain']]);
  });

  test('is refused when a code is stored as a date', async () => {
    await expect(readBook(numbered, 'dd/mm/yyyy')).rejects.toThrow(
      /Row 4: "Module code" is stored as a date/,
    );
  });

  test('is refused when two sheets have the columns', async () => {
    await expect(readBook({ Arts: CLEAN, Law: CLEAN })).rejects.toThrow(/"Arts", "Law" each/);
  });

  test('is refused when it is no workbook', async () => {
    await expect(read(csv(CLEAN), 'file.xlsx')).rejects.toThrow(/not an XLSX workbook/);
  });

  test('is refused when it would unpack past the limit', async () => {
    const zip = Buffer.from(zipSync({ 'xl/s1.xml': randomBytes(200_000) }));
    const declaredSize = zip.lastIndexOf('PK\x01\x02') + 24;
    zip.writeUInt32LE(600_000_001, declaredSize);
    await expect(read(zip, 'file.xlsx')).rejects.toThrow(/limit of 600 MB/);
  });
});
