import type { Content, RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import { who, type Character } from '../model/character.js';
import type { Square } from '../model/grid.js';
import type { Settings } from '../model/settings.js';
import type { Spell } from '../model/spell.js';
import { areaReaches, sweep } from './area.js';
import { variablesFor } from './boost.js';
import { followChain } from './chain.js';
import { newCast } from './new-cast.js';
import { bestSource } from './sources.js';

/** All that decides what a cast does. It is plain data, so that it can be sent to a worker. */
export interface Matchup {
  settings: Settings;
  content: Content;
  cast: Cast;
  caster: Character;
  /** Those whom it would catch, in order. */
  targets: Character[];
}

/** A cast that nobody has declared, as the sheets and the map stand now. */
export function matchupOf(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  named: Character[],
  { boost = 0, square = null }: { boost?: number; square?: Square | null } = {},
): Matchup {
  const cast = newCast(game, caster, spell, {
    targets: named.map(who),
    square,
    wallEnd: null,
    destination: null,
    overruled: false,
    variables: variablesFor(game, caster, spell, boost).variables,
    paid: 0,
    fromRecord: bestSource(game, caster, spell).source.kind === 'written',
    slow: false,
  });
  return {
    settings: game.settings,
    content: { ...game.content, spells: new Map(), templates: [], creatures: [] },
    cast,
    caster,
    targets: caughtBy(game, cast, caster, named),
  };
}

/** Whoever is named is taken to be within reach. */
function caughtBy(game: RulesContext, cast: Cast, caster: Character, named: Character[]): Character[] {
  if (cast.spell.chain) return followChain(game, cast, caster, named).caught;
  if (!cast.spell.area) return named;
  const reached = named.filter((target) => areaReaches(game, cast, caster, target));
  return [...new Set([...sweep(game, cast, caster, named).caught, ...reached])];
}
