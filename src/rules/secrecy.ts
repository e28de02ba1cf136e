import type { RulesContext } from './context.js';
import { squaresOf } from './maps/sight.js';
import { isNpc, who, type Character, type Who } from './model/character.js';
import { Refusal } from './refusal.js';

// Which NPCs exist for the players. What follows for each viewer is in service/viewer.

export const isInTheOpen = ({ hidden }: Who): boolean => !hidden;

export function hide(game: RulesContext, npc: Character): void {
  if (!isNpc(npc))
    throw new Refusal(`${npc.name} is a player’s character. Only an NPC can be hidden.`, '/gm hide');
  if (npc.hidden && !npc.fogged) return;
  delete npc.fogged;
  npc.hidden = true;
  game.emit({ type: 'hidden', who: who(npc) });
}

/** Fog keeps such a one hidden whatever it does. */
export const standsInFog = (game: RulesContext, character: Character): boolean =>
  character.fogged === true && squaresOf(game, character).length > 0;

/** Call it before anything that a character does openly. It does nothing to one who is not hidden, or stands where the party cannot see. */
export function reveal(game: RulesContext, character: Character): void {
  if (character.hidden && !standsInFog(game, character)) show(game, character);
}

/** It is hidden no longer, and is known wherever it appears. */
export function show(game: RulesContext, npc: Character, { quietly = false } = {}): void {
  npc.hidden = false;
  delete npc.fogged;
  game.emit({ type: 'revealed', who: who(npc), ...(quietly && { unseen: true }) });
}

/** From now on the players are offered this NPC in every channel. */
export function introduce(game: RulesContext, npc: Character): void {
  npc.introduced = true;
  show(game, npc);
}

/** Hides an NPC until the party sees it. One that a GM has hidden stays the GM's to reveal. */
export function hideInFog(game: RulesContext, npc: Character): void {
  if (npc.hidden) return;
  npc.hidden = true;
  npc.fogged = true;
  game.emit({ type: 'fogged', who: who(npc) });
}
