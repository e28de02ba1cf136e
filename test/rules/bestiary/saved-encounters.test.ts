import { expect, test } from 'vitest';
import { squareName } from '../../../src/rules/model/grid.js';
import { EVERYONE, seenBy } from '../../../src/service/viewer/index.js';
import { openGame } from '../../support/game.js';

async function openHall() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  /** Each combatant as `name side square`, as a GM or the table sees them. */
  const seating = async (forTable = false) => {
    const whole = await game.state();
    const { records } = forTable ? seenBy(EVERYONE, whole) : whole;
    return (records.encounter.peekAll()[0]?.combatants ?? [])
      .map(
        ({ id, side, square }) =>
          `${records.character.peek(id)?.name} ${side} ${square && squareName(square)}`,
      )
      .sort();
  };
  return { ...game, seating };
}

test('squares place the copies, and the rest gather around the last', async () => {
  const { gm, seating } = await openHall();
  expect(await gm.refused('createNpcs', { name: 'Wolf', squares: 'B1' })).toMatch(/encounter/);
  await gm.do('startEncounter');
  await gm.do('createNpcs', { name: 'Wolf', squares: 'b1, H8' });
  await gm.do('createNpcs', { name: 'Ogre', creature: 'Hill Ogre', count: 2, squares: 'A5' });
  expect(await seating()).toEqual(['Ogre 1 1 A5', 'Ogre 2 1 A3', 'Wolf 1 1 B1', 'Wolf 2 1 H8']);
  expect(await gm.refused('createNpcs', { name: 'Wolf', count: 1, squares: 'A1 A2' })).toBe(
    'That is 2 squares for 1 NPC.',
  );
  expect(await gm.refused('createNpcs', { name: 'Wolf', squares: 'A1, door' })).toMatch(
    /“door” is not a square/,
  );
  expect(await gm.refused('createNpcs', { name: 'Cave Bear', squares: 'Z1' })).toMatch(/off the map/);
});

test('a saved encounter starts again with its creatures, sides, squares, secrets, map and fog', async () => {
  const { gm, seating, state, sheet } = await openHall();
  await gm.do('drawMap', { name: 'Hall', plan: '...#...\n...#...\n...#...', fog: true });
  await gm.do('startEncounter', { withParty: true });
  expect(await gm.refused('saveEncounter', { name: 'Ambush' })).toMatch(/no NPCs/);
  await gm.do('move', { as: 'Ann', square: 'A1' });
  await gm.do('createNpcs', { name: 'Goblin', squares: 'C1, F1' });
  await gm.do('createNpcs', { name: 'Chest', template: 'monster', squares: 'B3', hidden: true });
  await gm.do('changeSide', { character: 'Chest', side: 'green' });
  await gm.do('saveEncounter', { name: 'Ambush' });
  const laidOut = ['Ann 0 A1', 'Chest 2 B3', 'Goblin 1 1 C1', 'Goblin 2 1 F1'];
  expect(await seating()).toEqual(laidOut);
  await gm.do('endEncounter');
  await gm.do('useMap', { name: 'none' });
  await gm.do('setFog', { state: 'off' });
  await (await gm.do('deleteCharacter', { name: 'Chest' })).answer('Delete');

  await gm.do('startEncounter', { saved: 'ambush', withParty: true });
  expect(await seating()).toEqual(laidOut);
  expect(await seating(true)).toEqual(['Ann 0 A1', 'Goblin 1 1 C1']);
  expect((await state()).records.character.peekAll()).toHaveLength(4);
  expect(seenBy(EVERYONE, await state()).records.savedEncounter.peekAll()).toEqual([]);

  await (await gm.do('undo')).answer('Undo');
  expect([await seating(), (await state()).records.scene.peekAll()]).toEqual([[], []]);

  await gm.do('damage', { character: 'Goblin 1', amount: '5' });
  await (await gm.do('deleteMap', { name: 'Hall' })).answer('Delete it');
  const started = await gm.do('startEncounter', { saved: 'Ambush' });
  expect(started.of('map-missing')).toMatchObject([{ fog: true }]);
  expect(await seating()).toEqual(['Chest 2 B3', 'Goblin 2 1 F1', 'Goblin 3 1 C1']);
  expect((await sheet('Goblin 3')).pools.hp).toBe(12);

  expect((await gm.do('saveEncounter', { name: 'AMBUSH' })).question?.title).toBe('Replace Ambush?');
  await gm.do('deleteSavedEncounter', { name: 'Ambush' });
  expect((await state()).records.savedEncounter.peekAll()).toEqual([]);
});
