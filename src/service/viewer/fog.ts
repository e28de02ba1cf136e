import type { GameEvent } from '../../rules/model/events.js';
import { distance, type Square } from '../../rules/model/grid.js';

/** An event without the squares that the party could not see. Its empty `inFog` still says that there were some. */
export function withoutUnseenSquares(event: GameEvent): GameEvent {
  if (!('inFog' in event) || !event.inFog) return event;
  const { inFog } = event;
  const seen = (square: Square | null): Square | null =>
    square && inFog.every((each) => distance(each, square) > 0) ? square : null;
  switch (event.type) {
    case 'moved':
      return { ...event, inFog: [], from: seen(event.from), detour: undefined, beyondMove: false };
    case 'displaced':
      return { ...event, inFog: [], from: seen(event.from), to: seen(event.to) };
    case 'teleported':
      return { ...event, inFog: [], to: seen(event.to), squares: 0, direction: '', stoppedAtEdge: false };
    case 'declared':
      return { ...event, inFog: [], square: seen(event.square) };
    case 'wall-raised':
      return { ...event, inFog: [], squares: event.squares?.filter(seen) ?? null };
  }
}
