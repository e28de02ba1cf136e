import type { RulesContext } from '../context.js';
import { isNpc, who, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { introduce } from '../secrecy.js';

/** Gives a player an NPC to run, or with null takes it back. It stays an NPC, whose figures only they and GMs see. */
export function assignRunner(game: RulesContext, npc: Character, userId: string | null): void {
  if (!isNpc(npc))
    throw new Refusal(`${npc.name} is a player’s character. Only an NPC can be handed over.`, '/gm assign');
  if (npc.runnerId === userId)
    throw new Refusal(
      `${npc.name} is already run by ${userId ? 'that player' : 'the GM'}.`,
      '/gm assign player:',
    );
  if (userId !== null && (npc.hidden || !npc.introduced)) introduce(game, npc);
  npc.runnerId = userId;
  game.emit({ type: 'assigned', who: who(npc), userId });
}
