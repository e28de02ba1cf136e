import { expect, test } from 'vitest';
import { openTable, type TableSeat } from '../support/table.js';

const DAY = 86_400;

/** Four players and a GM who fight, share loot, shop and grow, on three days. */
async function threeEvenings() {
  const table = await openTable({ seed: 7 });
  const { gm, ann, bo, cy } = table;
  const di = table.join('di');
  const run = async (seat: TableSeat, ...lines: string[]) => {
    for (const line of lines) {
      const reply = await (line.startsWith('/') ? seat.type(line) : seat.press(line));
      expect(reply.refused, `${line}: ${reply.text}`).toBe(false);
    }
  };
  /** Everyone trades blows for some rounds, and then the GM's `blows` decide it. */
  const fight = async (foes: string[], rounds: number, ...blows: string[]) => {
    await run(gm, '/encounter start party:true', ...foes.map((foe) => `/gm npc ${foe}`));
    for (let round = 1; round <= rounds; round++) {
      const begins = `Round ${round} begins`;
      let reply = await gm.type('/encounter next');
      while (round > 1 && !reply.text.includes(begins)) reply = await gm.type('/encounter next');
      for (const seat of [ann, bo, cy, di]) await run(seat, '/check stat:Lore', '/roll dice:2d6');
    }
    await run(gm, ...blows, '/encounter end');
  };
  const slay = (names: string) => `/gm damage character:${names} amount:500`;

  await run(ann, '/character create name:Ann');
  for (const [seat, name] of [
    [bo, 'Bo'],
    [cy, 'Cy'],
    [di, 'Di'],
  ] as const)
    await run(seat, `/character create name:${name} template:Commoner`);
  await fight(['name:Wolf count:3'], 3, slay('Wolf 1, Wolf 2, Wolf 3'), slay('Bo'));
  await run(
    gm,
    '/gm heal character:Bo amount:500',
    '/drop item name:202 gp',
    'Split',
    '/gm award amount:100',
  );
  await run(gm, '/drop tome spell:Mind Spike price:50 minimum:1');
  await run(ann, 'Buy', 'Study Tome of Mind Spike');
  await table.advance(DAY);

  await fight(
    ['name:Ogre', 'name:Lurker hidden:true'],
    2,
    slay('Lurker'),
    '/gm effect character:Lurker effect:dead',
  );
  await run(gm, '/drop item name:Cursed Crown to:Lurker', '/drop item name:Wrong Key to:Bo', '/undo', 'Undo');
  await run(ann, '/character set field:mp value:1');
  table.dice(9, 1);
  await run(ann, '/cast spell:Fireball target:the door overcast:true');
  await run(gm, '/gm award amount:200', '/gm award amount:50', '/gm award what:level');
  await table.advance(DAY);

  await fight(['name:Grolm'], 2, '/gm effect character:Di effect:dead', slay('Grolm'));
  await run(gm, '/drop loot character:Di', 'Split');
  const files = (await gm.type('/log hours:72')).files;
  return files.map(({ data }) => Buffer.from(data).toString());
}

test('three evenings are a page of story, and the full log is the second file', async () => {
  const [story, log] = await threeEvenings();
  expect(story.split('\n').filter((line) => line.startsWith('## '))).toHaveLength(3);
  expect(story.split('\n').filter((line) => line.startsWith('- '))).toEqual([
    '- ⚔️ Fought 3 Wolves, and won in 3 rounds. Bo went down.',
    '- 👋 New: Ann (Mage); Bo, Cy and Di (Commoner).',
    '- 💰 Treasure: Ann (51 gold pieces, Tome of Mind Spike); Bo (51 gold pieces); Cy and Di (50 gold pieces each).',
    '- 📖 Spells learned: Ann (Mind Spike).',
    '- 🏆 Awards: Ann, Bo, Cy and Di (100 XP each).',
    '- ⚔️ Fought Ogre. It ended after 2 rounds with Ogre still standing.',
    '- 💥 **Ann** had a mishap: Feeble.',
    '- 🏆 Awards: Ann, Bo, Cy and Di (250 XP each).',
    '- ⭐ Levels: Ann, Bo, Cy and Di (level 7).',
    '- ⚔️ Fought Grolm, and won in 2 rounds.',
    '- 💀 **Di** died.',
    '- 💰 Treasure: Ann and Bo (17 gold pieces each); Cy (16 gold pieces).',
  ]);
  expect(log).toContain('**Ann** buys the **Tome of Mind Spike** for 50 gold pieces');
  expect(story + log).not.toMatch(/Lurker|Cursed Crown|Wrong Key/);
});
