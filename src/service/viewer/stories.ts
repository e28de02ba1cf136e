import type { GameEvent } from '../../rules/model/events.js';

const MOVES: GameEvent['type'][] = ['moved', 'party-moved'];
const NOTES: GameEvent['type'][] = ['out-of-turn', 'turn-overspent'];

/** The tracker shows a move, so one that sets nothing off needs no message. */
export const isOnlyMoving = (events: readonly GameEvent[]): boolean =>
  events.some(({ type }) => MOVES.includes(type)) &&
  events.every(({ type }) => MOVES.includes(type) || NOTES.includes(type));

/** A story's parts: how the turn began, then each result. */
export function resultsOf(story: readonly GameEvent[]): GameEvent[][] {
  const parts: GameEvent[][] = [[]];
  for (const event of story) {
    if (event.type === 'result') parts.push([]);
    parts.at(-1)?.push(event);
  }
  return parts;
}

export const hasAutoTurn = (events: readonly GameEvent[]): boolean =>
  events.some(({ type }) => type === 'auto-turn');
