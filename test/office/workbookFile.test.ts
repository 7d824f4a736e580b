import { readTable } from '../../src/office/tables/table';
import { partsOf, zipped } from './workbook';
import { saidBy } from '../../src/office/text/failure';
import { forTerminal } from '../../src/office/cli/wording';

const COLUMNS = {
  code: { headings: ['Code'] },
  name: { headings: ['Name'] },
  group: { headings: ['Group'], optional: true },
} satisfies Parameters<typeof readTable>[1];

const HEADER = ['Code', 'Name', 'Group'];
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

let notes: string[];

/** Each row's values joined by spaces, and then the problems. */
async function readBytes(bytes, choices = {}) {
  notes = [];
  const file = { name: 'in.xlsx', bytes, choices, onNote: (note) => notes.push(note) };
  const { rows, problems } = await readTable(file, COLUMNS).catch((cause) => {
    throw new Error(forTerminal(saidBy(cause)), { cause });
  });
  return [
    ...rows.map(({ code, name, group }) => `${code} ${name} ${group}`.trim()),
    ...problems.map(({ row, text }) => `${row}: ${forTerminal(text)}`),
  ];
}
const read = (parts, choices = {}) => readBytes(zipped(parts), choices);

const edited = (parts, name, from, to) => ({ ...parts, [name]: parts[name].replace(from, to) });

describe('a merged cell', () => {
  const merged = (rows, ...ranges) => {
    const list = ranges.map((range) => `<mergeCell ref="${range}"/>`).join('');
    const end = `</sheetData><mergeCells>${list}</mergeCells>`;
    return read(edited(partsOf({ A: rows }), 'xl/s1.xml', '</sheetData>', end));
  };

  test('counts in every row that it covers, and no further', async () => {
    const rows = [HEADER, ['G7', 'Ann', 'T1'], ['', 'Bo'], ['', 'Cy']];
    expect(await merged(rows, 'C2:C3', 'A2:A4')).toEqual(['G7 Ann T1', 'G7 Bo T1', 'G7 Cy']);
  });

  test('hides what is stored beneath it', async () => {
    const rows = [HEADER, ['G7', 'Ann', 'old'], ['G8', 'Bo'], ['old', 'Cy', 'old']];
    expect(await merged(rows, 'B2:C2', 'A3:A4', 'C3:C4')).toEqual(['G7 Ann', 'G8 Bo', 'G8 Cy']);
  });

  test('may be a title, a header two rows high, or a Total', async () => {
    const rows = [['Teaching'], HEADER, [], ['G7', 'Ann'], ['Total', '', 1]];
    expect(await merged(rows, 'A1:C1', 'A2:A3', 'B2:B3', 'C2:C3', 'A5:B5')).toEqual(['G7 Ann']);
  });
});

describe.each(['hidden', 'veryHidden'])('a %s sheet', (state) => {
  const withHidden = (visible) =>
    edited(
      partsOf({ Old: [HEADER, ['G7', 'Old']], New: visible }),
      'xl/workbook.xml',
      'name="Old"',
      `name="Old" state="${state}"`,
    );

  test('is left out with a note, unless it is named', async () => {
    const parts = withHidden([HEADER, ['G7', 'New']]);
    expect(await read(parts)).toEqual(['G7 New']);
    expect(notes).toContain('Hidden, and not read: "Old".');
    expect(await read(parts, { sheet: 'Old' })).toEqual(['G7 Old']);
  });

  test('is not read in place of a visible one with other headings', async () => {
    await expect(
      read(
        withHidden([
          ['Code', 'Who'],
          ['G7', 'New'],
        ]),
      ),
    ).rejects.toThrow(
      /no column is headed "Name".* Hidden, and not read: "Old"\. Name one with --sheet/,
    );
  });
});

describe('a cell', () => {
  const withCode = (xml) => partsOf({ A: [HEADER, [{ xml }, 'Ann']] });

  test.each([
    ['<c t="inlineStr"><v>101</v><is><t>0101</t></is></c>', '0101 Ann'],
    ['<c t="inlineStr"><is><r><t>G</t></r><r><t>7</t></r></is><v>7</v></c>', 'G7 Ann'],
    ['<c t="inlineStr"><v>G7</v></c>', 'G7 Ann'],
    ['<c r="a2">\n <v> 7 </v>\n</c>', '7 Ann'],
    ['<c t="b"><v>true</v></c>', 'TRUE Ann'],
    ['<c><v>G7</v></c>', 'G7 Ann'],
    ['<c t="s"><v>9</v></c>', '2: "Code" refers to a text that the workbook lacks. Type it again'],
  ])('%j is read as %s', async (xml, row) => {
    expect(await read(withCode(xml))).toEqual([row]);
  });

  test.each([
    [12, 1.5, '1 1/2 Ann'],
    [37, 1234, '1,234 Ann'],
    [40, -2, '(2.00) Ann'],
    [43, 1.1, '1.10 Ann'],
    [11, 1234, expect.stringContaining('1.23E+03, a number that a spreadsheet has shortened')],
    [14, 46145, expect.stringContaining('is stored as a date')],
    [81, 46145, expect.stringContaining('is stored as a date')],
    [44, 7, expect.stringContaining('is the number 7 in an unknown format')],
  ])('in the built-in format %i shows %d as a spreadsheet does', async (id, value, row) => {
    const parts = withCode(`<c s="1"><v>${value}</v></c>`);
    const style = `<xf numFmtId="${id}"/>`;
    expect(await read(edited(parts, 'xl/styles.xml', '<xf numFmtId="164"/>', style))).toEqual([
      row,
    ]);
  });
});

describe('a package', () => {
  const rows = [HEADER, [101, { xml: '<c t="s"><v>0</v></c>' }]];
  const usual = partsOf({ A: rows }, '0000', '<si><t>Zoë</t></si>');
  const relationships = (...pairs) =>
    `<Relationships>${pairs
      .map(
        ([kind, to], n) =>
          `<Relationship Id="r${n + 1}" Type="${RELATIONS}/${kind}" Target="${to}"/>`,
      )
      .join('')}</Relationships>`;
  const mapped = (parts, change) => Object.fromEntries(Object.entries(parts).map(change));
  const rooted = { ...usual, '_rels/.rels': relationships(['officeDocument', 'xl/workbook.xml']) };
  const scattered = {
    '_rels/.rels': relationships(['officeDocument', '/a/book']),
    'a/book': usual['xl/workbook.xml'],
    'a/_rels/book.rels': relationships(
      ['worksheet', '../b/My%20Sheet.xml'],
      ['styles', './looks.dat'],
      ['sharedStrings', '\\texts.xml'],
    ),
    'b/my sheet.xml': usual['xl/s1.xml'],
    'a/looks.dat': usual['xl/styles.xml'],
    'texts.xml': usual['xl/sharedStrings.xml'],
  };
  const typed = {
    ...scattered,
    '_rels/.rels': '',
    'a/_rels/book.rels': relationships(['worksheet', '/b/my sheet.xml']),
    '[Content_Types].xml': `<Types>
      <Override PartName="/a/book" ContentType="${TYPES}.sheet.main+xml"/>
      <Override PartName="/a/looks.dat" ContentType="${TYPES}.styles+xml"/>
      <Override PartName="/texts.xml" ContentType="${TYPES}.sharedStrings+xml"/></Types>`,
  };
  const strict = (xml) =>
    xml.replace(/schemas.openxmlformats.org\/(\w+)\/2006/g, 'purl.oclc.org/ooxml/$1');
  const alternatives = `<mc:AlternateContent><mc:Choice><xf numFmtId="0"/></mc:Choice>
    <mc:Fallback><xf numFmtId="0"/></mc:Fallback></mc:AlternateContent>`;

  test.each([
    ['backslashes', mapped(rooted, ([name, xml]) => [name.replaceAll('/', '\\'), xml])],
    ['capitals', mapped(rooted, ([name, xml]) => [name.toUpperCase(), xml])],
    ['leading slashes', mapped(rooted, ([name, xml]) => [`/${name}`, xml])],
    ['all at its root', mapped(rooted, (part) => part.map((text) => text.replace('xl/', '')))],
    ['parts under any name', scattered],
    ['parts that only their content types name', typed],
    ['strict namespaces', mapped(rooted, ([name, xml]) => [name, strict(xml)])],
    ['prefixes', mapped(rooted, ([name, xml]) => [name, xml.replace(/<\/?/g, '$&x:')])],
    ['UTF-16', mapped(rooted, ([name, xml]) => [name, Buffer.from(`\ufeff${xml}`, 'utf16le')])],
    ['alternative content', edited(usual, 'xl/styles.xml', '<xf numFmtId="0"/>', alternatives)],
  ])('with %s is read', async (_, parts) => {
    expect(await read(parts)).toEqual(['0101 Zoë']);
  });

  test('with one byte changed is refused by its checksum', async () => {
    const bytes = Buffer.from(zipped(usual, 0));
    expect(await readBytes(bytes)).toEqual(['0101 Zoë']);
    bytes.write('7', bytes.indexOf('<v>101') + 3);
    await expect(readBytes(bytes)).rejects.toThrow('the workbook is damaged');
  });

  test.each([
    ['is cut short', zipped(usual).subarray(0, 600)],
    ['lacks a sheet', zipped(edited(usual, 'xl/_rels/workbook.xml.rels', 's1.xml', 's2.xml'))],
    ['has half a sheet', zipped(edited(usual, 'xl/s1.xml', /<\/row><\/sheetData>.*/, ''))],
  ])('that %s is refused', async (_, bytes) => {
    await expect(readBytes(bytes)).rejects.toThrow('the workbook is damaged');
  });

  test('with an endless list of styles is refused unread', async () => {
    const zip = Buffer.from(zipped(usual));
    const declaredSize = zip.lastIndexOf('xl/styles.xml') - 22;
    zip.writeUInt32LE(50_000_001, declaredSize);
    await expect(readBytes(zip)).rejects.toThrow('limit of 50,000,000 bytes in /xl/styles.xml');
  });

  test('that is a binary workbook is refused', async () => {
    const binary = edited(typed, '[Content_Types].xml', 'sheet.main+xml', 'sheet.binary.main');
    await expect(read({ ...binary, '_rels/.rels': scattered['_rels/.rels'] })).rejects.toThrow(
      'not an XLSX workbook',
    );
  });
});

describe('one text that many cells show', () => {
  const repeated = (length, times) => {
    const row = '<row><c><v>7</v></c><c t="s"><v>0</v></c></row>';
    const text = `<si><t>${'x'.repeat(length)}</t></si>`;
    return read(partsOf({ A: [HEADER, row.repeat(times)] }, '0', text));
  };

  test('is reported if no spreadsheet could hold it', async () => {
    expect(await repeated(32_768, 1)).toEqual(['2: "Name" is over 32,767 characters']);
    await expect(repeated(5_000_000, 1)).rejects.toThrow('limit of 32,767 characters in a cell');
  });

  test('is refused if its runs together are endless', async () => {
    const runs = `<r><t>${'x'.repeat(30_000)}</t></r>`.repeat(100);
    await expect(read(partsOf({ A: [HEADER] }, '0', `<si>${runs}</si>`))).rejects.toThrow(
      'characters in a cell',
    );
  });

  test('counts towards the limit in each of them', async () => {
    await expect(repeated(1_000_000, 20_000)).rejects.toThrow('limit of 150,000,000 characters');
  });
});
