import { expect, test } from 'vitest';
import { ELSEWHERE, namesIn, openCamp } from '../combat/arena.js';
import { openDungeon } from './dungeon.js';
import { channelsUnderWay } from '../../../src/service/campaigns/under-way.js';

test('W1: tokens keep their squares as a fight begins and ends, and between fights nobody is in combat', async () => {
  const { gm, ann, sheet, squares } = await openDungeon();
  await gm.do('createNpcs', { name: 'Wolf', squares: 'E5' });
  expect((await sheet('Ann')).encounterId).toBeNull();
  await gm.do('startFight');
  expect(await squares('Ann', 'Bo', 'Wolf')).toEqual(['B3', 'A3', 'E5']);
  expect(await ann.refused('rest')).toBe('Ann cannot rest in combat.');
  await ann.do('move', { square: 'C4' });
  await gm.do('endEncounter');
  expect(await squares('Ann', 'Bo', 'Wolf')).toEqual(['C4', 'A3', 'E5']);
  expect((await ann.do('rest')).of('rested')).toHaveLength(1);
  expect(await gm.refused('nextTurn')).toBe('This channel has no encounter.');
});

test('W1: a move has no limit but an open path, also under strict turns', async () => {
  const { gm, ann, openDoor, squareOf } = await openDungeon({ fog: false });
  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  expect(await ann.refused('move', { square: 'P3' })).toBe('There is no open path from B3 to P3.');
  await openDoor();
  expect((await ann.do('move', { square: 'P3' })).of('moved')).toMatchObject([{ beyondMove: false }]);
  await ann.do('move', { square: 'A1' });
  expect(await squareOf('Ann')).toBe('A1');
});

test('W1: a newcomer starts on ground that the party has seen, or is brought along by its move', async () => {
  const { di, ann, squareOf } = await openDungeon();
  await di.do('createCharacter', { name: 'Di' });
  expect(await di.refused('move', { square: 'M3' })).toContain('The party has not seen M3');
  await ann.do('moveParty', { square: 'D3' });
  expect(await squareOf('Di')).toMatch(/^[C-E][2-4]$/);
});

test('W1: a channel with no map keeps no tokens, and squares on another channel’s map count for nothing in it', async () => {
  const camp = await openCamp();
  expect(await camp.ann.refused('move', { square: 'A1' })).toBe('Ann is not in an encounter.');
  await camp.gm.do('startEncounter', { withParty: true });
  await camp.place({ Ann: 'A1' });
  await camp.gm.do('endEncounter');
  expect((await camp.state()).records.encounter.peekAll()).toEqual([]);

  const { gm, ann, place, grant } = await openDungeon();
  await place({ Bo: 'P3' });
  await grant('Ann', 'Mend');
  expect(await ann.refused('cast', { spell: 'Mend', target: 'Bo' })).toContain('a closed door is in the way');
  expect(
    (await gm.in(ELSEWHERE).do('cast', { as: 'Ann', spell: 'Mend', target: 'Bo' })).of('declared'),
  ).toHaveLength(1);
});

test('W1: outside a fight an area catches by squares, and its range counts', async () => {
  const { ann, cast, place, hp, openDoor } = await openDungeon({ fog: false });
  await openDoor();
  await place({ Orc: 'E1', Imp: 'P3', Cy: 'A5', Bo: 'A4' });
  await cast('Ann', 'Blast', 'E1');
  expect(await hp('Orc', 'Imp', 'Ann', 'Bo')).toEqual([33, 40, 40, 40]);
  expect(await ann.refused('cast', { spell: 'Blast', target: 'P3' })).toBe(
    'Blast reaches 10 squares, and P3 is 14 away.',
  );
});

test('W1: a wall and a zone made between fights stand through one, until their time is up', async () => {
  const { gm, ann, cast, hp, openDoor, encounter } = await openDungeon({
    fog: false,
    spells: [
      { name: 'Bar', duration: 5, effects: [{ kind: 'wall', dice: '1' }] },
      {
        name: 'Coals',
        duration: 5,
        zone: true,
        area: { radius: 1, range: 10 },
        effects: [{ kind: 'damage', dice: '3' }],
      },
    ],
  });
  await openDoor();
  await cast('Ann', 'Coals', 'E3');
  await cast('Ann', 'Bar', 'H3');
  expect(await ann.refused('move', { square: 'M3' })).toContain('no open path');
  await ann.do('move', { square: 'G3' });
  expect(await hp('Ann')).toEqual([37]);

  await gm.do('startEncounter');
  await gm.do('endEncounter');
  expect(await encounter()).toMatchObject({ zones: [{ name: 'Coals' }], spellWalls: [{ name: 'Bar' }] });
  await ann.in(ELSEWHERE).do('rest');
  expect(await encounter()).toMatchObject({ zones: [], spellWalls: [] });
});

test('W3: Start fight seats the party and the enemies in sight, and those seen later join as they are seen', async () => {
  const { gm, ann, dice, order, openDoor, sheet, encounter } = await openDungeon();
  expect(await gm.refused('startFight')).toBe('No enemy is in the party’s sight.');
  await gm.do('createNpcs', { name: 'Wolf', squares: 'E1' });
  await gm.do('createNpcs', { name: 'Ogre', squares: 'N3' });
  await gm.do('createNpcs', { name: 'Goblin', squares: 'P1' });
  expect(await ann.refused('startFight')).toContain('Only a GM');
  dice(20, 15, 10, 1);
  await gm.do('startFight');
  expect(await order()).toEqual(['Ann', 'Bo', 'Cy', 'Wolf']);
  expect((await encounter()).round).toBe(1);
  expect(namesIn((await openDoor()).of('joined'))).toEqual(['Ogre']);
  expect(await sheet('Goblin')).toMatchObject({ hidden: true, encounterId: null });
});

test('W3: without fog, an enemy behind a wall stays out of the fight', async () => {
  const { gm, place, order } = await openDungeon({ fog: false });
  await place({ Orc: 'E1', Imp: 'P1' });
  await gm.do('startFight');
  expect((await order()).sort()).toEqual(['Ann', 'Bo', 'Cy', 'Orc']);
});

test('W3: an attack that starts a fight draws in the rest of the party, behind its caster', async () => {
  const { gm, ann, place, grant, order, turn } = await openDungeon();
  await gm.do('changeSetting', { setting: 'attacks-start-combat', value: 'on' });
  await place({ Orc: 'E1' });
  await grant('Ann', 'Zap');
  await ann.do('cast', { spell: 'Zap', target: 'Orc' });
  expect(await order()).toHaveLength(4);
  expect(await turn()).toBe('Ann');
});

test('an action of one fight is not still spent in the next', async () => {
  const { gm, ann, place, grant } = await openDungeon();
  await gm.do('changeSetting', { setting: 'strict-turns', value: 'on' });
  await place({ Orc: 'E1' });
  await grant('Ann', 'Zap');
  for (let fight = 0; fight < 2; fight++) {
    await gm.do('startEncounter');
    expect((await ann.do('cast', { spell: 'Zap', target: 'Orc' })).of('declared')).toHaveLength(1);
    await gm.do('endEncounter');
  }
});

test('undo takes back a step, the start of a fight and its end', async () => {
  const { gm, ann, place, encounter } = await openDungeon();
  await place({ Orc: 'E1' });
  const states = [];
  for (const act of [
    () => ann.do('moveParty', { square: 'D4' }),
    () => gm.do('startFight'),
    () => gm.do('endEncounter'),
  ]) {
    states.push({ ...(await encounter()), stamp: 0 });
    await act();
  }
  for (const state of states.reverse()) {
    await (await gm.do('undo')).answer('yes');
    expect({ ...(await encounter()), stamp: 0 }).toEqual(state);
  }
});

test('another map takes everyone off, and whoever was unseen stays hidden', async () => {
  const { gm, state, sheet } = await openDungeon();
  await gm.do('createNpcs', { name: 'Wolf', squares: 'P1' });
  await gm.do('drawMap', { plan: '...' });
  expect((await state()).records.encounter.peekAll()).toEqual([]);
  expect((await sheet('Wolf')).hidden).toBe(true);
});

test('W6: a leyline with a square is siphoned from within 2 of it', async () => {
  const { gm, ann, set } = await openDungeon();
  await set('Ann', { mp: 0 });
  await gm.do('placeLeyline', { mp: 30, square: 'E3' });
  expect(await ann.refused('siphonLeyline')).toBe('Ann must be within 2 squares of the leyline.');
  await ann.do('move', { square: 'C3' });
  expect((await ann.do('siphonLeyline')).of('siphoned')).toHaveLength(1);
});

test('W7: a new character starts on the party’s day', async () => {
  const { gm, di, sheet } = await openCamp();
  await gm.do('rest', { hours: 72, party: true });
  await di.do('createCharacter', { name: 'Di' });
  expect([(await sheet('Ann')).day, (await sheet('Di')).day]).toEqual([4, 4]);
});

test('a map between fights is no fight under way', async () => {
  const { gm, state } = await openDungeon();
  expect(channelsUnderWay((await state()).records)).toEqual([]);
  await gm.do('startEncounter');
  expect(channelsUnderWay((await state()).records)).toEqual([gm.caller.channelId]);
});
