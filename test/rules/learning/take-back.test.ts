import { expect, test } from 'vitest';
import { openStudy } from './study-room.js';

test('M11 a template’s spell is taken back with its written copy, and its pick buys another', async () => {
  const { ann, known, written } = await openStudy();
  await ann.do('learn', { spell: 'Gust' });
  await ann.do('takeBackPick', { spell: 'Heal' });
  expect([await known(), await written()]).toEqual([['fireball', 'mage-armor', 'gust'], []]);
  await ann.do('learn', { spell: 'Douse' });
  expect(await ann.refused('learn', { spell: 'Dazzle' })).toContain('4/4');
});

test('M11 a Spell Power is taken back too, and frees its memory slot', async () => {
  const { ann, memorized, originOf } = await openStudy({ template: 'druid' });
  await ann.do('takeBackPick', { spell: 'Barkskin' });
  await ann.do('learn', { spell: 'Grasping Roots' });
  expect([await memorized(), await originOf('grasping-roots')]).toEqual([['thorn-whip'], 'power']);
});

test.each(['blended', 'fourth-crusade', 'mage-wars'] as const)(
  'M11 under %s a cast makes the pick final, and undoing the cast frees it',
  async (preset) => {
    const { ann, gm, known } = await openStudy({ preset });
    await ann.do('cast', { spell: 'Mage Armor', target: 'Ann' });
    expect(await ann.refused('takeBackPick', { spell: 'Mage Armor' })).toContain('that pick is final');
    await (await gm.do('undo')).answer('Undo');
    await ann.do('takeBackPick', { spell: 'Mage Armor' });
    expect(await known()).toEqual(['fireball', 'heal']);
  },
);

test('M11 handing over a book makes final the picks written in it, even once it is back', async () => {
  const { ann, bo, known } = await openStudy();
  await bo.do('createCharacter', { name: 'Bo', template: 'fighter' });
  await ann.do('give', { item: 'Spellbook', to: 'Bo' });
  await bo.do('give', { item: 'Spellbook', to: 'Ann' });
  expect(await ann.refused('takeBackPick', { spell: 'Heal' })).toContain('passed it on in writing');
  await ann.do('takeBackPick', { spell: 'Fireball' });
  expect(await known()).toEqual(['heal', 'mage-armor']);
});

test('M11 a found tome or book keeps its copy', async () => {
  const { ann, gm, drop, written } = await openStudy();
  await drop('tome', 'Heal');
  await gm.do('dropSpellbook', { name: 'Old Book', spells: 'Heal', to: 'Ann' });
  await ann.do('takeBackPick', { spell: 'Heal' });
  expect([await written(), await written('Old Book'), await written('Tome of Heal')]).toEqual([
    [],
    ['heal'],
    ['heal'],
  ]);
});

test('M11 nothing is taken back in combat, nor a spell that took no pick', async () => {
  const { ann, study, fight } = await openStudy();
  await study('Gust');
  expect(await ann.refused('takeBackPick', { spell: 'Gust' })).toBe('Ann spent no pick on Gust.');
  await fight();
  expect(await ann.refused('takeBackPick', { spell: 'Heal' })).toBe('Ann cannot take back a pick in combat.');
});

test('S5 a new character’s picks buy no secret spell, even for a GM', async () => {
  const { gm } = await openStudy();
  await gm.do('hideSpell', { spell: 'Gust', hidden: true });
  expect(await gm.refused('createCharacter', { name: 'Gil', spells: ['gust'] })).toMatch(/Gust|gust/);
});
