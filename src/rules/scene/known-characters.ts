import type { RulesContext } from '../context.js';
import { isNpc, type Character } from '../model/character.js';
import type { Viewer } from '../model/viewer.js';
import { partyIds } from './party.js';
import { peekStageOf } from '../maps/stage.js';

/** S6: whether a character exists for a viewer in the game's channel. */
export function isKnownTo(
  game: RulesContext,
  character: Readonly<Character>,
  viewer: Viewer = game,
): boolean {
  if (viewer.isGm || !isNpc(character)) return true;
  if (character.hidden) return false;
  return (
    character.introduced ||
    character.channels.includes(game.channelId) ||
    (viewer.userId !== null && character.runnerId === viewer.userId) ||
    peekStageOf(game, character)?.channelId === game.channelId ||
    partyIds(game).includes(character.id)
  );
}
