import { isLent, isNpc, type Character } from '../../rules/model/character.js';
import { possibleBorrowers } from '../../rules/scene/party.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button } from '../card.js';
import { controlId } from '../controls/index.js';
import { md, userMention, type Markdown } from '../markdown.js';

/** Whose it is, and who has borrowed it. False for an NPC. */
export function playersText({ ownerId, runnerId }: Character): Markdown | false {
  if (ownerId === null) return false;
  return runnerId === null
    ? userMention(ownerId)
    : md`${userMention(ownerId)}, lent to ${userMention(runnerId)}`;
}

export const lendButton = (game: SeenGame, character: Character): Button[] =>
  !isNpc(character) && possibleBorrowers(game, character).length
    ? [{ id: controlId('lend', { characterId: character.id }), label: `Lend ${character.name} (GM)` }]
    : [];

export const takeBackButton = (character: Character): Button[] =>
  isLent(character)
    ? [{ id: controlId('end-loan', { characterId: character.id }), label: `Take back ${character.name}` }]
    : [];
