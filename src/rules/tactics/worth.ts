import type { Outlook } from '../casting/forecast.js';
import { LIMITS } from '../limits.js';
import type { Character } from '../model/character.js';
import { CONDITION_RULES, CONDITIONS, type Condition } from '../model/conditions.js';
import type { Effect } from '../model/effect.js';
import { EFFECT_RULES, isCasters, type SpellEffect } from '../model/spell-effects.js';
import { isStat, sheetNumber, type Pool, type Stat } from '../model/stats.js';
import { hasCondition, incapacity, isDead, isDown } from '../sheet/conditions.js';
import { maxOf } from '../sheet/figures.js';
import type { Field, Figure } from './field.js';
import { chanceOf, shieldOf, type Prospect } from './outlooks.js';
import { isSlow, type ReadySpell } from './ready-spells.js';

// Everything is weighed in HP. A gain is what a thing does for the one who gets it, and is below 0 for harm.

/** Equals drop each other in about this many turns, so nothing is counted on for longer. */
const ROUNDS_AHEAD = 3;
/** The share of attacks that hit. */
const USUAL_HITS = 0.7;
/** The turns that a side gains by dropping a foe or raising a friend. */
const TURNS_FOR_A_FALL = 2;
/** What is left of a slow spell's worth, since the fight moves on before it lands. Foes may walk out of an area. */
const SLOW_SHARES = { aimed: 0.8, area: 0.6 };
/** A healer who heals itself in the thick of it gives up its own blow, and stays the target. */
const OWN_HEALING_SHARE = 0.6;
/** A zone may act again on those who cannot leave it, and keeps the others off. */
const ZONE_SHARE = 1.4;

/** What one turn of a creature's is worth. Each is taken to hit as hard for its HP as the one who is thinking. */
function turnOf({ self, arsenal }: Field, sheet: Character): number {
  const share = (USUAL_HITS * arsenal.favourite.damage) / Math.max(1, maxOf(self.sheet, 'hp'));
  return maxOf(sheet, 'hp') * Math.max(1 / 10, Math.min(1 / 2, share));
}

export const healthOf = (sheet: Character): number => sheet.pools.hp / Math.max(1, maxOf(sheet, 'hp'));

/** The share of a turn that one point of a number is worth, each round. */
const POINT_SHARES: Partial<Record<Stat, number>> = {
  attack: 0.06,
  defense: 0.06,
  damage: 0.05,
  'star-defense': 0.02,
  'star-rating': 0.02,
  spellcasting: 0.015,
  cost: -0.02,
  move: 0.01,
};
const RESISTANCE_SHARE = 0.001;

/** In HP, for a point of each other pool. */
const POOL_POINTS: Record<Pool, number> = { hp: 1, mp: 0.4, stamina: 0.05, resolve: 0.1, sanity: 0.1 };

/** The share of its turns that a condition costs its bearer. */
function hindranceOf(condition: Condition, { sheet, square, isGuessed }: Figure): number {
  const rules = CONDITION_RULES[condition];
  if (rules.forbids?.('attack')) return 1.2;
  if (rules.forbids?.('cast')) return isGuessed ? 0.25 : sheet.spells.length && 0.7;
  if (rules.physicalChecks ?? rules.eachRound) return 0.3;
  return square && rules.pace ? 0.12 : 0.02;
}

function gainOfModifier(stat: string, amount: number, turn: number): number {
  const share = isStat(stat) ? (POINT_SHARES[stat] ?? (sheetNumber(stat).resists ? RESISTANCE_SHARE : 0)) : 0;
  return Math.max(-1, Math.min(1, share * amount)) * turn;
}

/** What is still to come of an effect that someone bears. */
function gainOfBorne(field: Field, { substance, rounds }: Effect, bearer: Figure): number {
  const ahead = Math.min(rounds ?? ROUNDS_AHEAD, ROUNDS_AHEAD);
  const turn = turnOf(field, bearer.sheet);
  if (substance.kind === 'modifier') return ahead * gainOfModifier(substance.stat, substance.amount, turn);
  if (substance.kind === 'condition') return -ahead * turn * hindranceOf(substance.condition, bearer);
  if (substance.kind === 'recurring') return (ahead * turn * (substance.does === 'heal' ? 1 : -1)) / 3;
  if (substance.kind === 'shield') return substance.points;
  return substance.kind === 'summons' || substance.kind === 'zone' ? turn : 0;
}

/** Healing matters little until someone is about to fall. */
function urgencyOf(sheet: Character): number {
  const health = healthOf(sheet);
  return health <= 1 / 3 ? 2 : health <= 1 / 2 ? 0.6 : 0.15;
}

/** The gain from damage and healing alone. The wounded count for more, so that a side finishes one foe at a time. */
export function gainInHp(
  field: Field,
  sheet: Character,
  { damage, hpLost, drops, healing }: Outlook,
): number {
  const fall = TURNS_FOR_A_FALL * turnOf(field, sheet);
  const soaked = Math.min(shieldOf(sheet), Math.max(0, damage - hpLost));
  const harm = (hpLost + soaked) * (1.3 - 0.3 * healthOf(sheet)) + drops * fall;
  const urgency = urgencyOf(sheet) * (sheet === field.self.sheet ? OWN_HEALING_SHARE : 1);
  return (healing && healing * urgency + (isDown(sheet) ? fall : 0)) - harm;
}

/** The gain from one effect if it takes hold, besides the HP that it changes at once. */
function gainOfEffect(
  field: Field,
  { spell }: ReadySpell,
  effect: SpellEffect,
  amount: number,
  bearer: Figure,
): number {
  const { sheet } = bearer;
  const turn = turnOf(field, sheet);
  const isOpenEnded = spell.speed === 'weave' || effect.untilSaved === true || effect.untilDamaged === true;
  const lasts = spell.duration ?? (isOpenEnded ? ROUNDS_AHEAD : 1);
  const rounds = Math.min(lasts, effect.untilDamaged ? 1 : effect.untilSaved ? 2 : ROUNDS_AHEAD);
  const borne = (test: (each: Effect) => boolean): number =>
    sheet.effects.filter(test).reduce((sum, each) => sum + gainOfBorne(field, each, bearer), 0);
  switch (effect.kind) {
    case 'heal': {
      const room = Math.max(0, maxOf(sheet, effect.pool) - sheet.pools[effect.pool]);
      const later = effect.eachRound ? amount * (rounds - 1) : 0;
      if (effect.pool === 'hp') return Math.max(0, Math.min(later, room - amount)) * urgencyOf(sheet) * 0.5;
      const woken = borne(
        ({ substance }) =>
          substance.kind === 'condition' &&
          CONDITION_RULES[substance.condition].recovery?.pool === effect.pool,
      );
      return Math.min(amount + later, room) * POOL_POINTS[effect.pool] - woken;
    }
    case 'drain':
      return (
        -Math.min(amount * (effect.eachRound ? rounds : 1), sheet.pools[effect.pool]) *
        POOL_POINTS[effect.pool]
      );
    case 'modify':
      return rounds * gainOfModifier(effect.stat, amount, turn) * (effect.scope ? 0.5 : 1);
    case 'condition':
      return hasCondition(sheet, effect.condition) || incapacity(sheet)
        ? 0
        : -rounds * turn * hindranceOf(effect.condition, bearer);
    case 'cure': {
      const cured = CONDITIONS.find((each) => each === effect.condition);
      return -borne(({ substance }) => substance.kind === 'condition' && substance.condition === cured);
    }
    case 'dispel':
      return -borne(({ spellId }) => spellId !== null);
    case 'shield':
      return shieldOf(sheet)
        ? 0
        : Math.min(amount, maxOf(sheet, 'hp')) * (healthOf(sheet) <= 1 / 3 ? 1 : 0.5);
    case 'interrupt':
      return field.game.records.cast
        .peekAll()
        .some(({ caster, deadline }) => caster.id === sheet.id && deadline === null)
        ? -1.5 * turn
        : 0;
    case 'summon': {
      const count = Math.min(
        Math.max(1, amount),
        LIMITS.summonsPerSpell,
        LIMITS.combatants - field.stage.combatants.length,
      );
      return count * rounds * turn * 0.4;
    }
    case 'push':
      return bearer.square ? -Math.min(amount, 6) * turn * 0.02 : 0;
    // The outlook has damage and saves. The rest mean nothing without a plan, or only what the table makes of them.
    case 'damage':
    case 'save':
    case 'pull':
    case 'teleport':
    case 'wall':
    case 'mark':
    case 'anti-magic':
      return 0;
  }
}

/** @param reached How the spell fares against its target, which the caster's own effects go by too. */
function gainOfSpell(
  field: Field,
  ready: ReadySpell,
  bearer: Figure,
  outlook: Outlook,
  reached?: Outlook,
): number {
  const { sheet } = bearer;
  const { spell } = ready;
  if (isDead(sheet) && !ready.effects.some(({ effect }) => EFFECT_RULES[effect.kind].reachesDead?.(effect)))
    return 0;
  // What lasts is worth nothing where it is already in force, to one who is down, or with no foe in sight.
  const lastingCounts =
    field.foes.length > 0 && !isDown(sheet) && !sheet.effects.some(({ spellId }) => spellId === spell.id);
  let gain = gainInHp(field, sheet, outlook);
  for (const { effect, amount } of ready.effects) {
    if (isCasters(effect) !== (reached !== undefined)) continue;
    if (!lastingCounts && EFFECT_RULES[effect.kind].lasts(effect)) continue;
    const chance = chanceOf(
      effect,
      sheet,
      reached ? { ...reached, lands: effect.when ? reached.lands : 1 } : outlook,
    );
    if (chance) gain += chance * gainOfEffect(field, ready, effect, amount, bearer);
  }
  const laterRounds = Math.min(spell.duration ?? (spell.speed === 'weave' ? Infinity : 1), ROUNDS_AHEAD) - 1;
  const later = Math.min(outlook.damageEachRound * laterRounds, sheet.pools.hp - outlook.hpLost);
  return lastingCounts ? gain - 0.8 * Math.max(0, later) : gain;
}

/** What catching this one is worth to the caster's side. */
export const worthOfCatching = (
  field: Field,
  ready: ReadySpell,
  figure: Figure,
  { target }: Prospect,
): number =>
  figure.sheet.hidden && figure !== field.self
    ? 0
    : gainOfSpell(field, ready, figure, target) * (figure.isFriend ? 1 : -1);

/** The whole cast: what it does to those it catches and to its caster, less what it costs. */
export function worthOfCast(
  field: Field,
  ready: ReadySpell,
  caught: number,
  { target, caster }: Prospect,
): number {
  const { sheet } = field.self;
  const { spell, cast } = ready;
  // No spell is worth a chance of falling by it.
  if (caster.drops > 0) return 0;
  const own = gainOfSpell(field, ready, field.self, caster, target);
  const worth =
    (caught * (spell.zone ? ZONE_SHARE : 1) + own) *
    (isSlow(ready) ? SLOW_SHARES[spell.area ? 'area' : 'aimed'] : 1);
  // All of its MP is worth about one turn, and a spell that it has few uses of is kept for when it is clearly best.
  return (
    worth * (spell.limit ? 0.85 : 1) - (turnOf(field, sheet) * cast.paid) / Math.max(1, maxOf(sheet, 'mp'))
  );
}
