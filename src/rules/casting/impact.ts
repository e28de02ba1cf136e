import type { RulesContext } from '../context.js';
import { addCondition, addEffect, endEffects, isFrom } from '../effects/effect-list.js';
import { changePoolByMagic } from '../effects/harm.js';
import { banish, cure } from '../effects/removal.js';
import { fogOver } from '../maps/fog.js';
import { who, type Character } from '../model/character.js';
import { CONDITION_RULES } from '../model/conditions.js';
import type { EarlyEnd, Effect, EffectDetails } from '../model/effect.js';
import type { SpellEffect } from '../model/spell-effects.js';
import type { Impact } from '../model/spell-effects/impact.js';
import { earlyEndOf, kindKey, rulesOf, untilText } from '../model/effect-kinds.js';
import { formulaOf, type Activation } from './activation.js';
import { shove, teleport } from './displacement.js';
import { disturb } from '../open-casts/interrupts.js';
import { wallSquares } from './walls.js';
import { stageOf } from '../maps/stage.js';
import { rollSave } from '../sheet-checks.js';
import { canGrow } from '../scene/growing.js';
import { roomForEffects } from '../effects/effect-limit.js';

/** How an activation has gone for one character. */
export interface TargetState {
  target: Character;
  /** Undefined until the spell has come to them. */
  reach?: 'hit' | 'missed' | 'untouched';
  /** Their own rolls, when the spell is one of several named targets. */
  amounts?: Activation['amounts'];
  /** Undefined until they have rolled a save. */
  saved?: boolean;
  /** That save, which `until saved` repeats. */
  save?: EarlyEnd['untilSaved'];
  /** I1: the interrupt event that the spell has been to them. */
  disturbance?: 'damage' | 'effect';
}

/** E5: casting a spell again renews what the same caster left of the same kind, and leaves the rest be. */
function renew({ left, lasting }: Activation, bearer: Character, substance: EffectDetails): void {
  const key = kindKey(substance);
  if (rulesOf(substance).survivesRecast || left.has(`${bearer.id} ${key}`)) return;
  left.add(`${bearer.id} ${key}`);
  bearer.effects = bearer.effects.filter((old) => !isFrom(lasting, old) || kindKey(old.substance) !== key);
}

/** Puts on the caster what stands for a zone, a wall or concentration. Room for it was checked at the declaration. */
export const anchor = (game: RulesContext, activation: Activation, substance: EffectDetails): Effect =>
  addEffect(game, activation.caster, { ...activation.lasting, substance });

/** A spell that is landing can no longer be refused, so what there is no room for does not take hold. */
export function leave(
  game: RulesContext,
  activation: Activation,
  bearer: Character,
  substance: EffectDetails,
): void {
  renew(activation, bearer, substance);
  const lacks = roomForEffects(game, bearer) < 1 ? 'effects' : !canGrow(game, bearer, substance) && 'ground';
  // Without a duration, what ends early lasts until it does.
  const isOpenEnded = activation.cast.spell.duration === null && untilText(earlyEndOf(substance)) !== '';
  if (lacks) game.emit({ type: 'no-room', who: who(bearer), spell: activation.lasting.name, lacks });
  else addEffect(game, bearer, { ...activation.lasting, ...(isOpenEnded && { rounds: null }), substance });
}

/** What a kind of effect is given to work with. */
export function impactOn(
  game: RulesContext,
  activation: Activation,
  state: TargetState,
  { effect, amount, saved }: { effect: SpellEffect; amount: number; saved: boolean },
): Impact {
  const { cast, caster } = activation;
  const { spell } = cast;
  const { target } = state;
  const { school } = activation;
  const earlyEnd: EarlyEnd = {
    ...(effect.untilDamaged && { untilDamaged: true }),
    ...(effect.untilSaved && state.save && { untilSaved: state.save }),
  };
  return {
    spell,
    school,
    caster,
    target,
    amount,
    saved,
    formula: formulaOf(activation, effect),
    changePool(does, pool, points) {
      const before = target.pools[pool];
      if (changePoolByMagic(game, target, { does, pool, school }, points)) state.disturbance = 'damage';
      // S3: what a hidden NPC loses would give it away.
      if (!target.hidden || target.id === caster.id)
        activation.dealt += Math.max(0, before - target.pools[pool]);
    },
    leave(substance) {
      leave(game, activation, target, { ...substance, ...earlyEnd });
    },
    inflict(condition) {
      if (CONDITION_RULES[condition].mundane) addCondition(game, target, condition);
      else leave(game, activation, target, { kind: 'condition', condition, ...earlyEnd });
    },
    end: (test, why) => endEffects(game, target, test, why),
    cure: (condition) => cure(game, target, condition, 'cured'),
    banish: () => banish(game, target),
    save(stat, difficulty) {
      state.save = { stat, difficulty };
      state.saved = rollSave(game, target, state.save);
    },
    hinder() {
      state.disturbance ??= 'effect';
    },
    interrupt: () => disturb(game, target, 'spell'),
    shove(how, squares) {
      shove(game, activation, target, how, squares);
    },
    teleport(squares) {
      teleport(game, target, cast.destination, squares);
    },
    raiseWall(length) {
      const squares = wallSquares(game, cast, caster, length);
      game.emit({
        type: 'wall-raised',
        who: who(caster),
        spell: activation.lasting.name,
        length,
        squares,
        ...fogOver(game, cast.channelId, squares ?? []),
      });
      if (squares?.length === 0) return;
      const { id } = anchor(game, activation, { kind: 'wall' });
      if (squares) stageOf(game, caster)?.spellWalls.push({ id, name: activation.lasting.name, squares });
    },
    idle() {
      if (activation.effects.length === 1)
        game.emit({ type: 'unaffected', who: who(target), why: 'nothing-to-end' });
    },
    emit(event) {
      game.emit(event);
    },
  };
}
