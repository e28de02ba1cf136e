import type { Cast } from '../model/cast.js';
import type { RulesContext } from '../context.js';
import { isLent, isNpc, who, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { nameKey } from '../text.js';
import { isOneOf } from '../typed-values.js';
import { activeCharacter } from '../scene/party.js';

// A character's standing answer to spells, for an absent player or an NPC.

type AutoCounter = Character['autoCounter'];

export function readAutoCounter(typed: string, command: `/${string}`): AutoCounter {
  const text = nameKey(typed);
  if (isOneOf(['ask', 'never', 'always'], text)) return text;
  const [, asks, digits] = /^(ask ?)?from ?(\d{1,3})(?: ?mp)?$/.exec(text) ?? [];
  const mp = Number(digits);
  if (mp > 0) return asks ? { askFrom: mp } : mp;
  throw new Refusal(
    'auto-counter is ask, never, always, “from 5” to counter spells of at least 5 MP, or “ask from 5” to be asked only about those.',
    command,
  );
}

export function autoCounterText(answer: AutoCounter): string {
  if (typeof answer === 'object') return `ask from ${answer.askFrom}`;
  return typeof answer === 'number' ? `from ${answer}` : answer;
}

/** The cheapest spell that a character is asked about. Undefined for one that is never asked. */
export function askedFrom({ autoCounter }: Character): number | undefined {
  if (typeof autoCounter === 'object') return autoCounter.askFrom;
  return autoCounter === 'ask' ? 0 : undefined;
}

/** Whether a spell is cheaper than a character’s player, or its borrower, wants to be asked about. */
export function isTooCheapFor(game: RulesContext, character: Character, { paid }: Cast): boolean {
  const borrowers = isLent(character) ? activeCharacter(game, character.runnerId) : undefined;
  return [character, borrowers].some((each) => each && paid < (askedFrom(each) ?? 0));
}

/** With 0, they are asked about every spell. */
export function askFrom(game: RulesContext, characters: Character[], mp: number): void {
  const before = Math.min(...characters.map((character) => askedFrom(character) ?? 0));
  for (const character of characters) character.autoCounter = mp ? { askFrom: mp } : 'ask';
  game.emit({ type: 'asked-from', members: characters.map(who), mp, before });
}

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
