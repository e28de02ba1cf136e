import type { RulesContext } from './context.js';
import { offerLoot } from './items/loot.js';
import { isNpc, who } from './model/character.js';
import type { Encounter } from './model/encounter.js';
import { party } from './scene/party.js';
import { hasFallen, isDead } from './sheet/conditions.js';
import { copyStem } from './characters/names.js';
import { removeCharacter } from './roster.js';
import { fighters } from './scene/encounter.js';
import { endEncounter } from './combat/join-and-leave.js';
import { isSummoned } from './sheet/summoned.js';

/**
 * Ends a fight, and clears away its defeated numbered copies, whose gear is offered to the party. An NPC with a
 * name of its own may matter to the story, so it stays and keeps its gear until a GM says otherwise.
 */
export function finishFight(game: RulesContext, encounter: Encounter): void {
  const npcs = fighters(game, encounter).filter((each) => isNpc(each) && !each.hidden);
  const fallen = fighters(game, encounter).filter((each) => !isNpc(each) && isDead(each));
  endEncounter(game, encounter);
  const friends = party(game);
  const defeated = npcs.filter(
    (npc) => hasFallen(npc) && !friends.includes(npc) && game.records.character.peek(npc.id),
  );
  // What was summoned leaves nothing behind.
  for (const npc of defeated) if (isSummoned(game, npc)) npc.items = [];
  const copies = defeated.filter(({ name }) => copyStem(name) !== name);
  offerLoot(game, copies);
  const cleared = copies.filter(({ items }) => !items.length);
  // One summons may take its creatures with it.
  for (const npc of cleared) if (game.records.character.peek(npc.id)) removeCharacter(game, npc);
  const carriers = [...defeated, ...fallen].filter(({ items }) => items.length);
  if (carriers.length) game.emit({ type: 'lootable', members: carriers.map(who) });
}
