import type { RulesContext } from '../context.js';
import { isNpc, playerOf, who, type Character } from '../model/character.js';
import type { Encounter } from '../model/encounter.js';
import { Refusal } from '../refusal.js';
import { introduce } from '../secrecy.js';
import { summonedBy } from '../sheet/summoned.js';
import { peekFighters } from '../scene/encounter.js';

/** What a player’s character has summoned goes with it, unless a GM has handed that to someone else. */
export function setRunner(game: RulesContext, character: Character, userId: string | null): void {
  const former = playerOf(character);
  character.runnerId = userId;
  if (isNpc(character)) return;
  for (const creature of summonedBy(game, character))
    if (creature.runnerId === former) creature.runnerId = playerOf(character);
}

/**
 * Gives a player an NPC to run or lends them another’s character, and with null takes it back. An NPC stays one,
 * whose figures only they and GMs see, and an owner stays the owner.
 */
export function assignRunner(game: RulesContext, character: Character, to: string | null): void {
  const userId = to === character.ownerId ? null : to;
  const { name, runnerId: former } = character;
  if (former === userId) {
    const usual = isNpc(character) ? 'run by the GM' : 'with their own player';
    throw new Refusal(`${name} is already ${userId ? 'run by that player' : usual}.`, '/gm assign player:');
  }
  if (userId !== null && isNpc(character) && (character.hidden || !character.introduced))
    introduce(game, character);
  setRunner(game, character, userId);
  // Its new player would never get a turn, and the GM's button no longer reaches it.
  if (userId !== null && isNpc(character)) character.autoTurn = 'ask';
  game.emit(
    isNpc(character)
      ? { type: 'assigned', who: who(character), userId }
      : { type: 'lent', who: who(character), userId, former: former === null ? null : { userId: former } },
  );
}

/** The GM's NPCs in a fight that can be put on Auto, or taken off it. One that a GM has hidden is left to lie in wait. */
export const npcsForAuto = (game: RulesContext, fight: Encounter, on: boolean): Readonly<Character>[] =>
  peekFighters(game, fight)
    .filter((npc) => isNpc(npc) && playerOf(npc) === null && (npc.autoTurn === 'always') !== on)
    .filter(({ hidden, fogged }) => !on || !hidden || fogged);
