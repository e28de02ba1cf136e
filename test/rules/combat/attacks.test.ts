import { expect, test } from 'vitest';
import { readAttacks, writeAttacks } from '../../../src/rules/sheet/attack-notation.js';
import { characterFile, characterFileSchema } from '../../../src/service/character-files/format.js';
import { openGame } from '../../support/game.js';

/** Ann is a Fighter (+5, Sword 2d6+4) on B2, Bo a Mage on B3, and the Ogre a Monster (Defense 12) on C2. */
async function openFight() {
  const game = await openGame();
  const { gm, ann, bo, dice } = game;
  await ann.do('createCharacter', { name: 'Ann', template: 'fighter' });
  await bo.do('createCharacter', { name: 'Bo' });
  dice(18, 12, 3);
  await gm.do('startEncounter', { withParty: true });
  await gm.do('createNpcs', { name: 'Ogre', template: 'monster', resistances: 'genesis 100', stars: '00' });
  for (const [as, square] of Object.entries({ Ann: 'B2', Bo: 'B3', Ogre: 'C2' }))
    await gm.do('move', { as, square });
  await gm.do('nextTurn');
  const order = async () => {
    const { records } = await game.state();
    const [encounter] = records.encounter.peekAll();
    return encounter?.combatants.map(
      ({ id, initiative }) => `${initiative} ${records.character.peek(id)?.name}`,
    );
  };
  return { ...game, order, hp: async (name: string) => (await game.sheet(name)).pools.hp };
}

test('A1: an attack must reach Defense, costs no MP, and ignores resistance and stars', async () => {
  const { ann, dice, hp, sheet } = await openFight();
  dice(6);
  expect((await ann.do('attack', { target: 'Ogre' })).of('attack')).toMatchObject([
    { hit: false, check: { total: 11 } },
  ]);
  dice(7, 3, 5);
  const second = await ann.do('attack', { target: 'Ogre' });
  expect(second.of('turn-overspent')).toHaveLength(1);
  expect([await hp('Ogre'), (await sheet('Ann')).pools.mp]).toEqual([38, 13]);
  dice(7, 4);
  await ann.do('attack', { target: 'Ogre', with: 'punch' });
  expect(await hp('Ogre')).toBe(34);
});

test('A1: a weapon must be in hand and in reach, and by default is the first that reaches', async () => {
  const { gm, ann, dice, hp } = await openFight();
  await gm.do('move', { as: 'Ogre', square: 'F2' });
  expect(await ann.refused('attack', { target: 'Ogre' })).toBe(
    'Sword reaches 1 square for Ann, and Ogre is 4 away.',
  );
  expect(await gm.refused('dropWeapon', { name: 'Bow', damage: 'lots' })).toContain('cannot be rolled');
  await gm.do('dropWeapon', { name: 'Bow', damage: '1d8+Lore+Archery', reach: 8, bonus: 2, to: 'Ann' });
  expect(await ann.refused('attack', { target: 'Ogre', with: 'Bow' })).toBe(
    'Bow must be in hand to attack with.',
  );
  await ann.do('hold', { item: 'Bow' });
  dice(5, 6);
  await ann.do('attack', { target: 'Ogre' });
  expect(await hp('Ogre')).toBe(41);
});

test('K4, I1: a wall stops an attack, and a hit by a hidden creature reveals it and interrupts', async () => {
  const { gm, ann, bo, dice, sheet, hp } = await openFight();
  await gm.do('drawMap', { plan: '.....\n.....\n.....\n.....' });
  for (const [as, square] of Object.entries({ Ann: 'A1', Bo: 'B3', Ogre: 'C3' }))
    await gm.do('move', { as, square });
  await gm.do('changeWalls', { from: 'B1', to: 'B2' });
  await gm.do('dropWeapon', { name: 'Bow', damage: '1d8', reach: 8, to: 'Ann' });
  expect(await ann.refused('attack', { target: 'Ogre', with: 'Bow', draw: true })).toContain(
    'Ann cannot see Ogre',
  );

  await bo.do('cast', { spell: 'Heal' });
  await gm.do('hideNpcs', { character: 'Ogre' });
  dice(6, 1, 1);
  const blow = await gm.do('attack', { as: 'Ogre', target: 'Bo' });
  expect(blow.of('cast-ended')).toMatchObject([{ spell: 'Heal', how: 'interrupted' }]);
  expect([(await sheet('Ogre')).hidden, await hp('Bo')]).toEqual([false, 36]);
});

test('on an NPC’s turn a GM acts as it, and an answer given later still does', async () => {
  const { gm, dice, hp } = await openFight();
  expect(await gm.refused('attack', { target: 'Ann' })).toContain('You have no character');
  await gm.do('setInitiative', { character: 'Ogre', value: 15 });
  await gm.do('nextTurn');
  const asked = await gm.do('attack', { target: 'Anne' });
  await gm.do('nextTurn');
  dice(9, 2, 2);
  await asked.answer('Ann');
  expect(await hp('Ann')).toBe(54);
});

test('initiative can be set, and numbered copies share one', async () => {
  const { gm, dice, order } = await openFight();
  dice(13, 1, 20);
  await gm.do('createNpcs', { name: 'Imp', template: 'commoner', count: 3 });
  await gm.do('setInitiative', { character: 'imp' });
  expect(await order()).toEqual(['19 Ann', '13 Imp 1', '13 Imp 2', '13 Imp 3', '12 Bo', '5 Ogre']);
  await gm.do('setInitiative', { character: 'Ogre, Imp 3', value: 16 });
  expect(await order()).toEqual(['19 Ann', '16 Ogre', '16 Imp 3', '13 Imp 1', '13 Imp 2', '12 Bo']);
  await (await gm.do('undo')).answer('Undo');
  expect((await order())?.at(-1)).toBe('5 Ogre');
});

test('a player who is given an NPC plays it and sees its figures, until their data is erased', async () => {
  const { gm, ann, bo, cy, dice, hp, service, sheet } = await openFight();
  const defenseSeenBy = async ({ caller }: typeof ann) =>
    (await service.readCached(caller)).records.character.peekAll().find(({ name }) => name === 'Ogre')?.stats
      .defense;
  await gm.do('assignNpcs', { character: 'Ogre', player: cy.caller.userId });
  expect([await defenseSeenBy(cy), await defenseSeenBy(ann)]).toEqual([12, undefined]);
  await ann.do('nextTurn');
  await bo.do('nextTurn');
  expect(await bo.refused('attack', { as: 'Ogre', target: 'Ann' })).toContain('not your character');
  dice(9, 1, 1);
  await cy.do('attack', { target: 'Ann' });
  expect(await hp('Ann')).toBe(56);
  expect(await cy.refused('deleteCharacter', { name: 'Ogre' })).toContain('Only a GM');
  await cy.do('nextTurn');

  await (await cy.do('eraseData', { scope: 'me' })).answer('Erase for good');
  expect((await sheet('Ogre')).runnerId).toBeNull();
  expect(
    (await service.outbox.readWhole(gm.caller)).snapshot
      .allRows()
      .map(({ data }) => data)
      .join(),
  ).not.toContain(cy.caller.userId);
});

test('ending a fight offers the loot and clears defeated copies, and can be undone', async () => {
  const { gm, ann, bo, state, sheet } = await openFight();
  const names = async () =>
    (await state()).records.character
      .peekAll()
      .map(({ name }) => name)
      .sort();
  await gm.do('createNpcs', { name: 'Guard', template: 'fighter', count: 2 });
  await gm.do('dropWeapon', { name: 'Club', damage: '1d6', to: 'Ogre' });
  await gm.do('damage', { character: 'Guard 1, Guard 2, Ogre', amount: '99' });
  const ended = await gm.do('endEncounter');
  expect(ended.of('lootable')).toMatchObject([{ members: [{ name: 'Ogre' }] }]);
  expect(await names()).toEqual(['Ann', 'Bo', 'Ogre']);

  await (await gm.do('undo')).answer('Undo');
  expect((await sheet('Guard 2')).items).toMatchObject([{ name: 'Sword', carried: 'hand' }]);
  expect((await state()).records.loot.peekAll()).toEqual([]);

  await gm.do('endEncounter');
  const [{ id: lootId, items } = { id: '', items: [] }] = (await state()).records.loot.peekAll();
  const [annAsked, boAsked] = [await ann.do('claimLoot', { lootId }), await bo.do('claimLoot', { lootId })];
  await annAsked.answer(items[0]?.id ?? '');
  // The piece that Bo picks has gone meanwhile, and he is not handed the other one unasked.
  expect((await boAsked.answer(items[0]?.id ?? '')).question?.options).toHaveLength(1);
  await bo.do('claimLoot', { lootId });
  expect((await sheet('Bo')).items.map(({ name }) => name)).toEqual(['Spellbook', 'Sword']);
  expect(await bo.refused('claimLoot', { lootId })).toContain('Too late');
  await gm.do('createNpcs', { name: 'Guard', count: 2 });
  expect(await names()).toEqual(['Ann', 'Bo', 'Guard 1', 'Guard 2', 'Ogre']);
});

test('weapons, attacks and a table’s own numbers travel in a character file', async () => {
  const { ann, cy, set, sheet, state } = await openFight();
  await set('Ann', { attacks: 'Kick 1d6 bonus +1' });
  await ann.do('setNumber', { name: 'Rages', value: '2', maximum: 3, refills: 'long' });
  const file = characterFileSchema.parse(
    JSON.parse(JSON.stringify(characterFile(await state(), await sheet('Ann')))),
  );
  await cy.do('importCharacter', { file, name: 'Twin' });
  expect(await sheet('Twin')).toMatchObject({
    attacks: [{ name: 'Kick', damage: '1d6', reach: 1, bonus: 1 }],
    numbers: [{ name: 'Rages', value: 2, maximum: 3, refills: 'long' }],
    items: [{ weapon: { damage: '2d6+4' } }],
  });
});

test('attacks are read from text, and written so that they read back', () => {
  const attacks = readAttacks('Tail Spike 2d6+P reach 2\nBite: d8, -1 to hit', '/help');
  expect(writeAttacks(attacks)).toBe('Tail Spike: 2d6+P, reach 2; Bite: d8, −1 to hit');
  expect(readAttacks(writeAttacks(attacks), '/help')).toEqual(attacks);
  expect(() => readAttacks('Bite', '/help')).toThrow('needs a name and damage');
  expect(() => readAttacks('Bite: 1d6, nasty', '/help')).toThrow('is not a reach or a bonus');
});
