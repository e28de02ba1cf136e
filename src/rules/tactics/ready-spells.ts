import { squaresTaken } from '../casting/aim.js';
import { mostBoost, priceOf, variablesFor } from '../casting/boost.js';
import { newCast } from '../casting/new-cast.js';
import { bestSource, repertoire, sourcesOf, type Source } from '../casting/sources.js';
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
  /** Each with the average of its dice. */
  effects: { effect: SpellEffect; amount: number }[];
  /** Its dice have few enough outcomes for a forecast. */
  isSmall: boolean;
}

/** Bounds the work on a character who also carries a library. The highest levels are kept. */
const MOST_SPELLS = 200;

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

/** What it can cast now with the MP that it has: each spell plain, and with all the boost that it can pay for. */
export function readySpells(game: RulesContext, caster: Character): ReadySpell[] {
  const mp = Math.max(0, caster.pools.mp);
  const spells = repertoire(game, caster)
    .filter((spell) => suitsTactician(caster, spell))
    .sort((a, b) => b.level - a.level)
    .slice(0, MOST_SPELLS);
  return spells.flatMap((spell) => {
    const spare = mp - priceOf(game, caster, spell, 0);
    const sources = spare < 0 ? [] : lastingSources(game, caster, spell);
    const best = sources.length ? bestSource(game, caster, spell, sources) : undefined;
    if (!best || best.obstacles.length) return [];
    const boost =
      spell.boost && game.on('mana')
        ? Math.min(mostBoost(caster, spell), Math.floor(spare / spell.boost))
        : 0;
    return [...new Set([0, boost])].map((steps) => makeReady(game, caster, spell, steps, best.source));
  });
}

function makeReady(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  boost: number,
  source: Source,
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
  let isSmall = true;
  const effects = effectsInForce(spell, game.settings).map((effect) => {
    if (!('dice' in effect)) return { effect, amount: 0 };
    const average = averageOf(effect.dice, variables);
    isSmall &&= average.isSmall;
    const bonus = effect.kind === 'damage' && !effect.onCaster ? statFor(caster, 'damage', spell) : 0;
    return { effect, amount: average.mean + bonus };
  });
  return { spell, boost, cast, isHostile: isHostile(spell), effects, isSmall };
}

export const isSlow = ({ cast }: ReadySpell): boolean => cast.deadline === null;

/** How far from its caster it can catch someone. */
export const reachOfSpell = ({ area, range }: Spell): number =>
  area ? area.range || area.radius : (range ?? Infinity);
