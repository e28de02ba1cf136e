import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/backup.js';
import { withRawDatabase } from '../store/released-database.js';
import { quiet } from '../store/rows.js';
import { scratchFolder } from '../support/database.js';
import { openTable } from '../support/table.js';

async function whileStopped(table, work) {
  await table.stop();
  const result = await withRawDatabase(table.databaseUrl, ({ client }) => work(client));
  await table.start();
  return result;
}

async function fight() {
  const table = await openTable();
  table.expectError(/Set aside a record/);
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  await table.gm.type('/gm npc name:Ogre join:false');
  await table.gm.type('/encounter start party:true');
  await table.gm.type('/encounter next');
  return table;
}

test('a truncated character costs only that character, is kept, and comes back once mended', async () => {
  const table = await fight();
  const { gm, ann, bo } = table;
  await bo.type('/cast spell:Fireball target:the door');
  const lostEnd = await whileStopped(table, async (client) => {
    const { data } = await client.character.findFirst({ where: { name: 'Bo' } });
    await client.character.updateMany({ where: { name: 'Bo' }, data: { data: data.slice(0, 100) } });
    return data.slice(100);
  });

  expect((await ann.type('/spend amount:1')).allText).toMatch(/^(?![^]*could not be read)[^]*22\/23/);
  await table.advance(60);
  expect(table.logs.filter(({ level }) => level === 50)).toMatchObject([
    { campaignId: table.server.id, kind: 'character', recordId: expect.stringMatching(/^tk/) },
  ]);
  const told = (await gm.type('/encounter next')).shown.find(({ text }) =>
    text.includes('could not be read'),
  );
  expect(told).toMatchObject({ private: true, text: expect.stringContaining('The character Bo') });
  expect((await gm.type('/encounter show')).allText).not.toMatch(/Bo\b|could not be read/);
  expect((await bo.type('/character show')).allText).toContain('The character Bo');
  expect(bo.sees.at(-1).buttons).not.toContain('Recover');
  expect((await gm.press('Recover', told)).text).toContain('still damaged');

  const file = join(await scratchFolder(), 'backup.jsonl.gz');
  await backUp(table.databaseUrl, file, quiet);
  expect(gunzipSync(await readFile(file)).toString()).toMatch(/"kind":"setAside".*Spellbook/);

  await whileStopped(table, async (client) => {
    const kept = JSON.parse((await client.record.findFirst({ where: { kind: 'setAside' } })).data);
    const data = JSON.stringify({ ...kept, data: kept.data + lostEnd });
    await client.record.updateMany({ where: { kind: 'setAside' }, data: { data } });
  });
  expect((await gm.type('/campaign recover')).text).toContain('1 record recovered');
  expect((await bo.type('/character show name:Bo')).text).toContain('Spellbook');
});

test('with a record of every kind and every history entry damaged, play and erasure go on', async () => {
  const table = await fight();
  const { gm, ann, bo } = table;
  await gm.type('/settings set setting:cooldown-slots value:4');
  await gm.type('/homebrew import file:s.csv', { 's.csv': 'name,mp\nCinder,2\n' });
  await gm.type('/gm grant character:Ann spell:Cinder');
  await gm.type('/drop tome spell:Cinder');
  await ann.type('/cast spell:Fireball target:the door');
  await whileStopped(table, async (client) => {
    await client.$executeRaw`UPDATE "Record" SET "data" = substr("data", 1, 30)`;
    await client.$executeRaw`UPDATE "Spell" SET "data" = ''`;
    await client.$executeRaw`UPDATE "Entry" SET "body" = '{"version":2'`;
    await client.character.updateMany({ where: { name: 'Bo' }, data: { data: '{' } });
  });

  await bo.type('/data erase');
  await bo.press('Erase for good');
  const kept = (await gm.type('/campaign show')).text;
  expect(kept).toContain('A record of the kind encounter');
  expect(kept).not.toContain('The character Bo');
  await ann.type('/character use name:Ann');
  expect((await ann.type('/character show')).text).toContain('Ann');
  expect((await ann.type('/spell list mine:true')).text).toContain('Fireball');
  expect((await gm.type('/encounter start party:true')).allText).toContain('Ann');
  expect((await gm.type('/log')).text).toContain('Ann');
  expect((await gm.type('/undo action:1')).text).toContain('nothing that can be taken back');

  await gm.type('/campaign recover discard:true');
  await gm.press('Delete for good');
  expect((await gm.type('/campaign show')).text).not.toContain('Set aside');
});
