import { openTable } from '../support/table.js';

/** Four rooms in a row, and a fifth to the south behind a secret door at K5. */
const PLAN = [
  '#################',
  '#...#...#...#...#',
  '#...+...+...+...#',
  '#...#...#...#...#',
  '#################',
  '#########...#####',
  '#########...#####',
  '#########...#####',
  '#################',
].join('\n');

/** Four players, and the saved place Barrow, which the GM has prepared from the workbench. */
export async function prepareBarrow() {
  const table = await openTable();
  const { gm, ann, bo, cy, di } = table;
  await ann.type('/character create name:Ann');
  await bo.type('/character create name:Bo template:fighter');
  await cy.type('/character create name:Cy template:fighter');
  await di.type('/character create name:Di template:fighter');

  await gm.type('/encounter edit name:Barrow');
  await gm.press('Map and fog');
  await gm.press('Draw a map');
  await gm.submit({ Plan: PLAN, Name: 'Barrow' });
  await gm.press('Map and fog');
  await gm.press('Add fog');
  await gm.press('Party start');
  await gm.pick('C3');
  for (const [Creature, Squares] of [
    ['Goblin', 'H2, H4'],
    ['Wolf', 'P3'],
  ] as const) {
    await gm.press('Add a creature');
    await gm.press('Type a name');
    await gm.submit({ Creature, Squares });
  }
  await gm.press('Key');
  const key = async (fields: Record<string, string>, ...picks: string[]) => {
    await gm.press('Key a square');
    await gm.submit(fields);
    for (const pick of picks) await gm.pick(pick);
    return gm.press('The whole key');
  };
  await key({ Square: 'I3', Text: 'The floor gives way.', Note: 'The goblins dug it.', Trap: 'damage 1d6' });
  await key({ Square: 'K5' }, 'A secret door that fills the square', 'Hidden until a search reaches 12');
  await key({ Square: 'K6', Text: 'A shrine, thick with dust.' });
  await key({ Square: 'J8' }, 'A leyline of 40 MP');
  const keyPage = await key(
    { Square: 'L8', Treasure: 'Tome of Eggshell' },
    'Hidden until a search reaches 10',
  );
  const bench = await gm.press('Back');
  return { table, gm, ann, bo, cy, di, keyPage, bench };
}
