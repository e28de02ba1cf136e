import { expect, test } from 'vitest';
import { withRawDatabase } from '../store/released-database.js';
import { openTable } from '../support/table.js';

test.each(['map', 'mapState', 'scene'])('S7: a damaged %s record does not drop the fog', async (kind) => {
  const table = await openTable();
  const { gm, ann } = table;
  table.expectError(/Set aside a record/);
  await ann.type('/character create name:Ann');
  await gm.type('/map draw name:Crypt fog:true');
  await gm.submit({ plan: '..#..\n..#..' });
  await gm.type('/encounter start party:true');
  await gm.type('/encounter move square:A1 as:Ann');
  await gm.type('/gm npc name:Ghoul squares:E1');

  await table.stop();
  await withRawDatabase(table.databaseUrl, async ({ client }) => {
    const { data } = await client.record.findFirstOrThrow({ where: { kind } });
    await client.record.updateMany({ where: { kind }, data: { data: data.slice(0, -5) } });
  });
  await table.start();

  await ann.type('/encounter move square:B2');
  expect((await ann.type('/encounter show')).allText).not.toContain('Ghoul');
  await table.stop();
  await table.start();
  await ann.type('/encounter move square:B1');
  expect((await ann.type('/encounter show')).allText).not.toContain('Ghoul');
  await gm.type('/map fog state:off');
  expect((await ann.type('/encounter show')).allText).toContain('Ghoul');
});
