import { describe, expect, it } from 'vitest';
import { readSpellFile } from '../../../src/service/spell-files/index.js';
import { read } from './files.js';

const LINES = [
  'name,mp,school,stars,damage,description',
  'Moth Light,2,Light,∞,,"Soft, grey\nand curious."',
  'Brine Whip,3,Water,4,4d8+P,It stings.',
];
const CLEAN = LINES.join('\n');
const [HEADER, MOTH, BRINE] = LINES;
const separatedBy = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);

describe('a CSV file', () => {
  it('gives its spells in order', () => {
    expect(read(CLEAN)).toMatchObject({
      spells: [
        {
          name: 'Moth Light',
          mp: 2,
          school: 'light',
          stars: 'infinite',
          description: 'Soft, grey\nand curious.',
        },
        { name: 'Brine Whip', mp: 3, stars: 4, effects: [{ kind: 'damage', dice: '4d8+P' }] },
      ],
      notes: [],
    });
  });

  it.each([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['semicolons', separatedBy(';')],
    ['tabs', separatedBy('\t')],
    ['Excel’s sep line', `sep=;\n${separatedBy(';')}`],
    ['stray spaces', separatedBy(' , ')],
    ['a header in capitals', [HEADER.toUpperCase(), MOTH, BRINE].join('\n')],
    [
      'another column order',
      'Description,Name,MP,School,Stars,Damage\n"Soft, grey\nand curious.",Moth Light,2,Light,00\nIt stings.,Brine Whip,3,Water,4,4d8+P',
    ],
    ['empty rows', `\n${LINES.join('\n,,,,,\n\n')}\n${',,,,,\n'.repeat(20_000)}`],
    ['empty columns', LINES.map((line) => `,${line},,`).join('\n')],
    ['a title', `Spells of the marsh,,,\n\n${CLEAN}`],
    ['a title that is also a column’s name', `Name\n${CLEAN}`],
    ['a title with another delimiter in it', `Spells; second draft\n${CLEAN}`],
    ['a repeated header', [HEADER, MOTH, HEADER, BRINE].join('\n')],
    ['a code fence', `\`\`\`csv\n${CLEAN}\n\`\`\`\n`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(CLEAN));
  });

  it('keeps an empty cell that follows a quoted one between tabs', () => {
    expect(read('name\tmp\tlevel\n"Ebb"\t\t7').spells).toMatchObject([{ mp: 1, level: 7 }]);
  });

  it('reads a single column of names', () => {
    expect(read('name\nEbb\nFlow')).toMatchObject({ spells: [{ name: 'Ebb' }, { name: 'Flow' }], notes: [] });
  });

  it('keeps typed apostrophes and quotation marks', () => {
    expect(read(`name,description\n'Tis Night,A 6" thorn`).spells).toMatchObject([
      { name: "'Tis Night", description: 'A 6" thorn' },
    ]);
  });

  it.each([
    [
      '0 stars',
      'name,stars\nEbb,0',
      'Row 2, column stars: read as 0, but a spreadsheet may have turned 00 into 0',
    ],
    ['a filled row above the header', `Basics,,Magic\n${CLEAN}`, 'Row 1 is above the header'],
    ['a remark', `${CLEAN}\nAsk Jo about these`, 'Row 4, column name: “Ask Jo about these” stands alone'],
    [
      'swallowed rows',
      'name,mp,description\nEbb,1,"Out\nFlow,2,In"',
      'Row 2, column description: it seems to hold further rows',
    ],
    ['a header alone', HEADER, 'holds no spells'],
  ])('points out %s without refusing', (_, text, note) => {
    expect(read(text).notes).toEqual([expect.stringContaining(note)]);
  });

  it('lists every problem under the spreadsheet’s row number', () => {
    const text = ['Marsh spells', '', `${HEADER},Colour`, MOTH, '', 'Ebb,lots,Ice', ' moth  LIGHT ,1'].join(
      '\n',
    );
    expect(read(text)).toEqual({
      problems: [
        'Row 3, column “Colour”: there is no such column; rename or remove it.',
        'Row 6, column mp: “lots” is not a whole number of 0 or more in plain digits, such as 3.',
        expect.stringMatching(/^Row 6, column school: “Ice” is not one of force, /),
        'Row 7, column name: “moth LIGHT” is already the name in row 4.',
      ],
    });
  });

  it.each([
    ['a row of totals', `${CLEAN}\nTotal,5,,4`, 'Row 4, column name: this looks like a row of totals'],
    ['a cell with no heading', `${CLEAN} Salt, mostly.`, 'Row 3, column G: “mostly.” has no heading'],
    ['a doubled column', 'name,mp,MP\nEbb,1,2', 'Row 1, column mp: this column appears more than once'],
    ['no name column', 'mp,school\n1,Fire', 'Row 1, column name: the header needs this column'],
    ['no header', BRINE, 'is a header'],
    ['nothing in it', '', 'is a header'],
    [
      'an open quotation mark',
      `${CLEAN}\nEbb,1,Fire,,,"Out\nFlow,2`,
      'Row 4, column description: a quotation mark is not closed',
    ],
    ['a broken quotation in the title', `"Marsh spells\nname\nEbb`, 'Row 1, column A: a quotation mark'],
    ['an endless row', `name\n${'a,'.repeat(101)}`, 'Row 2 has more than 100 filled cells'],
    ['too many empty rows', `name${'\n'.repeat(10_000)}Ebb`, 'at most 10000 rows'],
  ])('is refused with %s', (_, text, problem) => {
    expect(read(text)).toEqual({ problems: [expect.stringContaining(problem)] });
  });

  it('may hold 2,000 spells and no more', () => {
    const listOf = (length) => ['name', ...Array.from({ length }, (_, index) => `Spell ${index}`)].join('\n');
    expect(read(listOf(2000)).spells).toHaveLength(2000);
    expect(read(listOf(2001))).toEqual({ problems: ['A file can hold at most 2000 spells.'] });
  });
});

describe('any file', () => {
  it.each([
    ['Windows-1252', 'a.csv', Buffer.from('name\nFée', 'latin1'), 'CSV UTF-8'],
    ['UTF-16', 'a.txt', Buffer.from('\ufeffname\nEbb', 'utf16le'), 'not UTF-8'],
    ['a workbook', 'a.xlsx', Buffer.from('PK'), 'ends in .csv'],
    ['over 2 MB', 'a.csv', new Uint8Array(2 * 1024 * 1024 + 1), 'larger than 2 MB'],
  ])('is refused when it is %s', (_, filename, bytes, problem) => {
    expect(readSpellFile(filename, bytes)).toEqual({ problems: [expect.stringContaining(problem)] });
  });
});
