import { LIMITS } from '../../rules/limits.js';
import { Refusal } from '../../rules/refusal.js';
import type { ActionContext } from '../state/context.js';
import { megabytes } from '../imports/packing.js';
import { ownCharacters } from '../lookup/characters.js';
import type { Snapshot } from '../state/snapshot.js';

/** Only what adds in bulk is held to these, so a full campaign can still be played and cleared out. */
export function requireRoomInBytes(game: ActionContext, after: Snapshot): void {
  if (after.size <= game.snapshot.size) return;
  if (after.size > LIMITS.campaignBytes) {
    throw new Refusal(
      `That would pass the limit of ${megabytes(LIMITS.campaignBytes)} for a campaign. Delete characters, spells, creatures or maps to make room.`,
      '/campaign show',
    );
  }
  if (game.isGm) return;
  const own = ownCharacters(game).reduce((sum, { id }) => sum + after.sizeOf('character', id), 0);
  const isPast = own > LIMITS.bytesPerPlayer || after.size > LIMITS.campaignBytesForPlayers;
  if (isPast) {
    throw new Refusal(
      `A player’s imports stop once their characters take ${megabytes(LIMITS.bytesPerPlayer)}, or the campaign ${megabytes(LIMITS.campaignBytesForPlayers)}. A GM can import this one for you, with the “for” option.`,
      '/character import',
    );
  }
}
