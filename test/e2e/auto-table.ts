import { openTable, type Table } from '../support/table.js';

/** Ann, a mage, and Bo, a fighter, go after `enemies`, who have been made but have yet to take a turn. */
export async function skirmishAt(table: Table, ...enemies: string[]) {
  const { gm, ann, bo } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo template:fighter');
  await gm.type('/encounter start party:true');
  for (const [name, square, value] of [
    ['Ann', 'B2', -1],
    ['Bo', 'C2', -2],
  ]) {
    await gm.type(`/encounter move square:${square} as:${name}`);
    await gm.type(`/encounter initiative character:${name} value:${value}`);
  }
  for (const [index, enemy] of enemies.entries()) {
    await gm.type(`/gm npc name:${enemy}`);
    await gm.type(`/encounter initiative character:${enemy.replace(/ [\w-]+:.*/, '')} value:${20 - index}`);
  }
  const channel = () => gm.sees.filter((each) => !each.private);
  return {
    table,
    gm,
    ann,
    bo,
    channel,
    last: () => channel().at(-1)!,
    tracker: () => channel().findLast(({ buttons }) => buttons.includes('Join'))!,
    /** As the tracker's title has it. */
    turn: () =>
      /Round \d+: .*(?=’s turn)/.exec(
        channel().findLast(({ buttons }) => buttons.includes('Join'))!.text,
      )?.[0],
  };
}

export const openSkirmish = async (...enemies: string[]) => skirmishAt(await openTable(), ...enemies);
