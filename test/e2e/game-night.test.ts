import { expect, test } from 'vitest';
import { openTable } from '../support/table.js';

const WINDOW_BUTTONS = ['Counter', 'Bid more', 'Pass', 'More'];

async function openEvening() {
  const table = await openTable();
  await table.ann.type('/character create name:Mira');
  await table.bo.type('/character create name:Old Tom');
  return table;
}

test('a name makes a playable character, and a player may keep several', async () => {
  const { ann } = await openTable();
  const created = await ann.type('/character create name:Mira');
  expect(created.private).toBe(false);
  for (const part of ['Mira', 'MP 23/23', 'HP 40/40', 'Fireball', 'Heal', '▰'])
    expect(created.text).toContain(part);

  await ann.type('/character create name:Brother Ash template:priest primary-score:2');
  expect((await ann.type('/character show')).text).toMatch(/Brother Ash[^]*MP 11\/11/);
  await ann.type('/character use name:mira');
  await ann.type('/character set field:mp value:17');
  expect((await ann.type('/character show')).text).toMatch(/Mira[^]*MP 17\/23/);
});

test('a whole evening: cast, counter, overcast, rest, and learn from a tome', async () => {
  const table = await openEvening();
  const { gm, ann, bo } = table;

  const spells = await ann.suggest('/cast spell:');
  expect(spells.find(({ value }) => value === 'fireball')?.name).toMatch(/Fireball.*3 MP.*23/);

  const first = await ann.type('/cast spell:fireball target:Old Tom');
  expect(first.private).toBe(false);
  expect(first.buttons).toEqual(expect.arrayContaining(WINDOW_BUTTONS));
  for (const part of ['Mira', 'Fireball', 'Old Tom', '3 MP', 'MP 20/23']) expect(first.text).toContain(part);
  expect(JSON.stringify(first.message?.embeds)).toContain(`<t:${table.clock.now() / 1000 + 20}:R>`);

  // 7 + 10 + 3 ties with 10 + 10, so the spell lands: an attack of 15, then 4d8 + 5.
  const menu = await bo.press('Bid more');
  expect(menu.shown.find(({ options }) => options.length)?.private).toBe(true);
  table.dice(7, 10, 15, 1, 2, 3, 4);
  await bo.pick('+3');
  const landed = table.current(first);
  expect(landed.text).toMatch(/Old Tom.*7.*10.*3.*20/);
  expect(landed.text).toMatch(/Mira.*10.*10.*20/);
  for (const part of ['MP 17/23', '1, 2, 3, 4', 'HP 25/40']) expect(landed.text).toContain(part);
  expect(landed.buttons).toEqual([]);

  const second = await bo.type('/cast spell:Fireball target:Mira');
  table.dice(8, 10);
  expect((await ann.type('/counterspell extra:3')).allText).toContain('MP 14/23');
  expect(table.current(second).text).toMatch(/countered/i);
  expect(table.current(second).buttons).toEqual([]);

  table.dice(2, 3);
  expect((await ann.type('/cast spell:Heal target:@bo')).text).toMatch(/2, 3[^]*HP 35\/40/);

  await ann.type('/spend amount:11');
  const asked = await ann.type('/cast spell:Fireball target:the door');
  expect(asked).toMatchObject({
    private: true,
    buttons: ['Overcast', 'Long rest', 'Siphon Old Tom', 'Stop'],
  });
  expect(asked.text).toMatch(/2 damage[^]*40%/);
  table.dice(7, 7);
  const overcast = await ann.press('Overcast');
  expect(overcast.private).toBe(false);
  for (const part of [/MP [−-]2\/23/, /HP 38\/40/, /Stamina 0\/20/, /prone/i])
    expect(overcast.text).toMatch(part);

  const nap = await ann.type('/rest hours:3');
  expect(nap.private).toBe(false);
  expect(nap.text).toContain('MP 4/23');
  expect(nap.text).toMatch(/[−-]2/);
  const night = await gm.type('/rest length:long party:true');
  expect(night.text.match(/MP 23\/23/g)).toHaveLength(2);
  expect(night.text.match(/HP 40\/40/g)).toHaveLength(2);

  const drop = await gm.type('/drop tome spell:Mind Spike');
  expect(drop).toMatchObject({ private: false, buttons: ['Claim', 'Could I cast it?'] });
  await bo.press('Claim');
  expect(table.current(drop).text).toContain('Old Tom');
  expect(table.current(drop).buttons).toEqual(['Study Tome of Mind Spike']);
  expect((await ann.press('Claim', drop)).private).toBe(true);
  expect((await bo.type('/cast spell:Mind Spike')).private).toBe(true);
  expect((await bo.type('/tome study tome:Mind Spike')).text).toMatch(/3.*12.*15.*10/);

  const third = await bo.type('/cast spell:Mind Spike target:Mira');
  table.dice(6, 5);
  await ann.press('Pass');
  expect(table.current(third).text).toMatch(/MP 22\/23[^]*HP 26\/40/);
  expect(table.diceLeft).toEqual([]);

  expect((await ann.type('/log')).text).toContain('Mind Spike');
});

test('a window that nobody answers closes after 20 seconds', async () => {
  const table = await openEvening();
  const cast = await table.ann.type('/cast spell:Fireball target:Old Tom');
  await table.advance(19);
  expect(table.current(cast).buttons).toEqual(expect.arrayContaining(WINDOW_BUTTONS));
  table.dice(5, 8, 8, 8, 8);
  await table.advance(1);
  expect(table.current(cast).text).toContain('HP 3/40');
  expect(table.current(cast).buttons).toEqual([]);
  expect(JSON.stringify(table.current(cast).message?.embeds)).not.toContain(':R>');
});

test('opening the bids buys time, but not for someone who cannot counter', async () => {
  const table = await openEvening();
  const cast = await table.ann.type('/cast spell:Fireball target:Old Tom');
  const start = table.clock.now() / 1000;
  const shown = () => JSON.stringify(table.current(cast).message?.embeds);
  await table.ann.press('Bid more', cast);
  expect(shown()).toContain(`<t:${start + 20}:R>`);
  await table.bo.press('Bid more', cast);
  await table.bo.press('Bid more', cast);
  expect(shown()).toContain(`<t:${start + 40}:R>`);
});

test('Stop leaves the caster as they were, and tells nobody', async () => {
  const table = await openEvening();
  const { ann, bo } = table;
  await ann.type('/character set field:mp value:2');
  const seen = bo.sees.length;
  const asked = await ann.type('/cast spell:Fireball target:Old Tom');
  await ann.press('Stop');
  expect(table.current(asked).buttons).toEqual([]);
  expect(bo.sees).toHaveLength(seen);
  expect((await ann.type('/character show')).text).toMatch(/MP 2\/23[^]*HP 40\/40/);
});

test('a second target can be picked after the first has turned back into its label', async () => {
  const { gm } = await openEvening();
  const [mira] = await gm.suggest('/gm damage amount:4 character:Mir');
  const [both] = await gm.suggest(`/gm damage amount:4 character:${mira?.name}, Old`);
  expect(both?.name).toMatch(/^Mira, Old Tom/);
  const harmed = await gm.type(`/gm damage amount:4 character:${both?.value}`);
  expect(harmed.text.match(/HP 36\/40/g)).toHaveLength(2);
});
