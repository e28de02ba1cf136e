import { expect, test } from 'vitest';
import { STARTER_CREATURES } from '../../../src/content/creatures/index.js';
import { CONTENT } from '../../../src/content/index.js';
import { creatureSchema } from '../../../src/rules/model/creature.js';
import { EVERYONE, seenBy, toldToTable } from '../../../src/service/viewer/index.js';
import { openGame } from '../../support/game.js';
import { spellIdsOf } from '../../../src/rules/spells/catalog.js';

test('the starter creatures run from level 1 to 24, and each can fight', () => {
  const levels = STARTER_CREATURES.map(({ stats }) => stats.level ?? 0);
  expect([STARTER_CREATURES.length, Math.min(...levels), Math.max(...levels)]).toEqual([30, 1, 24]);
  expect(new Set([...STARTER_CREATURES, ...CONTENT.templates].map(({ id }) => id)).size).toBe(
    STARTER_CREATURES.length + CONTENT.templates.length,
  );
  for (const creature of STARTER_CREATURES) {
    expect(creatureSchema.parse(creature)).toEqual(creature);
    expect(spellIdsOf(creature).filter((id) => !CONTENT.spells.has(id))).toEqual([]);
    expect(creature.attacks.length + creature.items.filter(({ weapon }) => weapon).length).toBeGreaterThan(0);
  }
});

test('a name in the bestiary brings its sheet and rolls its loot, and options change it', async () => {
  const { gm, sheet, dice } = await openGame();
  dice(4);
  await gm.do('createNpcs', { name: 'goblin' });
  expect(await sheet('goblin')).toMatchObject({
    caster: false,
    pools: { hp: 12 },
    attacks: [{ name: 'Jagged Knife' }, { name: 'Sling', reach: 8 }],
    items: [{ name: 'gold pieces', count: 4 }],
  });
  await gm.do('createNpcs', { name: 'Goblin', hp: 30 });
  expect((await sheet('Goblin 1')).pools.hp).toBe(30);
  await gm.do('createNpcs', { name: 'Wolf', template: 'mage' });
  expect((await sheet('Wolf')).pools.hp).toBe(40);
  await gm.do('createNpcs', { name: 'Ysolde', creature: 'lich', resistances: 'ruby 20' });
  expect(await sheet('Ysolde')).toMatchObject({
    autoCounter: 'always',
    pools: { hp: 210, mp: 66 },
    stats: { level: 23, 'resist-ruby': 20, 'resist-negative': 100 },
  });
  expect(await gm.refused('createNpcs', { name: 'X', creature: 'Wolf', template: 'mage' })).toMatch(
    /not both/,
  );
});

test('a starter caster counters without being asked', async () => {
  const { gm, ann, dice } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  await gm.do('startEncounter', { withParty: true });
  await gm.do('createNpcs', { name: 'Hedge Witch' });
  dice(1, 1);
  const cast = await ann.do('cast', { spell: 'Fireball', target: 'Hedge Witch' });
  expect(cast.of('counter')).toMatchObject([{ who: { name: 'Hedge Witch' } }]);
});

test('a saved NPC comes back rested, with its spells and gear, and only GMs know of it', async () => {
  const { gm, ann, sheet, set, state } = await openGame();
  await gm.do('createNpcs', { name: 'Cultist', template: 'priest', count: 2, hp: 17, autoCounter: 'from 4' });
  await gm.do('dropItem', { name: 'Idol', mp: 6, to: 'Cultist 1' });
  await set('Cultist 1', { hp: 3, mp: 0, 'resist-ruby': 15, attacks: 'Knife: 1d4' });
  const saved = await gm.do('saveCreature', { character: 'Cultist 1' });
  expect(toldToTable(await state(), saved.events)).toEqual([]);
  expect(seenBy(EVERYONE, await state()).records.creature.peekAll()).toEqual([]);

  await gm.do('createNpcs', { name: 'Cultist' });
  const [first, third] = [await sheet('Cultist 1'), await sheet('Cultist 3')];
  expect(third).toMatchObject({ occupation: 'Priest', autoCounter: 4, pools: { hp: 17, mp: 23 } });
  expect([third.spells, third.attacks, third.stats['resist-ruby']]).toEqual([
    first.spells,
    first.attacks,
    15,
  ]);
  expect(third.items.map((item) => ({ ...item, id: '' }))).toEqual(
    first.items.map((item) => ({ ...item, id: '' })),
  );

  expect((await gm.do('saveCreature', { character: 'Cultist 2' })).question?.title).toBe('Replace Cultist?');
  await gm.do('deleteCreature', { name: 'Cultist' });
  expect((await state()).records.creature.peekAll()).toEqual([]);
  await (await gm.do('undo')).answer('Undo');
  expect((await state()).records.creature.peekAll()).toMatchObject([{ name: 'Cultist' }]);
  await ann.do('createCharacter', { name: 'Ann' });
  expect(await gm.refused('saveCreature', { character: 'Ann' })).toMatch(/Only an NPC/);
});

test('an entry takes a starter’s place until it is deleted, for summoning spells too', async () => {
  const { gm, ann, sheet, homebrew } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  await homebrew({ name: 'Howl', duration: 5, effects: [{ kind: 'summon', dice: '1', creature: 'Wolf' }] });
  await gm.do('grant', { character: 'Ann', spell: 'Howl' });
  await ann.do('cast', { spell: 'Howl' });
  expect(await sheet('Wolf 1')).toMatchObject({ pools: { hp: 18 }, attacks: [{ name: 'Bite' }], items: [] });

  await gm.do('createNpcs', { name: 'Alpha', creature: 'Wolf', hp: 55 });
  await gm.do('saveCreature', { character: 'Alpha', name: 'Wolf' });
  const summoned = (await ann.do('cast', { spell: 'Howl' }))
    .of('character')
    .find(({ how }) => how === 'summoned');
  expect((await sheet(summoned?.who.name ?? '')).pools.hp).toBe(55);
  expect((await gm.do('deleteCreature', { name: 'Wolf' })).of('bestiary')).toMatchObject([
    { how: 'restored' },
  ]);
  expect(await gm.refused('deleteCreature', { name: 'Wolf' })).toMatch(/starter creature/);
});

test('a spell that only the bestiary has is kept when it is deleted, until nobody has it', async () => {
  const { gm, homebrew, sheet, state } = await openGame();
  await homebrew({ name: 'Gnaw' });
  await gm.do('createNpcs', { name: 'Imp', template: 'monster' });
  await gm.do('grant', { character: 'Imp', spell: 'Gnaw' });
  await gm.do('saveCreature', { character: 'Imp' });
  await (await gm.do('deleteCharacter', { name: 'Imp' })).answer('Delete');
  const asked = await gm.do('deleteSpell', { spell: 'Gnaw' });
  expect(asked.question?.lines[0]).toBe('In the hands of: the bestiary’s Imp.');
  await asked.answer('Delete');
  await gm.do('createNpcs', { name: 'Imp' });
  expect((await sheet('Imp')).spells).toHaveLength(1);
  await (await gm.do('deleteCharacter', { name: 'Imp' })).answer('Delete');
  expect((await state()).records.spell.peekAll()).toHaveLength(1);
  await gm.do('deleteCreature', { name: 'Imp' });
  expect((await state()).records.spell.peekAll()).toEqual([]);
});

test('raising a maximum leaves a full character full, and a hurt one as hurt', async () => {
  const { ann, gm, set, sheet } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  await gm.do('createNpcs', { name: 'Boss' });
  await set('Ann', { 'max-hp': 60, reason: 6, stamina: 19, 'max-stamina': 30 });
  await set('Boss', { reason: 10 });
  expect((await sheet('Ann')).pools).toMatchObject({ hp: 60, mp: 23, stamina: 19 });
  expect((await sheet('Boss')).pools.mp).toBe(43);
});
