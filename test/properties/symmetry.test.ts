import { expect, test } from 'vitest';
import { declareCast } from '../../src/rules/declaring/declare.js';
import { combatantOf } from '../../src/rules/scene/encounter.js';
import { move } from '../../src/rules/movement.js';
import type { RulesContext } from '../../src/rules/context.js';
import { terrainIn } from '../../src/rules/maps/board.js';
import { squaresOf } from '../../src/rules/maps/sight.js';
import { DIRECTIONS, footprint, gapBetween, squareName, type Square } from '../../src/rules/model/grid.js';
import { Refusal } from '../../src/rules/refusal.js';
import { arena, written } from '../rules/notation/written.js';
import { named, rehearse } from '../support/rehearsal.js';
import { Chance, seeds } from './chance.js';

const PLAN = [
  '............',
  '............',
  '.......#....',
  '.......#....',
  '............',
  '..##........',
  '............',
  '............',
  '.........#..',
  '............',
  '....#.......',
  '............',
];
const LAST = PLAN.length - 1;
const NAMES = ['Ann', 'Orc', 'Bo', 'Imp', 'Cy'];
const SCENES = 150;

type Turn = (square: Square) => Square;
/** The eight ways to turn and mirror a square map. */
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits): Turn => ({ column, row }) => {
  const [x, y] = bits & 4 ? [row, column] : [column, row];
  return { column: bits & 1 ? LAST - x : x, row: bits & 2 ? LAST - y : y };
});
const ALL = footprint({ column: 0, row: 0 }, PLAN.length);
const back = (turn: Turn, square: Square) => ALL.find((each) => gapBetween([turn(each)], [square]) === 0)!;
const topLeft = (squares: Square[]) => squares.toSorted((a, b) => a.row - b.row || a.column - b.column)[0]!;

const SPELLS = [
  written('Cone', 'damage 1', { area: 'cone 3' }),
  written('Line', 'damage 1', { area: 'line 6' }),
  written('Burst', 'damage 1', { area: 'radius 2' }),
  written('Ball', 'damage 1', { area: 'radius 1, range 7' }),
  written('Shove', 'push 3'),
  written('Yank', 'pull 3'),
  written('Gale', 'push 2', { area: 'cone 5' }),
  written('Hop', 'teleport 4 on caster'),
  written('Thorns', 'damage 1', { area: 'radius 1, range 7', zone: 'yes', duration: '3' }),
  written('Overreach', '', { mp: '24' }),
].map((design) => ({ ...design, id: design.name, retired: false }));

test.each(seeds([1]))(
  'turning or mirroring the map turns or mirrors every result (seed %i)',
  async (seed) => {
    const states = [];
    for (const turn of TURNS) {
      const marks = PLAN.map((line) => [...line]);
      for (const square of ALL)
        marks[turn(square).row][turn(square).column] = PLAN[square.row][square.column];
      const table = await arena();
      await table.gm.do('drawMap', {
        plan: marks.map((line) => line.join('')).join('\n'),
        name: 'Yard',
        fog: false,
      });
      states.push(await table.state());
    }
    const { int, pick, percent } = new Chance(seed);
    const terrain = terrainIn(states[0], states[0].channelId);
    const anywhere = (size: number, taken: Square[] = []) =>
      pick(
        ALL.filter((square) => terrain.fits(square, size) && gapBetween(footprint(square, size), taken) > 0),
      );

    let played = 0;
    for (let scene = 0; scene < SCENES; scene++) {
      const tokens: Square[][] = [];
      for (const size of [int(1, 3), int(1, 3), int(1, 2), 1, 1])
        tokens.push(footprint(anywhere(size, tokens.flat()), size));
      const spell = pick(SPELLS);
      const [ownSize, foeSize] = tokens.map(({ length }) => Math.sqrt(length));
      const isAtSquare =
        spell.name === 'Hop' || (Boolean(spell.area?.range || spell.area?.shape) && percent(50));
      const aim = spell.name === 'Hop' ? footprint(anywhere(ownSize), ownSize) : [anywhere(1)];
      const goal = footprint(anywhere(foeSize), foeSize);
      // An overcast whose mishap flings the caster, or else mishap 5 on all who are near.
      const [row, squares, direction] = [pick([3, 3, 5]), int(1, 4), pick(DIRECTIONS)];

      const results = TURNS.map((turn, index) => {
        const [start, step] = [
          turn({ column: 1, row: 1 }),
          turn({ column: 1 + direction.column, row: 1 + direction.row }),
        ];
        const way = DIRECTIONS.findIndex(
          (each) => each.column === step.column - start.column && each.row === step.row - start.row,
        );
        const dice = [10, row, squares, way + 1];
        const play = (game: RulesContext) => {
          for (const [at, name] of NAMES.entries()) {
            named(game, name).stats.size = Math.sqrt(tokens[at].length);
            combatantOf(game, named(game, name))!.square = topLeft(tokens[at].map(turn));
          }
          const [caster, foe] = [named(game, 'Ann'), named(game, 'Orc')];
          caster.spells.push({ spellId: spell.id, origin: 'granted', memorized: false });
          const targets = isAtSquare || spell.name === 'Burst' ? [] : [foe];
          const aimed = { targets, scenery: null, squares: isAtSquare ? [topLeft(aim.map(turn))] : [] };
          declareCast(game, caster, { spell, aim: aimed, overcast: true });
          if (spell.zone) move(game, foe, topLeft(goal.map(turn)));
        };
        try {
          const game = rehearse(states[index], () => dice.shift()!, play);
          const isFlungIntoWall = game.events.some(
            (event) =>
              event.type === 'teleported' &&
              !isOnLine(topLeft(tokens[0].map(turn)), event.to!, DIRECTIONS[way]),
          );
          return NAMES.map((name) => {
            const { pools, effects } = named(game, name);
            const covers = squaresOf(game, named(game, name)).map((square) => squareName(back(turn, square)));
            // Two floors may be equally near to a wall's square, and one of them must be taken.
            return [name, pools.hp, effects.length, isFlungIntoWall ? 'beside a wall' : covers.sort().join()];
          });
        } catch (error) {
          if (error instanceof Refusal) return 'refused';
          throw error;
        }
      });
      if (results[0] !== 'refused') played++;
      expect(results, `scene ${scene}: ${spell.name}`).toEqual(results.map(() => results[0]));
    }
    expect(played).toBeGreaterThan(SCENES / 2);
  },
);

const isOnLine = (from: Square, to: Square, direction: Square) =>
  (to.column - from.column) * direction.row === (to.row - from.row) * direction.column;
