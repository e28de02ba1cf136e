import { expect, test } from 'vitest';
import { workbook } from '../../support/workbook.js';
import { read } from './files.js';

const HEADER = ['Name', 'MP', 'Damage'];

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

test.each([
  ['is not one', Buffer.from('PK'), 'cannot be opened'],
  [
    'has a cell far below',
    workbook({ A: '<row r="999999999"><c r="A999999999"><v>1</v></c></row>' }),
    '10000 rows',
  ],
  ['has an empty row far below', workbook({ A: '<row r="999999999"/>' }), '10000 rows'],
  [
    'has a cell far to the right',
    workbook({ A: '<row r="1"><c r="XFD1"><v>1</v></c></row>' }),
    '100 columns',
  ],
])('a workbook that %s is refused', async (_, bytes, problem) => {
  await expect(read(bytes, 'a.xlsx')).rejects.toThrow(problem);
});
