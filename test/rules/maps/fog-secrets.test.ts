import { expect, test } from 'vitest';
import { moveOptions } from '../../../src/rules/combat/move-options.js';
import { partySight } from '../../../src/rules/maps/fog.js';
import { SquareSet } from '../../../src/rules/maps/square-set.js';
import { squareName } from '../../../src/rules/model/grid.js';
import { EVERYONE, seenBy } from '../../../src/service/viewer/index.js';
import { openGame } from '../../support/game.js';
import { ELSEWHERE, openCamp } from '../combat/arena.js';

//            ABCDEFG
const PLAN = ['...#...', '...+.#.', '...#...'].join('\n');
const WEST = ['A1', 'B1', 'C1', 'A2', 'B2', 'C2', 'A3', 'B3', 'C3'];
const NOT_SEEN = (square: string) =>
  `The party has not seen ${square}. Pick a square that it has, or ask a GM.`;

async function openCrypt(plan = PLAN) {
  const blink = { name: 'Hop', effects: [{ kind: 'teleport' as const, dice: '9' }] };
  const game = await openCamp({ spells: [blink] });
  await game.gm.do('drawMap', { name: 'Crypt', plan });
  return {
    ...game,
    /** Ann is in the west room, and Orc behind the closed door. */
    async layOut(gm = game.gm, ann = 'A2') {
      await gm.do('startEncounter');
      await gm.do('join', { as: 'Ann, Orc' });
      await gm.do('move', { as: 'Orc', square: 'G1' });
      await gm.do('move', { as: 'Ann', square: ann });
    },
    async seen() {
      const { records } = await game.state();
      const [[map], [state]] = [records.map.peekAll(), records.mapState.peekAll()];
      return [...new SquareSet(map!, state!.seen)].map(squareName);
    },
    async tracker() {
      const { records } = seenBy(EVERYONE, await game.state());
      const { combatants } = records.encounter.peekAll()[0]!;
      return combatants.map(({ id }) => records.character.peek(id)?.name).sort();
    },
  };
}

async function inFog(plan?: string) {
  const game = await openCrypt(plan);
  await game.gm.do('setFog', { state: 'on' });
  await game.layOut();
  return game;
}

test('S7: an encounter saved without fog leaves the fog on', async () => {
  const { gm, layOut, tracker } = await openCrypt();
  await layOut();
  await gm.do('saveEncounter', { name: 'Tomb' });
  await gm.do('endEncounter');
  await gm.do('setFog', { state: 'on' });
  await gm.do('startEncounter', { saved: 'Tomb', withParty: true });
  expect(await tracker()).toEqual(['Ann', 'Bo', 'Cy']);
  await gm.do('setFog', { state: 'off' });
  expect(await tracker()).toEqual(['Ann', 'Bo', 'Cy', 'Orc']);
});

test.each(['put away', 'deleted'])('S7: the unseen stay hidden when the map is %s', async (how) => {
  const { gm, tracker, squareOf } = await inFog();
  if (how === 'put away') await gm.do('useMap', { name: 'none' });
  else await (await gm.do('deleteMap', { name: 'Crypt' })).answer('Delete it');
  await gm.do('move', { as: 'Orc', square: 'F3' });
  await gm.do('join', { as: 'Imp' });
  expect(await tracker()).toEqual(['Ann']);

  // Ann's square on the old map must not light a room of the next.
  await gm.do('drawMap', { name: 'Vault', plan: '.......\n.......\n.......' });
  expect([await tracker(), await squareOf('Ann')]).toEqual([['Ann'], null]);
  await gm.do('setFog', { state: 'off' });
  expect(await tracker()).toEqual(['Ann', 'Imp', 'Orc']);
});

test('S7: a saved encounter that has lost its map keeps its enemies in fog', async () => {
  const { gm, tracker } = await inFog();
  await gm.do('saveEncounter', { name: 'Tomb' });
  await gm.do('endEncounter');
  await gm.do('setFog', { state: 'off' });
  await (await gm.do('deleteMap', { name: 'Crypt' })).answer('Delete it');
  await gm.do('startEncounter', { saved: 'Tomb' });
  expect(await tracker()).toEqual([]);
  await gm.do('setFog', { state: 'off' });
  expect(await tracker()).toEqual(['Orc']);
});

test('S7: a player’s character on the enemies’ side does not show them', async () => {
  const { gm, tracker } = await inFog();
  await gm.do('join', { as: 'Bo', side: 'red' });
  expect(await tracker()).toEqual(['Ann', 'Bo']);
  await gm.do('changeSide', { character: 'Orc', side: 'blue' });
  expect(await tracker()).toEqual(['Ann', 'Bo', 'Orc']);
});

test('S6: characters lift no fog in a channel until a player plays there', async () => {
  const { gm, bo, layOut, seen, tracker } = await openCrypt();
  await gm.in(ELSEWHERE).do('useMap', { name: 'Crypt', fog: true });
  await layOut(gm.in(ELSEWHERE), 'E1');
  expect([await seen(), await tracker()]).toEqual([[], ['Ann']]);
  await bo.in(ELSEWHERE).do('spend', { amount: 1 });
  expect(await seen()).toContain('G1');
  expect(await tracker()).toEqual(['Ann', 'Orc']);
});

test('S6: a GM’s own character lifts none either', async () => {
  const { gm, seen } = await openCrypt();
  const den = gm.in(ELSEWHERE);
  await den.do('createCharacter', { name: 'Gil' });
  await den.do('useMap', { name: 'Crypt', fog: true });
  await den.do('startEncounter');
  await den.do('join');
  await den.do('move', { square: 'E1' });
  expect(await seen()).toEqual([]);
});

test('S6: where everyone is a GM, fog lifts for one who plays while another runs the game', async () => {
  const { gm, ann, service, state } = await openGame();
  const admin = { ...ann.caller, isManager: true };
  await service.act(admin, 'first', 'createCharacter', { name: 'Ann' });
  await gm.do('drawMap', { plan: '..#.', fog: true });
  await gm.do('startEncounter', { withParty: true });
  await service.act(admin, 'second', 'move', { square: 'A1' });
  expect(partySight(await state(), admin.channelId)?.has({ column: 1, row: 0 })).toBe(true);
});

test('S1: a player who leaves and joins again can pick only seen ground', async () => {
  const { ann, tracker, squareOf } = await inFog();
  await ann.do('leave');
  await ann.do('join');
  for (const square of ['E1', 'F2', 'G1'])
    expect(await ann.refused('move', { square })).toBe(NOT_SEEN(square));
  await ann.do('move', { square: 'B3' });
  expect([await squareOf('Ann'), await tracker()]).toEqual(['B3', ['Ann']]);
});

test('S1: while nothing has been seen, a player is offered no square and can take none', async () => {
  const { gm, ann, state, encounter, sheet } = await openCrypt();
  await gm.do('setFog', { state: 'on' });
  await gm.do('startEncounter', { withParty: true });
  expect(await ann.refused('move', { square: 'G1' })).toBe(NOT_SEEN('G1'));
  const view = seenBy(EVERYONE, await state());
  expect(moveOptions(view, await encounter(), await sheet('Ann')).squares).toEqual([]);
});

test('S1: a move or a spell into the fog is refused alike for floor, rock and a way round', async () => {
  const { ann, bo, grant } = await inFog(['...#...', '...#.#.', '...#...', '.......'].join('\n'));
  await bo.do('join');
  await grant('Ann', 'Hop');
  await grant('Bo', 'Blast');
  for (const square of ['E1', 'F2', 'G1']) {
    expect(await ann.refused('move', { square })).toBe(NOT_SEEN(square));
    expect(await ann.refused('cast', { spell: 'Hop', target: square })).toBe(NOT_SEEN(square));
    // Bo has no square, and so no line to be blocked.
    expect(await bo.refused('cast', { spell: 'Blast', target: square })).toBe(NOT_SEEN(square));
  }
});

test('S1: a path between seen squares does not run through unseen ones', async () => {
  const { gm, ann, place } = await inFog(['.#.....', '.#.####', '.#.####', '.#.####', '...####'].join('\n'));
  await place({ Ann: 'C1' });
  await place({ Ann: 'A1' });
  expect(await ann.refused('move', { square: 'C1' })).toBe('The party knows of no open path from A1 to C1.');
  await place({ Ann: 'A5' });
  expect((await ann.do('move', { square: 'C1' })).of('moved')[0]?.detour).toBe(6);
  expect((await gm.do('move', { as: 'Ann', square: 'A1' })).of('moved')[0]?.detour).toBe(10);
});

test('S1: an unseen door does not change which door a square names', async () => {
  const { ann, place } = await inFog(['...#.#.', '...+.+.', '...#.#.'].join('\n'));
  await place({ Ann: 'C2' });
  expect((await ann.do('door', { square: 'F2' })).of('door')[0]?.after).toBe('open');
});

test('S1: a character who grows does not see through the wall beside them', async () => {
  const { set, place, seen, tracker } = await inFog();
  await place({ Ann: 'C1' });
  await set('Ann', { size: 3 });
  expect((await seen()).filter((square) => !square.startsWith('D'))).toEqual(WEST);
  expect(await tracker()).toEqual(['Ann']);
});
