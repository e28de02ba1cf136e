import type { RulesContext } from '../context.js';
import type { Character } from '../model/character.js';
import type { Effect } from '../model/effect.js';
import type { EffectEnding } from '../model/events.js';
import { earlyEndOf } from '../model/effect-kinds.js';
import { rollSave } from '../sheet-checks.js';
import { isDead } from '../sheet/conditions.js';
import { endEffects, isFrom } from './effect-list.js';

// Effects that end before their time, as `until damaged` and `until saved` do.

/** A caster stops concentrating on a spell that has nothing left. */
export function endEarly(game: RulesContext, bearer: Character, ending: Effect[], why: EffectEnding): void {
  endEffects(game, bearer, (effect) => ending.includes(effect), why);
  for (const source of ending) {
    const isAtWork = (effect: Effect): boolean =>
      isFrom(source, effect) && effect.substance.kind !== 'concentration';
    if (
      source.spellId === null ||
      game.records.character.peekAll().some(({ effects }) => effects.some(isAtWork))
    )
      continue;
    const caster = game.records.character.get(source.sourceId ?? '');
    if (caster) endEffects(game, caster, (effect) => isFrom(source, effect), 'expired');
  }
}

export function endOnDamage(game: RulesContext, bearer: Character): void {
  const ending = bearer.effects.filter(({ substance }) => earlyEndOf(substance).untilDamaged);
  endEarly(game, bearer, ending, 'damaged');
}

/** What one save left is shaken off by one roll, which is made for the first of those effects. */
export function repeatSave(game: RulesContext, bearer: Character, effect: Effect): void {
  const save = earlyEndOf(effect.substance).untilSaved;
  if (!save || isDead(bearer)) return;
  const together = bearer.effects.filter((other) => {
    const { stat, difficulty } = earlyEndOf(other.substance).untilSaved ?? {};
    return isFrom(effect, other) && stat === save.stat && difficulty === save.difficulty;
  });
  if (together[0] !== effect) return;
  // A hold that made its own save fail could never be broken.
  const isHeld = together.some(({ substance }) => substance.kind === 'condition');
  if (rollSave(game, bearer, save, { evenIfHelpless: isHeld, toEnd: effect.name }))
    endEarly(game, bearer, together, 'saved');
}

export function repeatSaves(game: RulesContext, bearer: Character): void {
  for (const effect of [...bearer.effects]) repeatSave(game, bearer, effect);
}
