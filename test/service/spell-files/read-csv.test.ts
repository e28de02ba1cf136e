import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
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
  it('gives its spells in order', async () => {
    expect(await read(CLEAN)).toMatchObject({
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
      said: [],
      clean: true,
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
    ['a Markdown table’s frame', [HEADER, '---,:---:,---', MOTH, BRINE].join('\n')],
    ['a code fence', `\`\`\`csv\n${CLEAN}\n\`\`\`\n`],
  ])('reads the same with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ spells: (await read(CLEAN)).spells, said: [], clean: true });
  });

  it('keeps an empty cell that follows a quoted one between tabs', async () => {
    expect((await read('name\tmp\tlevel\n"Ebb"\t\t7')).spells).toMatchObject([{ mp: 1, level: 7 }]);
  });

  it('reads a single column of names', async () => {
    expect(await read('name\nEbb\nFlow')).toMatchObject({
      spells: [{ name: 'Ebb' }, { name: 'Flow' }],
      said: [],
    });
  });

  it('keeps typed apostrophes and quotation marks', async () => {
    expect((await read(`name,description\n'Tis Night,A 6" thorn`)).spells).toMatchObject([
      { name: "'Tis Night", description: 'A 6" thorn' },
    ]);
  });

  it('keeps a quotation mark that was not doubled, and says so', async () => {
    const plan = await read('name\tdescription\n"Ebb"\t"A 6" thorn\nand a ""pin"""\n"Flow"\t"In"');
    expect(plan.spells).toMatchObject([{ description: 'A 6" thorn\nand a "pin"' }, { description: 'In' }]);
    expect(plan.said).toEqual([expect.stringMatching(/^changed 1: A quotation mark/)]);
  });

  it.each([
    ['0 stars', 'name,stars\nEbb,0', /turned 00 into 0.*Row 2/, true],
    ['a filled row above the header', `Basics,,Magic\n${CLEAN}`, /above the header.*Row 1/, false],
    ['a remark', `${CLEAN}\nAsk about these`, /stands alone.*Row 4/, true],
    ['swallowed rows', 'name,mp,description\nEbb,1,"Out\nFlow,2,In"', /further rows.*Row 2/, true],
    ['a header alone', HEADER, /holds no spells/, true],
  ])('points out %s without refusing', async (_, text, remark, clean) => {
    expect(await read(text)).toMatchObject({ said: [expect.stringMatching(remark)], clean });
  });

  it('gives every problem under the spreadsheet’s row number', async () => {
    const text = ['Marsh spells', '', HEADER, MOTH, '', 'Ebb,lots,Fire,few', ' moth  LIGHT ,1'].join('\n');
    const { said, handedBack } = await read(text);
    expect(said).toEqual([
      'skipped 1: mp cannot be read: Row 6: “lots” is not a whole number of 0 or more in plain digits, such as 3',
      'skipped 1: A name is repeated: Row 7: “moth LIGHT” is in row 4 too',
    ]);
    expect(handedBack).toContain('stars cannot be read: “few”');
  });

  it.each([
    ['a row of totals', `${CLEAN}\nTotal,5,,4`, /totals: Row 4/, 2],
    ['a cell with no heading', `${CLEAN} Salt, mostly.`, /no heading.*Row 3: “mostly.” in column G/, 1],
    ['an open quotation mark', `${CLEAN}\nEbb,1,Fire,,,"Out\nFlow,2`, /not closed: Row 4/, 3],
  ])('skips %s and reads the rest', async (_, text, problem, created) => {
    expect(await read(text)).toMatchObject({
      said: [expect.stringMatching(problem)],
      counts: { created, skipped: 1 },
      clean: false,
    });
  });

  it.each([
    ['a doubled column', 'name,mp,MP\nEbb,1,2', { mp: 1, description: 'MP: 2' }],
    ['no name column', 'mp,Incantation\n3,Ebb', { name: 'Ebb', mp: 3 }],
    ['no header', BRINE, { name: 'Brine Whip', mp: 3, school: 'water', stars: 4, description: 'It stings.' }],
    ['a broken quotation in the title', `"Marsh spells\nname\nEbb`, { name: 'Ebb' }],
  ])('is read with %s', async (_, text, spell) => {
    expect((await read(text)).spells).toMatchObject([spell]);
  });

  it.each([
    ['nothing in it', '', 'holds no spells'],
    ['an endless row', `name\n${'a,'.repeat(251)}`, 'Row 2 goes past 250 columns'],
    ['too many empty rows', `name${'\n'.repeat(10_000)}Ebb`, 'at most 10000 rows'],
    ['too many spells', `name${'\nEbb'.repeat(3001)}`, 'at most 3000 spells'],
  ])('is refused with %s', async (_, text, problem) => {
    await expect(read(text)).rejects.toThrow(problem);
  });
});

describe('any file', () => {
  it('is read as its byte-order mark says', async () => {
    const little = Buffer.from('\ufeffname\tmp\nFée\t2', 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16()])
      expect(await read(bytes, 'a.txt')).toMatchObject({ clean: true, spells: [{ name: 'Fée', mp: 2 }] });
  });

  it('that is not UTF-8 is not guessed at, and shows its names in each encoding', async () => {
    const bytes = Buffer.from('name\nEbb\nF\xe9e\x92s Ring', 'latin1');
    const { question, spells, clean } = await read(bytes);
    expect([spells, clean]).toEqual([[], false]);
    expect(question.options.slice(0, 4).map(({ description }) => description)).toEqual([
      'Fée’s Ring',
      'FÈeís Ring',
      'Fée’s Ring',
      'Fйe’s Ring',
    ]);
    const chosen = await read(bytes, 'a.csv', { choices: { encoding: 'windows-1252' } });
    expect(chosen.spells).toMatchObject([{ name: 'Ebb' }, { name: 'Fée’s Ring' }]);
  });

  it.each([
    ['UTF-16 with no mark', 'a.txt', Buffer.from('name\nEbb', 'utf16le'), 'CSV UTF-8'],
    [
      'marked as UTF-8, but not',
      'a.csv',
      Buffer.from('\xef\xbb\xbfname\nFée', 'latin1'),
      'mixes two encodings',
    ],
    ['nothing but commas', 'a.csv', ','.repeat(2_000_000), 'at most a million cells'],
    ['one endless row', 'a.csv', `name${','.repeat(2_000_000)}x`, 'at most a million cells'],
    ['an old workbook', 'a.xls', Buffer.from('PK'), 'end in .csv'],
    ['over 10 MB', 'a.csv', new Uint8Array(10 * 2 ** 20 + 1), 'larger than 10 MB'],
    [
      'over 48 MB unpacked',
      'a.csv.gz',
      gzipSync(new Uint8Array(48 * 2 ** 20 + 1), { level: 1 }),
      'larger than 48 MB',
    ],
    ['a damaged archive', 'a.csv.gz', Buffer.from('name'), 'damaged'],
  ])('is refused when it is %s', async (_, filename, bytes, problem) => {
    await expect(read(bytes, filename)).rejects.toThrow(problem);
  });
});
