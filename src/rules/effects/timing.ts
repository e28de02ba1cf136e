import { disturb } from '../open-casts/interrupts.js';
import { rollAmount } from './amounts.js';
import { who, type Character } from '../model/character.js';
import { hasCondition, isDead } from '../sheet/conditions.js';
import type { RulesContext } from '../context.js';
import { SECONDS } from '../durations.js';
import { addCondition, endEffects, isCondition } from './effect-list.js';
import type { Effect } from '../model/effect.js';
import { changePoolByMagic, drain } from './harm.js';
import { CONDITION_RULES } from '../model/conditions.js';
import { earlyEndOf, kindKey } from '../model/effect-kinds.js';
import { repeatSave } from './early-ends.js';

export const ROUND_MS = 1000 * SECONDS.round;
export const ROUNDS_PER_HOUR = 3_600_000 / ROUND_MS;
/** Outside an encounter an effect acts in only this many rounds, or a long one would fill the channel. */
const ACTING_ROUNDS = 20;

const actsEachRound = ({ substance }: Effect): boolean =>
  substance.kind === 'recurring' ||
  earlyEndOf(substance).untilSaved !== undefined ||
  (substance.kind === 'condition' && 'eachRound' in CONDITION_RULES[substance.condition]);

export function passRound(game: RulesContext, bearer: Character, effect: Effect): void {
  if (!bearer.effects.includes(effect)) return;
  if (effect.rounds !== null) effect.rounds--;
  if (!isDead(bearer))
    game.concerning(bearer, () => {
      act(game, bearer, effect);
    });
  if (effect.rounds === 0) endEffects(game, bearer, (each) => each === effect, 'expired');
  // Outside a fight, a round stands for a turn.
  else if (!bearer.encounterId) repeatSave(game, bearer, effect);
}

/** One round's worth of damage, healing or drain. */
export function actOnPool(
  game: RulesContext,
  bearer: Character,
  name: string,
  substance: Effect['substance'] & { kind: 'recurring' },
): void {
  const rolled = rollAmount(game, { ...substance, purpose: name });
  const amount = substance.saved ? Math.floor(rolled / 2) : rolled;
  if (changePoolByMagic(game, bearer, substance, amount)) disturb(game, bearer, 'damage');
}

/** E5: one spell from two casters does not act twice. The newer casting acts while it lasts. */
const isOutdone = ({ effects }: Character, effect: Effect): boolean =>
  effect.spellId !== null &&
  effects
    .slice(effects.indexOf(effect) + 1)
    .some(
      ({ spellId, sourceId, substance }) =>
        spellId === effect.spellId &&
        sourceId !== effect.sourceId &&
        kindKey(substance) === kindKey(effect.substance),
    );

function act(game: RulesContext, bearer: Character, effect: Effect): void {
  const { substance, name } = effect;
  // A spell's first round came when it landed, so its last count brings no more.
  if (substance.kind === 'recurring' && effect.rounds !== 0 && !isOutdone(bearer, effect)) {
    game.emit({ type: 'effect-acts', who: who(bearer), name });
    actOnPool(game, bearer, name, substance);
  }
  if (substance.kind !== 'condition' || !('eachRound' in CONDITION_RULES[substance.condition])) return;
  if (hasCondition(bearer, 'unconscious')) return;
  // Conditions do not add up. The newest acts, as an older one may have just run out in this same turn.
  if (effect !== bearer.effects.findLast((each) => isCondition(each, substance.condition))) return;
  game.emit({ type: 'effect-acts', who: who(bearer), name });
  CONDITION_RULES[substance.condition].eachRound?.({
    pools: bearer.pools,
    drain(pool, amount) {
      drain(game, bearer, pool, amount);
    },
    fallUnconscious() {
      addCondition(game, bearer, 'unconscious');
    },
  });
}

/** Counts rounds off without letting them act, as a rest does. */
export function runDown(game: RulesContext, bearer: Character, rounds: number): void {
  for (const effect of bearer.effects) {
    if (effect.rounds !== null) effect.rounds -= rounds;
  }
  endEffects(game, bearer, (effect) => effect.rounds !== null && effect.rounds <= 0, 'expired');
}

/** Lets rounds of story time pass, of which the first act. */
export function playRounds(game: RulesContext, bearers: Character[], rounds: number): void {
  const acting = Math.min(rounds, ACTING_ROUNDS);
  for (const bearer of bearers) {
    for (let round = 0; round < acting; round++)
      for (const effect of [...bearer.effects]) passRound(game, bearer, effect);
    runDown(game, bearer, rounds - acting);
  }
}

/** E4: effects count real time only under `clock: real`. Brings into line all that an action may have touched. */
export function followClock(game: RulesContext): void {
  const { character, settings } = game.records;
  const real = game.settings.clock === 'real';
  const isAstray = ({ since }: Effect): boolean => (since === null) === real;
  const hasStrays = (bearer: Character | undefined): boolean => bearer?.effects.some(isAstray) ?? false;
  const touched = settings.changes().length
    ? character.peekAll().filter(hasStrays)
    : character.changes(({ after }) => hasStrays(after));
  for (const bearer of character.getMany(touched.map(({ id }) => id))) {
    if (!bearer.encounterId) catchUp(game, bearer);
    for (const effect of bearer.effects.filter(isAstray)) effect.since = real ? game.now : null;
  }
}

function effectDueAt(effect: Effect): number | null {
  if (effect.rounds === null || effect.since === null) return null;
  return (
    effect.since +
    ROUND_MS * (actsEachRound(effect) ? Math.max(1, effect.rounds - ACTING_ROUNDS + 1) : effect.rounds)
  );
}

/** The effect that the clock must see to first. In an encounter, turns do the counting. */
export function nextDueEffect(bearer: Character): { dueAt: number; channelId: string } | undefined {
  if (bearer.encounterId) return undefined;
  const due = bearer.effects.flatMap((effect) => {
    const dueAt = effectDueAt(effect);
    return dueAt === null ? [] : [{ dueAt, channelId: effect.channelId }];
  });
  return due.sort((a, b) => a.dueAt - b.dueAt)[0];
}

/** Plays out the real-time rounds that have passed. */
export function catchUp(game: RulesContext, bearer: Character): void {
  for (const effect of [...bearer.effects]) {
    if (effect.rounds === null || effect.since === null) continue;
    const passed = Math.min(effect.rounds, Math.max(0, Math.floor((game.now - effect.since) / ROUND_MS)));
    const silent = Math.min(passed, Math.max(0, effect.rounds - (actsEachRound(effect) ? ACTING_ROUNDS : 1)));
    effect.since += passed * ROUND_MS;
    effect.rounds -= silent;
    for (let round = silent; round < passed; round++) passRound(game, bearer, effect);
  }
}
