import { squaresTaken } from '../casting/aim.js';
import { mostBoost, priceOf, variablesFor } from '../casting/boost.js';
import { newCast } from '../casting/new-cast.js';
import { bestSource, repertoire, sourcesOf, type Source } from '../casting/sources.js';
import { limitObstacles } from '../learning/use-limits.js';
import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import type { SpellEffect } from '../model/spell-effects.js';
import type { Spell } from '../model/spell.js';
import { statFor } from '../sheet/figures.js';
import { effectsInForce, isHostile } from '../spells/catalog.js';
import { averageOf } from './averages.js';

/** A spell that the character could pay for, at one strength. */
export interface ReadySpell {
  spell: Spell;
  boost: number;
  /** As it would be declared, but aimed at nothing. */
  cast: Cast;
  isHostile: boolean;
  /** It cannot be cast in this turn, but will be back in a few. */
  isCooling: boolean;
  /** Each with the average of its dice. */
  effects: { effect: SpellEffect; amount: number }[];
  /** Its dice have few enough outcomes for a forecast. */
  isSmall: boolean;
  /** What it takes to weigh, counted in plain effects. */
  work: number;
}

/** Enough for 200 usual spells. Past it, those of the lowest levels are passed over. */
const MOST_WORK = 400;
const DICE_AS_AN_EFFECT = 50;
/** Reading the formulas of this many spells for the first time holds nobody up. */
const READ_AT_ONCE = 20;

const alreadyRead = new WeakSet<Spell>();

/** Those that casting does not use up. */
export const lastingSources = (game: RulesContext, caster: Character, spell: Spell): Source[] =>
  sourcesOf(game, caster, spell).filter(
    (source) => source.kind !== 'written' || source.item.kind !== 'scroll',
  );

/** Where a wall or a teleport should go is left to people, and so is giving up a spell that takes concentration. */
const suitsTactician = (caster: Character, spell: Spell): boolean =>
  spell.effects.length > 0 &&
  !spell.ritual &&
  squaresTaken(spell).every((place) => place === 'square') &&
  !(spell.concentration && caster.effects.some(({ substance }) => substance.kind === 'concentration'));

/** What it can cast with the MP that it has: each spell plain, and with all the boost that it can pay for. */
export function readySpells(game: RulesContext, caster: Character): ReadySpell[] {
  // A book in the pack is no use in a fight, and a character may carry a hundred.
  const inHand = caster.items.filter(({ carried }) => carried === 'hand');
  const spells = repertoire(game, { ...caster, items: inHand })
    .filter((spell) => suitsTactician(caster, spell))
    .sort((a, b) => b.level - a.level);
  readAhead(game, caster, spells.slice(0, MOST_WORK));
  const ready: ReadySpell[] = [];
  let work = 0;
  for (const spell of spells) {
    const strengths = strengthsOf(game, caster, spell);
    ready.push(...strengths);
    work += strengths.reduce((sum, each) => sum + each.work, 0);
    if (work >= MOST_WORK) break;
  }
  return ready;
}

/** Fills the caches of formulas and averages while other servers play. */
function readAhead(game: RulesContext, caster: Character, spells: Spell[]): void {
  const unread = spells.filter((spell) => !alreadyRead.has(spell));
  if (unread.length <= READ_AT_ONCE) return;
  game.runOutside?.(
    unread.map((spell) => () => {
      strengthsOf(game, caster, spell);
      alreadyRead.add(spell);
    }),
  );
}

function strengthsOf(game: RulesContext, caster: Character, spell: Spell): ReadySpell[] {
  const spare = Math.max(0, caster.pools.mp) - priceOf(game, caster, spell, 0);
  const sources = spare < 0 ? [] : lastingSources(game, caster, spell);
  const best = sources.length ? bestSource(game, caster, spell, sources) : undefined;
  if (!best || best.obstacles.some(({ kind }) => kind !== 'cooldown')) return [];
  if (best.obstacles.length && limitObstacles(caster, spell).length) return [];
  const boost =
    spell.boost && game.on('mana') ? Math.min(mostBoost(caster, spell), Math.floor(spare / spell.boost)) : 0;
  return [...new Set([0, boost])].map((steps) => makeReady(game, caster, spell, steps, best));
}

function makeReady(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  boost: number,
  { source, obstacles }: ReturnType<typeof bestSource>,
): ReadySpell {
  const { variables } = variablesFor(game, caster, spell, boost);
  const fromRecord = source.kind === 'written';
  const cast = newCast(game, caster, spell, {
    ...{ targets: [], square: null, wallEnd: null, destination: null, overruled: false },
    variables,
    fromRecord,
    paid: priceOf(game, caster, spell, boost),
    slow: game.on('speeds') && (spell.speed !== 'fast' || fromRecord),
  });
  let [isSmall, work] = [true, spell.effects.length];
  const damageBonus = statFor(caster, 'damage', spell);
  const effects = effectsInForce(spell, game.settings).map((effect) => {
    if (!('dice' in effect)) return { effect, amount: 0 };
    const average = averageOf(effect.dice, variables);
    isSmall &&= average.isSmall;
    work += Math.floor(average.diceRolled / DICE_AS_AN_EFFECT);
    const bonus = effect.kind === 'damage' && !effect.onCaster ? damageBonus : 0;
    return { effect, amount: average.mean + bonus };
  });
  return {
    spell,
    boost,
    cast,
    isHostile: isHostile(spell),
    isCooling: obstacles.length > 0,
    effects,
    isSmall,
    work,
  };
}

export const isSlow = ({ cast }: ReadySpell): boolean => cast.deadline === null;

/** How far from its caster it can catch someone. */
export const reachOfSpell = ({ area, range }: Spell): number =>
  area ? area.range || area.radius : (range ?? Infinity);
