import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

// Everyone is a Mage on the house sheet: 40 HP, 23 MP, P 5, S 3, Spellcasting +10, proficiency 5, Defense 10.
test('four players and three NPCs fight five rounds', async () => {
  const table = await openTable();
  const { gm, ann, bo, cy, di } = table;
  const players = { Ann: ann, Bo: bo, Cy: cy, Di: di };
  for (const [name, seat] of Object.entries(players)) await seat.type(`/character create name:${name}`);
  await gm.type('/character set field:facet-focus value:1 as:Cy');
  for (const spell of ['Ruby Ward', 'Sapphire Ward', 'Bless'])
    await gm.type(`/gm grant character:Di spell:${spell}`);

  const tracker = await gm.type('/encounter start');
  table.dice(19, 15, 13, 9);
  for (const seat of Object.values(players)) await seat.press('Join', tracker);
  table.dice(17, 11, 7);
  await gm.type('/gm npc name:Cultist count:3');
  await gm.type('/gm grant character:Cultist 1 spell:Sunbeam');
  const squares = { Ann: 'B2', Bo: 'A2', Cy: 'C4', Di: 'D2' };
  for (const [name, seat] of Object.entries(players))
    await seat.type(`/encounter move square:${squares[name as keyof typeof squares]}`);
  for (const [index, square] of ['L2', 'H8', 'I8'].entries())
    await gm.type(`/encounter move square:${square} as:Cultist ${index + 1}`);

  const newest = () => gm.sees.findLast(({ buttons }) => buttons.includes('Join')) ?? tracker;
  const board = () => newest().text;
  /** A combatant's lines on the tracker. */
  const row = (name: string) =>
    board()
      .split(/\n(?=.{0,3}[🔵🔴])/u)
      .find((lines) => /[🔵🔴]/u.test(lines) && new RegExp(`\\d ${name}( ·|\\n)`).test(lines));
  const next = (seat = gm) => seat.press('Next turn', newest());
  const until = async (round: number, name: string) => {
    for (let left = 8; left; left--) {
      const reply = await next();
      if (board().includes(`Round ${round}: ${name}’s turn`)) return reply;
    }
    throw new Error(`${name} got no turn in round ${round}.`);
  };
  expect(board()).toMatch(/19 Ann.*17 Cultist 1.*15 Bo.*13 Cy.*11 Cultist 2.*9 Di.*7 Cultist 3/s);

  // Round 1: Ann's Fireball hits. Bo is 11 squares from Cultist 1 and cannot counter; Ann is 10 away and does.
  expect((await next()).pings).toEqual([ann.id]);
  const fireball = await ann.type('/cast spell:Fireball target:Cultist 2');
  table.dice(5, 1, 2, 3, 4);
  await gm.press('Pass', fireball);
  expect(table.current(fireball).text).toMatch(/Cultist 2 takes 15/);
  expect(row('Cultist 2')).toContain('wounded');
  await next(ann);
  const sunbeam = await gm.type('/cast spell:Sunbeam target:Bo as:Cultist 1');
  expect(row('Cultist 1')).toContain('Sunbeam');
  const tooFar = await bo.type('/counterspell');
  expect(tooFar).toMatchObject({ private: true, text: expect.stringMatching(/10 squares.*11/) });
  table.dice(10, 10);
  await ann.type('/counterspell extra:1');
  expect(table.current(sunbeam)).toMatchObject({
    text: expect.stringMatching(/countered/),
    buttons: ['Undo'],
  });
  expect(row('Ann')).toContain('MP 13/23');
  // Above a map, MP is shown once some is spent.
  expect(row('Bo')).toMatch(/HP 40\/40$/);

  // Bo and Cy read Heal from their books. Damage breaks off Bo's, and Cy's facet ignores it.
  await until(1, 'Bo');
  const bosHeal = await bo.type('/cast spell:Heal target:Ann');
  await next(bo);
  await cy.type('/cast spell:Heal target:Cy');
  await next(cy);
  await gm.type('/gm damage character:Bo amount:4');
  expect(table.current(bosHeal)).toMatchObject({
    text: expect.stringMatching(/interrupted/),
    buttons: ['Undo'],
  });
  expect(row('Bo')).toMatch(/HP 36\/40 · MP 21\/23/);
  const atCy = await gm.type('/cast spell:Fireball target:Cy as:Cultist 2');
  table.dice(20, 4, 4, 4, 4);
  await table.advance(20);
  expect(table.current(atCy).text).toMatch(/Cy takes 21.*Cy ignores/s);
  expect(row('Cy')).toMatch(/HP 19\/40.*casting Heal/s);

  // Di misses, fills her three cooldown slots, and can then cast nothing.
  await until(1, 'Di');
  table.dice(4);
  await gm.press('Pass', await di.type('/cast spell:Fireball target:Cultist 3'));
  for (const spell of ['Mage Armor', 'Ruby Ward', 'Sapphire Ward'])
    await gm.press('Pass', await di.type(`/cast spell:${spell}`));
  for (const spell of ['Bless', 'Fireball target:Cultist 3'])
    expect(await di.type(`/cast spell:${spell}`)).toMatchObject({
      private: true,
      text: expect.stringMatching(/slots are full/),
    });
  expect(row('Cultist 3')).toContain('unhurt');
  expect(row('Di')).toContain('MP 14/23');

  // Round 2: the bot restarts between two turns, and Cy's Heal still lands as Cy's begins.
  await until(2, 'Bo');
  const before = board();
  await table.restart(300);
  expect(board()).toBe(before);
  table.dice(3, 5);
  expect((await next(bo)).pings).toEqual([cy.id]);
  expect(row('Cy')).toContain('HP 32/40');

  // Round 3: Ann overcasts from 1 MP to −2, and Torpor slows all within 6 squares for 1 + 2 rounds.
  await until(2, 'Cultist 3');
  await until(3, 'Ann');
  await ann.type('/spend amount:12');
  await ann.type('/cast spell:Fireball target:Cultist 2');
  table.dice(7, 5, 1);
  const overcast = await ann.press('Overcast');
  expect(row('Ann')).toMatch(/HP 38\/40 · MP −2\/23/);
  const slowed = () =>
    [...Object.keys(players), 'Cultist 1', 'Cultist 2', 'Cultist 3'].filter((name) =>
      row(name)?.includes('slowed'),
    );
  expect(slowed()).toEqual(['Ann', 'Bo', 'Cy', 'Di', 'Cultist 2']);
  table.dice(15, 5, 5, 5, 5);
  await gm.press('Resolve', await gm.press('More', overcast));
  expect(row('Cultist 2')).toContain('down');
  await until(3, 'Cy');
  expect((await next(cy)).pings).toEqual([di.id]);
  table.dice(2);
  await gm.press('Pass', await di.type('/cast spell:Bless'));
  expect(row('Di')).toContain('slowed (3) · Mage Armor (8) · 5 more');
  expect((await di.press('Details')).text).toMatch(/Di · D2.*\n.*\n.*Bless \([^)]*\) \(10\)/);

  // Round 4: Cultist 1's Sunbeam begins again, and lands in round 5 for 5d10 + 8.
  await until(4, 'Cultist 1');
  await gm.type('/cast spell:Sunbeam target:Bo as:Cultist 1');
  await until(5, 'Ann');
  expect(row('Bo')).toMatch(/HP 36\/40.*slowed \(1\)/s);
  table.dice(1, 2, 3, 4, 5);
  await next(ann);
  expect(row('Bo')).toContain('HP 13/40');
  await until(5, 'Cultist 3');
  const last = newest();
  const details = await gm.press('Details', last);
  expect(details.text).toMatch(/Cultist 1 · L2 · .*\n.*[▰▱]{6} HP 40\/40 · [▰▱]{6} MP 11\/23/);

  await gm.type('/encounter end');
  expect(table.current(last)).toMatchObject({ buttons: ['What has happened'], files: [] });
  expect(table.diceLeft).toEqual([]);
  expect((await ann.type('/rest length:long')).text).toContain('MP 23/23');
});
