import { expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { read } from './files.js';

const HEADER = ['Name', 'MP', 'Damage'];
const LEDGER = Array(11_000).fill(Array(15).fill(7));
const farRow = (row) =>
  `<row r="1"><c r="A1" t="str"><v>Name</v></c></row><row r="${row}"><c r="A${row}"><v>1</v></c></row>`;

test('a clean workbook is read like a clean CSV file', async () => {
  const plan = await read(workbook({ Spells: [['Marsh spells'], HEADER, ['Ebb', 2, '2d6+S']] }), 'a.XLSX');
  expect(plan).toMatchObject({ clean: true, spells: [{ name: 'Ebb', mp: 2, effects: [{ dice: '2d6+S' }] }] });
});

test('sheets with the same headings are read together, and the GM can pick another', async () => {
  const book = workbook({
    Notes: [['Ask first']],
    Low: [HEADER, ['Ebb', 2]],
    High: [HEADER, ['Flow', 'lots'], ['Neap', 9]],
  });
  const plan = await read(book, 'a.xlsx');
  expect(plan.spells).toMatchObject([{ name: 'Ebb' }, { name: 'Neap' }]);
  expect(plan.said).toEqual([
    'changed 1: Other sheets are not read: Notes',
    expect.stringContaining('High, row 2'),
  ]);
  expect((await read(book, 'a.xlsx', { choices: { sheet: '1' } })).spells).toMatchObject([{ name: 'Ebb' }]);
});

test('errors, formulas with no value and dates skip their rows, and say so', async () => {
  const rows = [
    HEADER,
    ['Ebb', { error: '#N/A', formula: 'NA()' }],
    ['Flow', { formula: '1+1' }],
    ['Neap', 2, { value: 43_471, format: 2 }],
    ['Tide', { value: 55.00000000000001, formula: '50*1.1', format: 3 }],
  ];
  const plan = await read(workbook({ A: rows }), 'a.xlsx');
  expect(plan).toMatchObject({ clean: false, spells: [{ name: 'Tide', mp: 55 }] });
  expect(plan.said).toEqual([
    'skipped 1: A cell holds a spreadsheet’s error: Row 2: MP is “#N/A”',
    expect.stringMatching(/^skipped 1: A formula has no stored value.*: Row 3: MP$/),
    expect.stringMatching(/^skipped 1: A spreadsheet has made a date.*: Row 4: Damage is “6 Jan 2019”$/),
  ]);
});

test('a merged cell holds for each of its rows, and a number keeps the unit that it is shown with', async () => {
  const rows = [
    ['Name', 'MP', 'Level', 'Range'],
    ['Ebb', 1, 3, { value: 30, format: 1 }],
    ['Flow', 1],
    ['Neap', 1],
  ];
  expect((await read(workbook({ A: rows }, { merges: ['C2:C3'] }), 'a.xlsx')).spells).toMatchObject([
    { level: 3, range: 6 },
    { level: 3 },
    { level: 0 },
  ]);
});

test('a chart’s tab, a hidden sheet and a long unrelated sheet do not stand in the way', async () => {
  const sheets = {
    Old: [HEADER, ['Ebb', 1]],
    Ledger: LEDGER,
    Log: LEDGER.map(() => [1]),
    New: [HEADER, ['Flow', 2]],
  };
  const book = workbook(sheets, { hidden: ['Old'], charts: ['Costs'] });
  const plan = await read(book, 'a.xlsx');
  expect(plan.spells).toMatchObject([{ name: 'Flow' }]);
  expect(plan.said).toEqual([
    'changed 2: A sheet is too large to read: Ledger; Log',
    'changed 1: A hidden sheet is not read: Old',
  ]);
  expect((await read(book, 'a.xlsx', { choices: { sheet: '0' } })).spells).toMatchObject([{ name: 'Ebb' }]);
});

test.each([
  ['is not one', Buffer.from('PK'), 'cannot be opened'],
  [
    'has a cell far below',
    workbook({ A: '<row r="999999999"><c r="A999999999"><v>1</v></c></row>' }),
    '10000 rows',
  ],
  ['has only an empty row far below', workbook({ A: '<row r="999999999"/>' }), 'holds no spells'],
  ['has an endless cell', workbook({ A: [['a'.repeat(200_000)]] }), 'at most 32767 characters'],
  ['has too many rows over its sheets', workbook({ A: farRow(6000), B: farRow(6000) }), '10000 rows'],
  ['has only a hidden sheet', workbook({ A: [HEADER, ['Ebb']] }, { hidden: ['A'] }), 'Unhide'],
  ['has too many cells', workbook({ Notes: [['Ask']], A: LEDGER }), '“A” is past the limit for a workbook'],
  [
    'has a cell far to the right',
    workbook({ A: '<row r="1"><c r="XFD1"><v>1</v></c></row>' }),
    '250 columns',
  ],
])('a workbook that %s is refused', async (_, bytes, problem) => {
  await expect(read(bytes, 'a.xlsx')).rejects.toThrow(problem);
});
