import { Refusal } from '../rules/refusal.js';
import { seenBy, type SeenGame } from '../service/viewer/index.js';
import type { Card } from './card.js';

const isPublicCard = (value: unknown): value is Card =>
  value instanceof Object && 'lines' in value && 'colour' in value && !('private' in value && value.private);

/**
 * What a GM looks up is drawn from the whole game, and so cannot go to the channel as it is. The channel gets
 * the card that a player would, and if a player would get none on that subject, the GM's is private.
 */
export async function readSafely<T>(game: SeenGame, work: (game: SeenGame) => T | Promise<T>): Promise<T> {
  const own = await work(game);
  if (!game.isGm || !isPublicCard(own)) return own;
  try {
    const shared = await work(seenBy({ isGm: false, userId: game.userId }, game));
    if (isPublicCard(shared) && shared.title === own.title) return shared;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return { ...own, private: true };
}
