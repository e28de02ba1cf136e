import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

test('a list too large for the interaction’s limit is gzipped', async () => {
  const { gm } = await openTable();
  const [whole] = (await gm.type('/homebrew export starters:true')).files;
  gm.member.fileSizeLimit = whole.data.length - 1;

  const [packed] = (await gm.type('/homebrew export starters:true')).files;
  expect(packed.name).toBe('spells.csv.gz');
  expect(gunzipSync(packed.data).equals(whole.data)).toBe(true);
});

test('a file that cannot fit is named, with the limit', async () => {
  const { gm, ann } = await openTable();
  await ann.type('/character create name:Ann');
  gm.member.fileSizeLimit = 105;

  const reply = await gm.type('/campaign export');
  expect(reply.files).toEqual([]);
  expect(reply.text).toMatch(/campaign\.gz is not attached: Discord takes files of up to 0\.0001 MB here/);
});
