import { attackModifiers, rollAttack } from '../attack-roll.js';
import type { RulesContext } from '../context.js';
import type { Cast } from '../model/cast.js';
import { who, type Character } from '../model/character.js';
import { combatTypeOf, type SpellDesign } from '../model/spell.js';
import { reaches, starDefense, statFor, statOf } from '../sheet/figures.js';
import { isHostile } from '../spells/catalog.js';
import { halve } from '../effects/amounts.js';
import type { Activation } from './activation.js';
import { proficiencyFor, readsByGeneralMagic } from '../spells/requirements.js';

/** T3: a hostile Physical spell rolls to attack. Without stars to stop them, so do all hostile spells. */
export const rollsToAttack = (game: RulesContext, spell: SpellDesign): boolean =>
  isHostile(spell) && (combatTypeOf(spell) === 'physical' || !game.on('stars'));

/** T3, T4: a hostile spell must hit if it rolls to attack, and reach the target's stars if it has any. */
export function reachOf(
  game: RulesContext,
  { cast, caster, effects }: Activation,
  target: Character,
): 'hit' | 'missed' | 'untouched' {
  if (!isHostile(cast.spell)) return 'hit';
  const missed =
    rollsToAttack(game, cast.spell) && !rollAttack(game, caster, target, attackBonuses(game, cast, caster));
  const reach = missed ? 'missed' : 'hit';
  const grazes = effects.some(({ when, onCaster }) => when === 'missed' && !onCaster);
  if ((missed && !grazes) || !game.on('stars') || cast.spell.stars === null) return reach;
  const stars = starDefense(target);
  const passed = reaches(cast.rating, stars);
  game.emit({ type: 'star-check', target: who(target), rating: cast.rating, stars, passed });
  return passed ? reach : 'untouched';
}

export function attackBonuses(
  game: RulesContext,
  cast: Pick<Cast, 'spell' | 'fromRecord' | 'warp'>,
  caster: Character,
): Record<string, number> {
  const general =
    cast.fromRecord && readsByGeneralMagic(game, caster, cast.spell) ? statOf(caster, 'magic') : 0;
  const [name, skill] = game.on('requirements')
    ? ['proficiency', Math.max(general, proficiencyFor(caster, cast.spell))]
    : ['half Spellcasting', Math.floor(statOf(caster, 'spellcasting') / 2)];
  // O3 row 1 halves the whole bonus, and leaves the penalties of conditions as they are.
  const whole = skill + statFor(caster, 'attack', cast.spell);
  return {
    [name]: skill,
    ...attackModifiers(caster, cast.spell),
    ...(cast.warp === 'halved' && { halved: halve(whole) - whole }),
  };
}
