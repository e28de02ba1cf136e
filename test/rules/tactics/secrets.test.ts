import { describe, expect, test } from 'vitest';
import { move } from '../../../src/rules/movement.js';
import { skirmish, type Entrant } from './skirmish.js';

const PLAN = ['.........#....', '.........#....', '.........#....', '.........#....', '.........#....'].join(
  '\n',
);
const ANN = { ownerId: 'ann', at: 'A3', spells: ['fireball', 'mind-spike', 'burst', 'heal'] };
const TABLE = {
  One: { kind: 'Hill Ogre', at: 'F2', hp: 60 },
  Two: { kind: 'Hill Ogre', at: 'F3', hp: 60 },
  Guide: { kind: 'Fighter', side: 0, at: 'A1', hp: 50 },
};

const SECRETS: Record<string, Record<string, Entrant>> = {
  'exact HP': { Two: { ...TABLE.Two, hp: 27 }, Guide: { ...TABLE.Guide, hp: 21 } },
  'maximum HP': { Two: { ...TABLE.Two, hp: 2, stats: { 'max-hp': 3 } } },
  Defense: { One: { ...TABLE.One, stats: { defense: 99 } } },
  resistances: {
    One: { ...TABLE.One, stats: { 'resist-genesis': 100 } },
    Two: { ...TABLE.Two, stats: { 'resist-ruby': -100 } },
  },
  stars: { One: { ...TABLE.One, stars: 'infinite' } },
  'a hidden foe beside her': { Lurker: { kind: 'Goblin', at: 'B3', hp: 1, hidden: true } },
  'a hidden friend among the foes': { Spy: { kind: 'Goblin', side: 0, at: 'G2', hp: 1, hidden: true } },
  'a hidden foe with no square': { Lurker: { kind: 'Goblin', hidden: true } },
  'a foe in the fog': { Lurker: { kind: 'Goblin', at: 'K3', hp: 1 } },
};

describe.each([
  ['its player', 'ann'],
  ['the GM', null],
])('a player’s character, played for %s', (_, player) => {
  const turnsWith = (secrets: Record<string, Entrant>) =>
    [ANN.spells, ['fireball', 'mind-spike'], []].map((spells) => {
      const { play, brew } = skirmish(
        { Ann: { ...ANN, spells }, ...TABLE, ...secrets },
        { plan: PLAN, fog: true },
      );
      brew('burst', ['damage 15'], { area: { radius: 1, range: 12 } });
      return play('Ann', player);
    });

  test.each(Object.entries(SECRETS))('is not steered by %s', (_, secrets) => {
    expect(turnsWith(secrets)).toEqual([['burst F2'], ['fireball One'], ['move E3', 'attack One']]);
  });
});

test('in fog a creature holds still until its side has seen a foe', () => {
  const plan = ['...#...', '...#...', '...#...', '...#...', '.......'].join('\n');
  const fight = { Wolf: { kind: 'Wolf', side: 1, at: 'E1' }, Ann: { ownerId: 'ann', side: 0, at: 'A1' } };
  expect(skirmish(fight, { plan, fog: true }).play()).toEqual([]);
  const watched = skirmish({ ...fight, Rat: { kind: 'Giant Rat', at: 'A5' } }, { plan, fog: true });
  expect(watched.play()).toEqual([expect.stringMatching(/^move [A-C]/)]);
});

test('a creature crosses ground that the party has not seen, though no GM set it going', () => {
  const plan = ['...#...', '...#...', '...#...', '...#...', '.......'].join('\n');
  const { play } = skirmish(
    {
      Ann: { ownerId: 'ann', at: 'A1' },
      Wolf: { kind: 'Wolf', at: 'G1', stats: { move: 2 } },
      Rat: { kind: 'Giant Rat', at: 'A5' },
    },
    { plan, fog: true },
  );
  expect(play('Wolf', 'ann')).toEqual(['move G3']);
});

test('a creature drops no area on a hidden friend, and one in hiding casts nothing harmless', () => {
  const { play, brew, sheet } = skirmish({
    Hag: { at: 'A5', spells: ['burst'] },
    Spy: { side: 0, at: 'I5', hidden: true, spells: ['mage-armor'], stats: { move: 0 } },
    Ann: { ownerId: 'ann', at: 'K5' },
  });
  brew('burst', ['damage 10'], { area: { radius: 2, range: 12 } });
  expect(play()).toEqual([expect.stringMatching(/^burst M/)]);
  expect(play('Spy')).toEqual([]);
  expect(sheet('Spy')).toMatchObject({ hidden: true, pools: { hp: 40 } });
});

test.each([
  ['Ann', 'Wolf'],
  ['Wolf', 'Ann'],
])('in fog %s goes to where %s was last seen, wherever they are now', (seeker, sought) => {
  const plan = ['...#...', '...#...', '...#...', '...#...', '...#...', '...#...', '.......'].join('\n');
  for (const hideout of [4, 6]) {
    const entrant = (name: string, at: string) =>
      name === 'Ann' ? { ownerId: 'ann', side: 0, at } : { kind: 'Wolf', side: 1, at };
    const { act, play } = skirmish(
      {
        Ann: entrant('Ann', seeker === 'Ann' ? 'A1' : 'C3'),
        Wolf: entrant('Wolf', seeker === 'Ann' ? 'C3' : 'A1'),
      },
      { plan, fog: true },
    );
    act((game) => move(game, game.records.character.get(sought)!, { column: hideout, row: 0 }));
    expect(play(seeker)).toEqual(['move C3']);
    expect(play(seeker)).toEqual([]);
  }
});
