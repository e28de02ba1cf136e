import { strainOf } from '../checks.js';
import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import type { Spell } from '../model/spell.js';
import { reaches, starDefense, statOf } from '../sheet/figures.js';
import { effectsInForce, isHostile } from '../spells/catalog.js';
import { ratingOf, variablesFor } from './boost.js';
import type { Matchup } from './forecast.js';
import { attackBonuses, rollsToAttack } from './reach.js';
import { resist } from './resistance.js';
import { bestSource } from './sources.js';
import { checkBonuses } from '../sheet-checks.js';

/** The figures that decide what a spell does to a target, as the two sheets stand now. */
export function matchupOf(
  game: RulesContext,
  caster: Character,
  spell: Spell,
  target: Character,
  boost: number,
): Matchup {
  const { settings } = game;
  const fromRecord = bestSource(game, caster, spell).source.kind === 'written';
  const onCheck = (roller: Character, bonuses: number[]): number =>
    [...bonuses, ...Object.values(strainOf(roller, settings))].reduce((sum, bonus) => sum + bonus, 0);
  const toHit = Object.values(attackBonuses(game, { spell, fromRecord, warp: null }, caster));
  const meetsStars = isHostile(spell) && game.on('stars') && spell.stars !== null;
  return {
    checkDice: settings['check-dice'],
    attack: rollsToAttack(game, spell)
      ? { bonus: onCheck(caster, toHit), defense: statOf(target, 'defense') }
      : undefined,
    reachesStars: !meetsStars || reaches(ratingOf(caster, spell), starDefense(target)),
    effects: effectsInForce(spell, settings).map((effect) => {
      const roller = effect.onCaster ? caster : target;
      const saveBonus =
        effect.kind === 'save'
          ? onCheck(roller, Object.values(checkBonuses(roller, effect.stat, settings)))
          : 0;
      return { effect, saveBonus };
    }),
    variables: variablesFor(game, caster, spell, boost).variables,
    damageBonus: statOf(caster, 'damage'),
    resistance: game.on('resistance') ? (resist(target, spell.school, 0).resisted?.percent ?? 0) : 0,
  };
}
