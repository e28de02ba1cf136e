import { expect, test } from 'vitest';
import { wholeMap } from '../../../src/discord/views/battle-map.js';
import { moveOffer } from '../../../src/discord/views/pickers/move.js';
import { whyOutOfReach } from '../../../src/rules/casting/out-of-reach.js';
import { EVERYONE, seenBy, toldToTable } from '../../../src/service/viewer/index.js';
import { arena, camp, told, written } from '../notation/written.js';

//            ABCDEFGH
const PLAN = ['...#....', '........', '...#....', '...#....', '...#....', '...#...+'].join('\n');

const TAP = written('Tap', 'damage 1', { range: '1' });
const BURST = written('Burst', 'damage 1', { area: 'radius 1, range 2' });
const MORE = [
  TAP,
  BURST,
  written('Shove', 'push 3'),
  written('Hook', 'pull 3'),
  written('Ray', 'damage 1', { area: 'line 8' }),
];

/** From row 2 the party sees along that row, but not the south-east corner. It has seen Orc and Imp. */
async function hall() {
  const game = await arena({}, ...MORE);
  await game.gm.do('drawMap', { plan: PLAN, name: 'Hall', fog: true });
  await game.place({ Ann: 'B2', Bo: 'A2', Cy: 'A1', Orc: 'F2', Imp: 'G2' });
  await game.place({ Imp: 'F6' });
  const seen = async ({ events }) => toldToTable(await game.state(), events);
  return { ...game, seen, heard: async (step) => told({ events: await seen(step) }) };
}

test('players are not told the squares in fog that an enemy comes from or goes to', async () => {
  const { gm, cast, heard, seen, squareOf, place } = await hall();
  const pulled = await cast('Imp', 'Hook', 'Orc');
  expect(told(pulled)).toContain('Orc is pulled from F2 to F5.');
  expect(await heard(pulled)).toContain('Orc is pulled from F2, out of sight.');
  const inFog = await cast('Orc', 'Shove', 'Imp');
  expect(await heard(inFog)).toContain('Imp is pushed, out of sight.');
  expect(JSON.stringify(await seen(inFog))).not.toContain('column');

  const pushed = await cast('Imp', 'Shove', 'Orc');
  expect(await heard(pushed)).toContain('Orc is pushed into sight, to F2.');
  const blinked = await cast('Orc', 'Blink', 'H5');
  expect(await squareOf('Orc')).toBe('H5');
  expect(await heard(blinked)).toContain('Orc is teleported from F2, out of sight.');
  expect(await heard(await gm.do('move', { as: 'Orc', square: 'G2' }))).toBe('Orc comes into sight on G2.');

  await place({ Imp: 'G6' });
  const door = await gm.do('door', { as: 'Imp', square: 'H6' });
  expect(told(door)).toContain('Imp opens the door at H6.');
  expect(await heard(door)).toBe('');
});

test('players are not told where in the fog an enemy aims or builds', async () => {
  const { cast, heard } = await hall();
  const aimed = await cast('Imp', 'Burst', 'H5');
  expect(told(aimed)).toContain('casts Burst at H5');
  expect(await heard(aimed)).toContain('Imp casts Burst for 1 MP.');
  const built = await cast('Imp', 'Stone Wall', 'E5, E2');
  expect(told(built)).toContain('rises on E5, E4, E3 and E2.');
  expect(await heard(built)).toContain('rises on E2, and runs on out of sight.');
});

test('a player cannot find an enemy in fog by aiming a line at it, or by naming it for an area', async () => {
  const { ann, grant } = await hall();
  await grant('Ann', 'Ray');
  await grant('Ann', 'Burst');
  expect(await ann.refused('cast', { spell: 'Ray', target: 'Imp' })).toContain('Ann cannot see Imp');
  expect((await ann.do('cast', { spell: 'Burst', target: 'D2, Imp' })).question).toBeUndefined();
});

test('a spell’s odds know of range, walls and fog', async () => {
  const { state, sheet } = await hall();
  const [ann, bo, orc, imp] = await Promise.all(['Ann', 'Bo', 'Orc', 'Imp'].map(sheet));
  const game = await state();
  expect(whyOutOfReach(game, ann, TAP, bo)).toBeUndefined();
  expect(whyOutOfReach(game, ann, TAP, orc)).toBe('Tap reaches 1 square, and Orc is 4 away.');
  expect(whyOutOfReach(game, ann, BURST, orc)).toBe('Burst reaches 3 squares, and Orc is 4 away.');
  expect(whyOutOfReach(game, ann, TAP, imp)).toMatch(/^Ann cannot see Imp: .*wall.* is in the way/);
  expect(whyOutOfReach(seenBy(EVERYONE, game), ann, TAP, imp)).toBe('Ann cannot see Imp.');
});

test('a zone outside a fight acts as it lands, and says that it will do no more', async () => {
  const { cast, dice, hp } = await camp();
  dice(3, 4);
  expect(told(await cast('Ann', 'Ember Field', 'Bo'))).toContain(
    'Outside a fight, Ember Field acts only as it lands.',
  );
  expect(await hp('Bo')).toEqual([33]);
});

test('an enemy that nobody has seen summons in the fog, and neither is revealed', async () => {
  const { gm, cast, heard, place, sheet } = await hall();
  await gm.do('createNpcs', { name: 'Lurker', join: true });
  await place({ Lurker: 'G5' });
  expect(await heard(await cast('Lurker', 'Call the Pack'))).toBe('');
  expect(await sheet('Wolf 1')).toMatchObject({ hidden: true });
});

test('a player’s whole map is of what has been seen, and a GM’s of everything', async () => {
  const { gm, place, state } = await arena();
  await gm.do('drawMap', {
    plan: Array(5)
      .fill(`....#${'.'.repeat(55)}`)
      .join('\n'),
    fog: true,
  });
  await place({ Ann: 'B2' });
  const game = await state();
  expect(wholeMap(game).view.columns.count).toBe(60);
  expect(wholeMap(seenBy(EVERYONE, game)).view.columns).toEqual({ first: 0, count: 20 });
});

test('the move picker names a zone only on squares that the party sees', async () => {
  const { cast, place, state, encounter, sheet } = await hall();
  await place({ Ann: 'E4' });
  await place({ Ann: 'B2' });
  await cast('Imp', 'Ember Field', 'G4');
  const game = await state();
  const turn = { encounter: await encounter(), actor: await sheet('Ann') };
  const about = (view, square) =>
    moveOffer(view, turn)
      .menus.flatMap(({ options }) => options)
      .find(({ label }) => label === square).description;
  expect(about(game, 'E4')).toContain('in Ember Field');
  expect(about(seenBy(EVERYONE, game), 'E4')).toBe('5 steps');
  expect(about(seenBy(EVERYONE, game), 'E2')).toBe('3 steps · in Ember Field');
});
