import { LRUCache } from 'lru-cache';
import { strainOf } from '../../rules/checks.js';
import { contestOdds, diceOdds, percent } from '../../rules/dice/index.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/model/character.js';
import { statOf } from '../../rules/sheet/figures.js';
import type { RulesContext } from '../../rules/context.js';
import type { Cast } from '../../rules/model/cast.js';
import { seesFigures } from '../viewer/index.js';
import { defenselessBy } from '../../rules/sheet/conditions.js';

export interface CounterOdds {
  /** For each extra MP asked about. Empty when the check dice are too large to work out exactly. */
  chances: string[];
  /** The caster's bonus is hidden from the caller, so an equal one is assumed. */
  assumed: boolean;
}

/** An NPC's Spellcasting could be worked back from true odds, so players get those against an equal. */
export function counterOdds(
  game: RulesContext,
  counterer: Character,
  caster: Character | undefined,
  extras: number[],
): CounterOdds {
  const known = caster && seesFigures(game, caster) ? caster : undefined;
  const strain = (character: Character): number =>
    Object.values(strainOf(character, game.settings)).reduce((sum, penalty) => sum + penalty, 0);
  const edge = known ? statOf(counterer, 'spellcasting') - statOf(known, 'spellcasting') - strain(known) : 0;
  const lead = edge + strain(counterer);
  try {
    return {
      chances: contestOdds(
        game.settings['check-dice'],
        extras.map((extra) => lead + extra),
      ).map(percent),
      assumed: !known,
    };
  } catch (error) {
    if (error instanceof Refusal) return { chances: [], assumed: !known };
    throw error;
  }
}

export const casterOf = (game: RulesContext, cast: Cast): Character | undefined =>
  game.records.character.get(cast.caster.id);

const MOST_EXTRAS = 25;

/** The extra MP that someone could add with this much to spare, as far as one menu holds. */
export const affordableExtras = (spare: number): number[] =>
  Array.from({ length: Math.max(1, Math.min(MOST_EXTRAS, spare + 1)) }, (_, extra) => extra);

/** What a player's odds assume of an NPC, whose real Defense could be worked back from true ones. */
const USUAL_DEFENSE = 10;

/** Undefined when the check dice are too large to work out exactly. */
export function hitOdds(
  game: RulesContext,
  bonuses: Record<string, number>,
  target: Character,
): { chance: string; assumed: number | undefined } | undefined {
  if (defenselessBy(target)) return { chance: '100%', assumed: undefined };
  const assumed = seesFigures(game, target) ? undefined : USUAL_DEFENSE;
  const needed = Object.values(bonuses).reduce(
    (left, bonus) => left - bonus,
    assumed ?? statOf(target, 'defense'),
  );
  const chance = chancesToReach.memo(`${needed} ${game.settings['check-dice']}`);
  return chance ? { chance, assumed } : undefined;
}

/** By the total needed and the dice. A picker asks for many, and most are alike. */
const chancesToReach = new LRUCache<string, string>({
  max: 1000,
  memoMethod(key) {
    try {
      return percent(diceOdds(key.slice(key.indexOf(' ') + 1), parseInt(key)).atLeast);
    } catch (error) {
      if (error instanceof Refusal) return '';
      throw error;
    }
  },
});
