import { expect, test } from 'vitest';
import { storedState, undo } from '../../support/game-state.js';
import { camp, told, written } from './written.js';

async function begun(...more: Parameters<typeof camp>) {
  const game = await camp(...more);
  await game.cast('Ann', 'Rite of Sealing');
  const mp = (...names: string[]) =>
    Promise.all(names.map(async (name) => (await game.sheet(name)).pools.mp));
  return { ...game, mp, rituals: async () => (await game.state()).records.ritual.peekAll() };
}

test('A3 Rite of Sealing: a Mage puts in 23, a Priest 23, a Commoner 13 and a Fighter 1', async () => {
  const game = await begun();
  const { gm, ann, bo, cy, di, mp, rituals } = game;
  await bo.do('createCharacter', { name: 'Abbot', template: 'priest' });
  await cy.do('createCharacter', { name: 'Cook', template: 'commoner' });
  await di.do('createCharacter', { name: 'Guard', template: 'fighter' });
  expect(await ann.refused('joinRitual', { mp: 24 })).toBe(
    'Ann has 23 MP, and nobody overcasts for a ritual.',
  );
  await (await ann.do('joinRitual')).answer('23 MP');
  await bo.do('joinRitual', { mp: 23 });
  expect(told(await cy.do('joinRitual', { mp: 13 }))).toContain(
    'Cook puts 13 MP into Rite of Sealing, which needs 1 more.',
  );
  const before = await storedState(game);
  const last = await di.do('joinRitual', { mp: 9 });
  expect(last.of('declared')).toMatchObject([{ who: { name: 'Ann' }, cost: 60 }]);
  expect(told(last)).toContain('The door stays shut.');
  expect([await mp('Ann', 'Abbot', 'Cook', 'Guard'), await rituals()]).toEqual([[0, 0, 0, 12], []]);
  await undo(gm);
  expect(await storedState(game)).toEqual(before);
});

test('A3 called off, a ritual returns what was put in, and a helper can take back only their own', async () => {
  const { ann, bo, cy, mp, rituals } = await begun();
  for (const seat of [ann, bo]) await seat.do('joinRitual', { mp: 10 });
  expect(await bo.refused('rest', { hours: 8 })).toContain('in the middle of Rite of Sealing');
  expect(await cy.refused('cancelRitual')).toContain('Only its caster’s player or a GM');
  await bo.do('cancelRitual');
  await cy.do('joinRitual', { mp: 5 });
  expect(await mp('Ann', 'Bo', 'Cy')).toEqual([13, 23, 18]);
  await ann.do('cancelRitual');
  expect([await mp('Ann', 'Bo', 'Cy'), await rituals()]).toEqual([[23, 23, 23], []]);
});

test('A3 a ritual is for the party, outside combat, and ends with its caster', async () => {
  const { gm, ann, bo, cy, mp, remove, grant } = await begun();
  expect(await ann.refused('cast', { spell: 'Rite of Sealing' })).toBe(
    'Ann is already leading Rite of Sealing.',
  );
  await cy.do('createCharacter', { name: 'Heir' });
  expect(await cy.refused('joinRitual', { as: 'Cy', mp: 1 })).toContain('not in the party');
  await bo.do('joinRitual', { mp: 7 });
  await gm.do('startEncounter', {});
  await gm.do('join', { as: 'Ann, Orc' });
  await grant('Orc', 'Rite of Sealing');
  expect(await bo.refused('joinRitual', { mp: 1 })).toBe('Ann cannot lead Rite of Sealing in combat.');
  expect(await gm.refused('cast', { as: 'Orc', spell: 'Rite of Sealing' })).toBe(
    'Orc cannot begin a ritual in combat.',
  );
  await remove('Ann');
  expect(await mp('Bo')).toEqual([23]);
});

test('C2 a counterspell matches all that was paid, by boost or by a ritual', async () => {
  const { gm, ann, bo, cy, grant, casts, dice, hp, sheet } = await camp(
    written('Doom Rite', 'damage 9+X', { mp: '9', boost: '2', ritual: 'yes' }),
  );
  await gm.do('changeSetting', { setting: 'counterspell', value: 'on' });
  for (const spell of ['Doom Rite', 'Darts']) await grant('Ann', spell);
  await ann.do('cast', { spell: 'Doom Rite', target: 'Bo', boost: 2 });
  await cy.do('joinRitual', { mp: 13 });
  expect(await casts()).toMatchObject([{ paid: 13, variables: { X: 2 } }]);
  await bo.do('pass', { castId: (await casts())[0].id });
  await ann.do('cast', { spell: 'Darts', target: 'Bo', boost: 3 });
  dice(20, 1);
  await bo.do('counterspell');
  expect([await hp('Bo'), (await sheet('Bo')).pools.mp]).toEqual([[29], 18]);
});

test('A3 a second payment adds to the first, and both come back', async () => {
  const { bo, mp, rituals } = await begun();
  for (const amount of [10, 5]) await bo.do('joinRitual', { mp: amount });
  expect((await rituals())[0].shares).toMatchObject([{ mp: 15 }]);
  await bo.do('cancelRitual');
  expect(await mp('Bo')).toEqual([23]);
});

test('A3 MP in a ritual counts against its giver’s maximum, and comes back on entering a fight', async () => {
  const { gm, bo, mp, rituals } = await begun();
  await bo.do('joinRitual', { mp: 20 });
  await gm.do('heal', { character: 'Bo', amount: '99', pool: 'mp' });
  await gm.do('placeLeyline', { mp: 50 });
  expect(await bo.refused('siphonLeyline')).toMatch(/full|ritual/);
  expect(await mp('Bo')).toEqual([3]);
  await gm.do('startEncounter', {});
  await bo.do('join');
  expect([await mp('Bo'), (await rituals())[0].shares]).toEqual([[23], []]);
});
