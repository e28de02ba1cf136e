import { expect, test } from 'vitest';
import { openMagicTable } from './magic-table.js';
import { openTable } from '../support/table.js';

test.each(['Spellbook', 'Punch'])(
  'after an attack with a %s, only a GM is offered Start encounter',
  async (means) => {
    const { gm, ann } = await openMagicTable();
    const attack = await ann.type(`/attack target:Goblin with:${means}`);
    expect(attack.buttons).toEqual(['More', 'Undo']);
    expect(await ann.press('More', attack)).toMatchObject({
      refused: false,
      private: true,
      buttons: ['All topics'],
      text: expect.stringContaining('Rules: Attacks'),
    });
    await gm.press('More', attack);
    expect((await gm.press('Start encounter')).allText).toMatch(/Ann.*Goblin|Goblin.*Ann/s);
  },
);

test('a GM’s effect is announced with what ends it, and says its amount once', async () => {
  const { gm } = await openMagicTable();
  const impose = async (effect: string) => (await gm.type(`/gm effect character:Bo effect:${effect}`)).text;
  expect(await impose('condition unconscious until damaged')).toContain('Bo is unconscious until damaged.');
  expect(await impose('condition silenced until damaged rounds:3')).toContain(
    'Bo is silenced for 3 rounds, or until damaged.',
  );
  expect(await impose('modify resist-ruby -50')).toContain('Bo gets −50% Ruby resistance.');
});

test('an edited pool gives its figures once', async () => {
  const { ann } = await openMagicTable();
  const { text } = await ann.type('/character set field:hp value:-9');
  expect(text.trim()).toBe('Ann’s HP is set by hand.\n▰▰▰▰▰▱ HP 31/40 (was 40)');
});

test('the lists of spells and creatures open an entry with no typing', async () => {
  const { gm, ann } = await openMagicTable();
  await ann.type('/spell list school:fire');
  const spell = await ann.pick('Flame Burst');
  expect(spell).toMatchObject({ private: true, text: expect.stringContaining('Cost 6 MP') });
  // Its flavour text speaks of a light and a mark.
  expect(spell.options).toEqual(expect.arrayContaining(['Fire', 'Effects, Damage']));

  await gm.type('/bestiary list');
  expect((await gm.pick('Wolf')).buttons).toContain('Bring into play');
  expect((await ann.forge('creature-show', ['Wolf'])).text).toContain('Only a GM');
});

test('a crowded sheet names its effects in one row, and More says what they do', async () => {
  const { gm, ann } = await openMagicTable();
  for (const skill of ['Athletics', 'Stealth', 'Perception', 'Survival', 'Persuasion'])
    await ann.type(`/character stat name:${skill} value:4`);
  await ann.type(
    '/character set field:notes value:Owes the miller forty pieces of gold, and has not been home.',
  );
  await ann.type('/cast spell:Mage Armor');
  for (const effect of ['slowed', 'silenced', 'Smells of smoke', 'Hiccups'])
    await gm.type(`/gm effect character:Ann effect:${effect}`);
  const sheet = await ann.type('/character show');
  expect(sheet.text).toContain(
    'Effects Mage Armor (10), slowed, silenced, Smells of smoke, Hiccups\nNotes Owes the miller',
  );
  expect((await ann.press('More', sheet)).text).toMatch(/Mage Armor \(\+3 Defense\).*Hiccups/s);
});

test('above a map, a long order takes a line for each, and Details has the rest', async () => {
  const { gm, ann } = await openMagicTable();
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Rat count:6');
  await ann.type('/spend amount:3');
  expect((await ann.type('/encounter show')).text).toContain('▰ MP 23/23');
  await ann.type('/encounter move square:B2');
  const tracker = await ann.type('/encounter show');
  expect(tracker.text).toContain('Ann · B2 · HP 40/40 · MP 20/23');
  expect(tracker.text).toMatch(/Bo · HP 40\/40$/m);
  expect((await ann.press('Details', tracker)).text).toContain('MP 23/23');
});

test('an NPC is said to be down once', async () => {
  const { gm } = await openTable();
  await gm.type('/gm npc name:Wolf');
  expect((await gm.type('/gm damage character:Wolf amount:99')).text).toContain('Wolf is down.');
  expect((await gm.type('/gm damage character:Wolf amount:2')).text).toBe('Wolf takes 2 damage.');
  expect((await gm.type('/gm heal character:Wolf amount:999')).text).toContain('Wolf is unhurt.');
});

test('a repeated save names the effect that it would end', async () => {
  const table = await openTable();
  const { gm, ann } = table;
  const spell =
    'name,mp,effects,duration\nTrip,1,save drive vs 30; if failed: condition slowed until saved,3';
  await gm.type('/homebrew import file:s.csv', { 's.csv': spell });
  await ann.type('/character create name:Ann');
  await gm.type('/gm grant character:Ann spell:Trip');
  table.dice(20, 1);
  await gm.type('/encounter start party:true');
  await gm.type('/gm npc name:Orc stars:0');
  await gm.type('/encounter next');
  await ann.type('/cast spell:Trip target:Orc');
  await table.advance(30);
  for (let turn = 0; turn < 4; turn++) await gm.type('/encounter next');
  const told = ann.sees.map(({ text }) => text).join('\n');
  expect(told).toContain('Drive save against 30: Orc fails');
  expect(told).toContain('Drive save to shake off Trip against 30: Orc fails');
});

test('a creature’s card has plain labels in place of a file’s keys', async () => {
  const { gm } = await openTable();
  const csv = [
    'name,hp,spells,auto-counter,numbers,loot',
    'Hag,20,"Fireball (pick, memorized), Gust",from 3,"max-stamina 7, star-defense 2, Curses 2/3 (long)","Ring (item, ruby +10, mp 5, worn); 2d6 Teeth"',
  ].join('\n');
  await gm.type('/bestiary import file:b.csv', { 'b.csv': csv });
  const { text } = await gm.type('/bestiary show name:Hag');
  expect(text).toContain('counters spells of 3 MP or more by itself');
  expect(text).toContain('Numbers Max Stamina 7, Star Defense +2, Curses 2/3');
  expect(text).toContain('Fireball (memorized), Gust');
  expect(text).toContain('Ring · worn · MP 5/5 · +10% Ruby resistance\n2d6 × Teeth');
});
