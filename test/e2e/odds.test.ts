import { describe, expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const percentsIn = (text) => [...text.matchAll(/([\d.]+)%/g)].map(([, figure]) => Number(figure));
const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const TOTALS = { '1d20': faces(20), '2d6': faces(6).flatMap((a) => faces(6).map((b) => a + b)) };

function bruteForce(totals, lead) {
  const wins = totals.flatMap((mine) => totals.filter((theirs) => mine + lead > theirs));
  return (100 * wins.length) / totals.length ** 2;
}

async function duel() {
  const table = await openTable();
  await table.ann.type('/character create name:Ann');
  await table.bo.type('/character create name:Bo');
  return table;
}

describe('/odds dice', () => {
  test('is exact and private, and knows P, S and L', async () => {
    const { ann } = await duel();
    const reply = await ann.type('/odds dice dice:1d20+P target:16');
    expect(reply.private).toBe(true);
    expect(percentsIn(reply.text)).toEqual([50, 5, 55]);
    expect((await ann.type('/odds dice dice:2d20kh1 target:20')).text).toContain('39 in 400');
  });

  test.each(['1000d1000000kh500', 'banana'])('refuses %s', async (dice) => {
    const { ann } = await openTable();
    const reply = await ann.type(`/odds dice dice:${dice} target:5`);
    expect([reply.private, percentsIn(reply.text)]).toEqual([true, []]);
  });
});

describe('counterspell odds', () => {
  test.each([
    ['1d20', 10],
    ['1d20', 17],
    ['2d6', 12],
  ])('match brute force with %s against Spellcasting %i, in the menu too', async (dice, skill) => {
    const { gm, ann, bo } = await duel();
    await gm.type(`/settings set setting:check-dice value:${dice}`);
    await ann.type(`/character set field:spellcasting value:${skill}`);
    await ann.type('/cast spell:Fireball target:Bo');
    const told = percentsIn((await bo.type('/odds counterspell')).text);
    expect(told.length).toBeGreaterThan(10);
    for (const [extra, chance] of told.entries())
      expect(Math.abs(chance - bruteForce(TOTALS[dice], 10 - skill + extra))).toBeLessThan(0.051);
    expect(percentsIn((await bo.press('Bid more')).options.join())).toEqual(
      [0, 1, 2, 3, 4, 5, 7, 10, 15, 20].map((extra) => told[extra]),
    );
  });

  test('are 47.5% between equals', async () => {
    const { bo } = await duel();
    expect(percentsIn((await bo.type('/odds counterspell against:Ann')).text)[0]).toBe(47.5);
  });

  test('are those of whoever would counter, also while the player runs the NPC that has the turn', async () => {
    const { gm, bo } = await duel();
    await gm.type('/encounter start party:true');
    await gm.type('/gm npc name:Wolf');
    await gm.type('/encounter initiative character:Wolf value:30');
    await gm.type(`/gm assign character:Wolf player:${bo.id}`);
    await gm.type('/drop item name:Opal mp:9 to:Bo');
    await gm.type('/encounter next');
    expect((await bo.type('/odds counterspell against:Ann')).text).toContain('Bo against Ann');
    expect((await bo.suggest('/counterspell item:'))[0]?.name).toContain('Opal');
  });

  test('say when the character could not counter at all', async () => {
    const { ann, bo } = await duel();
    await ann.type('/cast spell:Fireball target:Bo');
    await bo.type('/character set field:mp value:1');
    expect((await bo.type('/odds counterspell')).text).toMatch(/has 1\b/);
  });

  test('are the same for a player whatever an NPC’s figures, and true for a GM', async () => {
    const { gm, bo } = await duel();
    await gm.type('/gm npc name:Lich template:mage');
    await gm.type('/cast spell:Fireball target:Bo as:Lich');
    const lines = ['counterspell', 'counterspell against:Lich', 'counterspell as:Lich', 'overcast as:Lich'];
    const learn = async () => {
      const seen = [(await bo.press('Bid more')).options];
      for (const line of [...lines, 'dice dice:P target:9 as:Lich'])
        seen.push((await bo.type(`/odds ${line}`)).text);
      return seen;
    };
    const before = await learn();
    for (const field of ['spellcasting', 'reason', 'mp'])
      await gm.type(`/character set field:${field} value:15 as:Lich`);
    expect(await learn()).toEqual(before);
    const truth = await gm.type('/odds counterspell as:Bo');
    expect([truth.private, percentsIn(truth.text)[0]]).toEqual([true, bruteForce(faces(20), -5)]);
  });
});

test('overcast odds give the damage and the risk, as the question does', async () => {
  const { gm, ann } = await duel();
  await gm.type('/homebrew import file:a.csv', { 'a.csv': 'name,mp\nNova,30' });
  await gm.type('/gm grant character:Ann spell:Nova');
  for (const line of ['/odds overcast spell:Nova', '/cast spell:Nova']) {
    const { text } = await ann.type(line);
    expect(percentsIn(text)).toEqual([40, 4]);
    expect(text).toMatch(/40\D+33/);
  }
  expect(percentsIn((await ann.type('/odds overcast spell:Fireball')).text)).toEqual([]);
});
