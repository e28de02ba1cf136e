import type { Cast } from '../model/cast.js';
import { isNpc, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import { isOneOf } from '../typed-values.js';

// A character's standing answer to spells, for an absent player or an NPC.

type AutoCounter = Character['autoCounter'];

export function readAutoCounter(typed: string, command: `/${string}`): AutoCounter {
  const text = nameKey(typed);
  if (isOneOf(['ask', 'never', 'always'], text)) return text;
  const mp = Number(/^from ?(\d{1,3})(?: ?mp)?$/.exec(text)?.[1]);
  if (mp > 0) return mp;
  throw new Refusal('auto-counter is ask, never, always, or “from 5” for spells of at least 5 MP.', command);
}

export const autoCounterText = (answer: AutoCounter): string =>
  typeof answer === 'number' ? `from ${answer}` : answer;

/** Outside a fight the whole party may counter, but a standing answer must not stop a friend's spell at a monster. */
export function countersUnasked(character: Character, { paid, encounterId, caster, targets }: Cast): boolean {
  const { autoCounter } = character;
  const worthIt = typeof autoCounter === 'number' ? paid >= autoCounter : autoCounter === 'always';
  const threatens =
    encounterId !== null ||
    targets.some(({ id }) => id === character.id) ||
    (isNpc(caster) && !targets.every(isNpc));
  return worthIt && threatens;
}
