import type { RulesContext } from '../context.js';
import { costOf } from '../mana/spending.js';
import type { Character } from '../model/character.js';
import type { SpellVariables } from '../model/effect.js';
import { BOOST, DEALT } from '../model/formula.js';
import { namesUsedBy } from '../model/spell-effects.js';
import type { Spell, SpellDesign, Stars } from '../model/spell.js';
import { Refusal } from '../refusal.js';
import { addStars, rankOf, statFor, variablesOf } from '../sheet/figures.js';
import { sheetVariables } from '../sheet/variables.js';
import { counted } from '../text.js';

const USUAL_MOST_BOOST = 3;

/** M10: the steps of boost that this caster may pay for. */
export const mostBoost = (caster: Character, spell: SpellDesign): number =>
  spell.boost === null ? 0 : (spell.mostBoost ?? USUAL_MOST_BOOST + rankOf(caster));

/** M7: the spell's cost for this caster, and the MP for each step of boost on top. */
export function priceOf(game: RulesContext, caster: Character, spell: Spell, boost: number): number {
  if (boost && spell.boost === null) throw new Refusal(`${spell.name} cannot be boosted.`, '/spell show');
  if (boost) game.requireOn('mana');
  const most = mostBoost(caster, spell);
  if (boost > most) throw new Refusal(`${spell.name} takes at most ${counted(most, 'step')} of boost.`);
  return game.on('mana') ? costOf(caster, spell) + boost * (spell.boost ?? 0) : 0;
}

/** T4: the rating is the spell's stars, Rank and any bonus. */
export const ratingOf = (caster: Character, spell: SpellDesign): Stars =>
  addStars(spell.stars ?? 0, rankOf(caster) + statFor(caster, 'star-rating', spell));

/** The numbers that a spell's formulas name, as they stand now. One that the sheet lacks is 0, and is `missing`. */
export function variablesFor(
  game: RulesContext,
  caster: Character,
  { effects }: SpellDesign,
  boost: number,
): { variables: SpellVariables; missing: string[] } {
  const { P, S, L } = variablesOf(caster, game.settings);
  const ownNames = caster.numbers.map(({ name }) => name);
  const used = [...new Set(effects.flatMap((effect) => namesUsedBy(effect, ownNames)))];
  if (!used.length) return { variables: { P, S, L }, missing: [] };
  const values = new Map(Object.entries(sheetVariables(caster, game.settings)))
    .set(BOOST, boost)
    .set(DEALT, 0);
  return {
    variables: { P, S, L, ...Object.fromEntries(used.map((name) => [name, values.get(name) ?? 0])) },
    missing: used.filter((name) => !values.has(name)),
  };
}
