import { tokenOf } from '../maps/stage.js';
import { terrainIn } from '../maps/board.js';
import { fogOverEnemy } from '../maps/fog.js';
import { DIRECTIONS } from '../model/grid.js';
import { addCondition } from '../effects/effect-list.js';
import { sizeOf, who, type Character } from '../model/character.js';
import { setPool } from '../effects/pools.js';
import type { RulesContext } from '../context.js';
import { survey } from './area.js';
import { openChoice } from '../open-casts/find.js';
import { disturb, meetAntiMagic } from '../open-casts/interrupts.js';
import type { Cast } from '../model/cast.js';
import { squaresOf } from '../maps/sight.js';
import { flingTo } from './displacement.js';
import { isInTheOpen } from '../secrecy.js';

export const MISHAP_RADIUS = 6;
const SEIZURE_ROUNDS = 10;

interface Mishap {
  name: string;
  summary: string;
  /** What it does to the caster or the spell. */
  strike?: (game: RulesContext, caster: Character, cast: Cast) => void;
  /** What it does to everyone within six squares, and for how long. */
  blast?: {
    lasts?: string;
    afflict: (game: RulesContext, victim: Character, details: { rounds: number; sourceId: string }) => void;
  };
}

const warps =
  (warp: Cast['warp']): Mishap['strike'] =>
  (_game, _caster, cast) => {
    cast.warp = warp;
  };

/** O3: the table, from row 1. */
export const MISHAPS: readonly Mishap[] = [
  { name: 'Feeble', summary: 'The spell’s numbers are halved.', strike: warps('halved') },
  { name: 'Backfire', summary: 'The caster becomes the spell’s target.', strike: warps('reversed') },
  {
    name: 'Teleport',
    summary: 'The caster is flung 2 × 1d12 squares in a random direction.',
    strike: teleport,
  },
  {
    name: 'Severe Illness',
    summary:
      'Everyone within 6 squares takes −5 on physical checks and loses 8 Stamina a round, for 1d8+2 rounds.',
    blast: {
      lasts: '1d8+2',
      afflict(game, victim, details) {
        addCondition(game, victim, 'severe-illness', details);
      },
    },
  },
  {
    name: 'Torpor',
    summary: 'Everyone within 6 squares moves at half speed for 1d8+2 rounds.',
    blast: {
      lasts: '1d8+2',
      afflict(game, victim, details) {
        addCondition(game, victim, 'slowed', details);
      },
    },
  },
  {
    name: 'Horror',
    summary:
      'Everyone within 6 squares drops to 0 Resolve and 0 Sanity. Each gives −2 on checks and attacks while it is at 0.',
    blast: {
      afflict(game, victim) {
        setPool(game, victim, 'resolve', 0);
        setPool(game, victim, 'sanity', 0);
      },
    },
  },
  {
    name: 'Collapse',
    summary: 'The caster loses all Stamina and falls prone.',
    strike(game, caster) {
      setPool(game, caster, 'stamina', 0);
      addCondition(game, caster, 'prone');
    },
  },
  {
    name: 'Seizures',
    summary: 'The caster falls prone and is helpless for 10 rounds.',
    strike(game, caster) {
      addCondition(game, caster, 'prone');
      addCondition(game, caster, 'helpless', {
        name: 'Seizures',
        rounds: SEIZURE_ROUNDS,
        sourceId: caster.id,
      });
    },
  },
  {
    name: 'Summoning',
    summary: '1d6+1 creatures of the GM’s choosing, stronger than the caster, appear beside them.',
    strike(game, _caster, cast) {
      openChoice(game, cast, { kind: 'summons', count: rollOpenly(game, 'Creatures', '1d6+1') }, []);
    },
  },
  {
    name: 'Explosion',
    summary: 'The caster explodes and dies, and the spell goes off three times.',
    strike(game, caster, cast) {
      cast.warp = 'tripled';
      setPool(game, caster, 'hp', 0);
      addCondition(game, caster, 'dead');
    },
  },
];

export function strike(game: RulesContext, caster: Character, cast: Cast, row: number): void {
  const mishap = MISHAPS[row - 1];
  mishap?.strike?.(game, caster, cast);
  if (!mishap?.blast) return;
  const rounds = mishap.blast.lasts ? rollOpenly(game, 'Rounds', mishap.blast.lasts) : 0;
  const { inside, unplaced } = survey(game, cast, squaresOf(game, caster), MISHAP_RADIUS);
  const others = ({ id }: Character): boolean => id !== caster.id;
  blast(game, cast, { row, rounds }, [caster, ...inside.filter(others)]);
  const unsure = unplaced.filter(others);
  if (unsure.some(isInTheOpen)) openChoice(game, cast, { kind: 'bystanders', row, rounds }, unsure.map(who));
}

export function blast(
  game: RulesContext,
  cast: Cast,
  { row, rounds }: { row: number; rounds: number },
  victims: Character[],
): void {
  for (const victim of victims) {
    MISHAPS[row - 1]?.blast?.afflict(game, victim, { rounds, sourceId: cast.caster.id });
    // O4: a mishap never interrupts the spell that caused it.
    if (victim.id !== cast.caster.id) disturb(game, victim, 'effect');
  }
}

function rollOpenly(game: RulesContext, purpose: string, dice: string): number {
  const roll = game.roll(dice);
  game.emit({ type: 'amount', purpose, roll });
  return roll.total;
}

function teleport(game: RulesContext, caster: Character, cast: Cast): void {
  const squares = rollOpenly(game, 'Squares', '2*1d12');
  const direction = DIRECTIONS[rollOpenly(game, 'Direction', '1d8') - 1] ?? DIRECTIONS[0];
  const token = tokenOf(game, caster);
  const from = token?.square ?? null;
  const { to, stoppedAtEdge } = from
    ? flingTo(terrainIn(game, cast.channelId), from, direction, squares, sizeOf(caster))
    : { to: null, stoppedAtEdge: false };
  if (token) token.square = to;
  game.emit({
    type: 'teleported',
    who: who(caster),
    squares,
    direction: direction.name,
    to,
    stoppedAtEdge,
    ...fogOverEnemy(game, caster, [from, to]),
  });
  meetAntiMagic(game, cast.encounterId);
}
