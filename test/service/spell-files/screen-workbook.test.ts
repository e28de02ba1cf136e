import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { screenWorkbook } from '../../../src/service/imports/workbook-screen.js';
import { workbook } from '../../support/workbook.js';

const LEDGER = Array(3000).fill(Array(15).fill(7));
const screen = async (bytes, name = 'a.xlsx') => (await screenWorkbook({ name, bytes }))?.message;

/** One part, whose size in the archive's directory is `size`. */
function declaring(size, text = '<a/>') {
  const zip = Buffer.from(zipSync({ 'xl/sharedStrings.xml': strToU8(text) }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('an endless cell is found wherever it is', async () => {
  const endless = ['a'.repeat(200_000)];
  for (const sheets of [{ A: [endless] }, { A: [['Name']], B: [...LEDGER, endless] }])
    expect(await screen(workbook(sheets))).toBe('A cell can hold at most 32767 characters.');
});

test('a workbook that declares too much is refused unread', async () => {
  expect(await screen(declaring(49 * 2 ** 20))).toBe('Unpacked, that file is larger than 48 MB.');
});

test.each([
  ['a long sheet', workbook({ Ledger: LEDGER, Spells: [['Name'], ['Ebb']] })],
  ['the longest cells that Excel writes', workbook({ A: Array(4).fill(['&quot;'.repeat(32_766)]) })],
  ['a large picture', zipSync({ 'xl/media/image1.xml': new Uint8Array(300_000) })],
  ['a part whose size is in a ZIP64 field', declaring(0xffffffff)],
  ['what lies past a declared size', declaring(200_000, '<a/>'.repeat(200_000) + 'a'.repeat(500_000))],
  ['a damaged file', Buffer.from('PK')],
])('%s is left to the reader', async (_, bytes) => {
  expect(await screen(bytes)).toBeUndefined();
});
