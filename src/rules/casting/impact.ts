import { rollCheck } from '../checks.js';
import type { RulesContext } from '../context.js';
import { addCondition, addEffect, endEffects } from '../effects/effect-list.js';
import { changePoolByMagic } from '../effects/harm.js';
import { banish, cure } from '../effects/removal.js';
import { fogOver } from '../maps/fog.js';
import { who, type Character } from '../model/character.js';
import { CONDITION_RULES } from '../model/conditions.js';
import type { Effect, EffectSubstance } from '../model/effect.js';
import type { SpellEffect } from '../model/spell-effects.js';
import type { Impact } from '../model/spell-effects/impact.js';
import { rulesOf } from '../model/substances.js';
import { formulaOf, type Burst } from './burst.js';
import { shove, teleport } from './displacement.js';
import { disturb } from './interrupts.js';
import { wallSquares } from './walls.js';
import { encounterOf } from '../combat/encounter.js';
import { checkBonuses } from '../sheet-checks.js';

/** How a burst has gone for one character. */
export interface Fate {
  target: Character;
  /** Undefined until the spell has come to them. */
  reach?: 'hit' | 'missed' | 'untouched';
  /** Their own rolls, when the spell is one of several named targets. */
  amounts?: Burst['amounts'];
  /** Undefined until they have rolled a save. */
  saved?: boolean;
  /** I1: the interrupt event that the spell has been to them. */
  disturbance?: 'damage' | 'effect';
}

/** Casting a spell again renews it. It does not stack. */
function renew(burst: Burst, bearer: Character): void {
  if (burst.bearers.has(bearer.id)) return;
  burst.bearers.add(bearer.id);
  bearer.effects = bearer.effects.filter(
    ({ spellId, substance }) => spellId !== burst.cast.spell.id || rulesOf(substance).survivesRecast,
  );
}

export function leave(
  game: RulesContext,
  burst: Burst,
  bearer: Character,
  substance: EffectSubstance,
): Effect {
  if (!rulesOf(substance).anchor) renew(burst, bearer);
  return addEffect(game, bearer, { ...burst.lasting, substance });
}

/** What a kind of effect is given to work with. */
export function impactOn(
  game: RulesContext,
  burst: Burst,
  fate: Fate,
  { effect, amount, saved }: { effect: SpellEffect; amount: number; saved: boolean },
): Impact {
  const { cast, caster } = burst;
  const { spell } = cast;
  const { target } = fate;
  return {
    spell,
    caster,
    target,
    amount,
    saved,
    formula: formulaOf(burst, effect),
    changePool(does, pool, points) {
      const dealt = changePoolByMagic(game, target, { does, pool, school: spell.school }, points);
      if (dealt) fate.disturbance = 'damage';
      if (!effect.onCaster) burst.dealt += dealt;
    },
    leave: (substance) => void leave(game, burst, target, substance),
    inflict(condition) {
      const { mundane } = CONDITION_RULES[condition];
      if (!mundane) renew(burst, target);
      addCondition(game, target, condition, mundane ? {} : burst.lasting);
    },
    end: (test, why) => endEffects(game, target, test, why),
    cure: (condition) => cure(game, target, condition, 'cured'),
    banish: () => banish(game, target),
    save(stat, difficulty) {
      const check = rollCheck(game, target, checkBonuses(target, stat, game.settings));
      fate.saved = check.total >= difficulty;
      game.emit({ type: 'save', who: who(target), stat, check, difficulty, saved: fate.saved });
    },
    hinder() {
      fate.disturbance ??= 'effect';
    },
    interrupt: () => disturb(game, target, 'spell'),
    shove(how, squares) {
      shove(game, burst, target, how, squares);
    },
    teleport(squares) {
      teleport(game, target, cast.destination, squares);
    },
    raiseWall(length) {
      const squares = wallSquares(game, cast, caster, length);
      game.emit({
        type: 'wall-raised',
        spell: spell.name,
        length,
        squares,
        ...fogOver(game, cast.channelId, squares ?? []),
      });
      if (squares?.length === 0) return;
      const { id } = leave(game, burst, caster, { kind: 'wall' });
      if (squares) encounterOf(game, caster)?.spellWalls.push({ id, name: spell.name, squares });
    },
    idle() {
      if (burst.effects.length === 1)
        game.emit({ type: 'unaffected', who: who(target), why: 'nothing-to-end' });
    },
    emit(event) {
      game.emit(event);
    },
  };
}
