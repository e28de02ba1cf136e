import { join } from 'node:path';
import { expect, test } from 'vitest';
import { select } from '../../../scripts/soak/database.js';
import { squareName } from '../../../src/rules/model/grid.js';
import { EVERYONE, seenBy } from '../../../src/service/viewer/index.js';
import { copiedDatabase } from '../../store/released-database.js';
import { openGame } from '../../support/game.js';

//            ABCDEFG
const PLAN = ['...#...', '...+...', '...#...'].join('\n');
const encounter = 'Lair';

async function openBench() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.bo.do('createCharacter', { name: 'Bo' });
  await game.gm.do('newSavedEncounter', { name: encounter });
  await game.gm.do('drawMap', { name: 'Cave', plan: PLAN, fog: true, encounter });
  const saved = async () => (await game.state()).records.savedEncounter.peekAll()[0]!;
  return {
    ...game,
    saved,
    add: (creature: string, squares?: string, hidden?: boolean) =>
      game.gm.do('addSavedNpcs', { encounter, creature, squares, hidden }),
    npc: async (name: string) => ({
      encounter,
      npc: (await saved()).npcs.find((each) => each.name === name)!.characterId,
    }),
    laidOut: async () =>
      (await saved()).npcs.map(({ name, square }) => `${name} ${square && squareName(square)}`),
    async seating(forTable = false) {
      const { records } = forTable ? seenBy(EVERYONE, await game.state()) : await game.state();
      return records.encounter
        .peekAll()[0]!
        .combatants.map(
          ({ id, square }) => `${records.character.peek(id)?.name} ${square && squareName(square)}`,
        )
        .sort();
    },
  };
}

test('preparing makes no NPC, fight or scene, and lifts no fog', async () => {
  const { gm, add, state } = await openBench();
  await add('Goblin', 'E1, F1');
  await gm.do('markSavedStart', { encounter, squares: 'G3' });
  const { records } = await state();
  expect(records.character.peekAll().map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect([records.encounter.peekAll(), records.scene.peekAll()]).toEqual([[], []]);
  expect(records.mapState.peekAll().map(({ seen }) => seen)).toEqual(['']);
});

test('starting it seats the party on the marks, and the rest around the last', async () => {
  const { gm, cy, add, seating } = await openBench();
  await cy.do('createCharacter', { name: 'Cy' });
  await add('Goblin', 'G1');
  await add('Wolf', 'C1');
  await add('Ghoul', 'C3', true);
  await gm.do('markSavedStart', { encounter, squares: 'A1, A3' });
  await gm.do('startEncounter', { saved: encounter });
  expect(await seating()).toEqual(['Ann A1', 'Bo A3', 'Cy A2', 'Ghoul C3', 'Goblin G1', 'Wolf C1']);
  expect(await seating(true)).toEqual(['Ann A1', 'Bo A3', 'Cy A2', 'Wolf C1']);
});

test('with party:false, whoever joins before round 1 takes a mark', async () => {
  const { gm, ann, bo, add, seating } = await openBench();
  await add('Goblin', 'G1');
  await gm.do('markSavedStart', { encounter, squares: 'B2, A1' });
  await gm.do('startEncounter', { saved: encounter, withParty: false });
  await bo.do('join');
  await gm.do('nextTurn');
  await ann.do('join');
  expect(await seating()).toEqual(['Ann null', 'Bo B2', 'Goblin G1']);
});

test('copies are numbered, and a removed creature takes only its own sheet along', async () => {
  const { gm, add, npc, laidOut, saved, sheet } = await openBench();
  await add('Wolf', 'A1');
  await add('Goblin', 'E1');
  await gm.do('copySavedNpc', await npc('Goblin'));
  await gm.do('placeSavedNpc', { ...(await npc('Goblin 2')), square: 'f2' });
  await gm.do('removeSavedNpc', await npc('Wolf'));
  expect(await laidOut()).toEqual(['Goblin 1 E1', 'Goblin 2 F2']);
  expect((await saved()).creatures.map(({ name }) => name)).toEqual(['Goblin']);
  await gm.do('setSavedFog', { encounter, fog: false });
  await gm.do('startEncounter', { saved: encounter });
  expect((await sheet('Goblin 2')).pools.hp).toBe(12);
});

test('a square with no room is refused, and nothing is added', async () => {
  const { gm, add } = await openBench();
  await add('Goblin', 'E1');
  await gm.do('markSavedStart', { encounter, squares: 'A1' });
  const refusal = (creature: string, squares: string) =>
    gm.refused('addSavedNpcs', { encounter, creature, squares });
  expect(await refusal('Wolf', 'B1, D1')).toBe('There is no room at D1: a wall or a door is in the way.');
  expect(await refusal('Wolf', 'E1')).toBe('There is no room at E1: Goblin is in the way.');
  expect(await refusal('Wolf', 'A1')).toBe('There is no room at A1: the party’s start is in the way.');
  expect(await refusal('Hill Ogre', 'G2')).toBe('There is no room at G2: the edge of the map is in the way.');
  expect(await refusal('Wolf', 'H1')).toBe('“H1” is not a square. They run from A1 to G3.');
});

test('another map clears every square, and an undo brings them back', async () => {
  const { gm, add, laidOut, saved } = await openBench();
  await add('Goblin', 'E1');
  await gm.do('markSavedStart', { encounter, squares: 'A1' });
  await gm.do('chooseSavedMap', { encounter, map: null });
  expect([await laidOut(), (await saved()).party]).toEqual([['Goblin null'], []]);
  await (await gm.do('undo')).answer('Undo');
  expect([await laidOut(), (await saved()).party.length]).toEqual([['Goblin E1'], 1]);
});

test('an encounter holds 39 creatures and the party, and a campaign 50 encounters', async () => {
  const { gm, add } = await openBench();
  await gm.do('chooseSavedMap', { encounter, map: null });
  await add('Goblin', Array.from({ length: 39 }, (_, row) => `A${row + 1}`).join());
  expect(await gm.refused('addSavedNpcs', { encounter, creature: 'Wolf' })).toMatch(/limit of 40 combatants/);
  expect(await gm.refused('markSavedStart', { encounter, squares: 'B1, B2' })).toMatch(/limit of 40/);
  for (let number = 2; number <= 50; number++) await gm.do('newSavedEncounter', { name: `Room ${number}` });
  expect(await gm.refused('newSavedEncounter', { name: 'One more' })).toMatch(/limit of 50 saved encounters/);
});

test('an encounter saved from a fight can be edited, and keeps its NPC and its party’s squares', async () => {
  const { gm, npc, seating, state } = await openBench();
  await gm.do('startEncounter', { withParty: true });
  await gm.do('move', { as: 'Bo', square: 'C3' });
  await gm.do('createNpcs', { name: 'Wolf', squares: 'A1' });
  await (await gm.do('saveEncounter', { name: encounter })).answer('Replace');
  await gm.do('endEncounter');
  await gm.do('placeSavedNpc', { ...(await npc('Wolf')), square: 'H8' });
  await gm.do('startEncounter', { saved: encounter, withParty: true });
  expect(await seating()).toEqual(['Ann B2', 'Bo C3', 'Wolf H8']);
  expect((await state()).records.character.peekAll()).toHaveLength(3);
});

test('an encounter that release 2 saved can be edited and started', async () => {
  const databaseUrl = await copiedDatabase(join(import.meta.dirname, '../../fixtures/release-2.db'));
  const { service, gm } = await openGame({ databaseUrl });
  const [place] = await select(
    databaseUrl,
    `SELECT "guildId", "channelId" FROM "Entry" JOIN "Campaign" ON "id" = "campaignId" WHERE "name" = 'Ashes'`,
  );
  const caller = { ...gm.caller, ...place };
  const ended = await service.act(caller, 'end', 'endEncounter', {});
  if (ended.kind === 'asked') await service.answer(caller, 'yes', ended.open.id, ['yes']);
  await service.act(caller, 'add', 'addSavedNpcs', { encounter: 'Crypt Ambush', creature: 'Wolf' });
  await service.act(caller, 'start', 'startEncounter', { saved: 'Crypt Ambush' });
  const { records } = await service.readCached(caller);
  const seated = records.encounter.peekAll()[0]?.combatants.map(({ id }) => records.character.peek(id)?.name);
  expect(seated?.sort()).toEqual(['Stalker', 'Wolf']);
});
