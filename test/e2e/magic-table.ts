import type { PresetName } from '../../src/rules/model/settings.js';
import { openTable } from '../support/table.js';

/** Ann and Bo are default Mages, and a Goblin is in plain sight. `sheet` is the message that made Ann. */
export async function openMagicTable(preset: PresetName = 'blended') {
  const table = await openTable();
  const { gm, ann, bo } = table;
  if (preset !== 'blended') await gm.type(`/settings preset name:${preset}`);
  const sheet = await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo');
  await gm.type('/gm npc name:Goblin');
  await gm.type('/gm reveal character:Goblin');
  return { table, gm, ann, bo, sheet };
}
