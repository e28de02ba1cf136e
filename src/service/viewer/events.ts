import type { Who } from '../../rules/model/character.js';
import { audienceOf, type GameEvent } from '../../rules/model/events.js';
import type { Listener } from '../../rules/model/events/audience.js';
import type { Viewer } from '../../rules/model/viewer.js';
import { isAboutHidden, withoutHidden } from './masking.js';

/** An event's characters are marked as they were when it happened, so what was done in secret stays secret. */
const wasHidden = ({ hidden }: Who): boolean => hidden === true;

function isTold(event: GameEvent, listener: Listener): boolean {
  const audience = audienceOf(event);
  if (event.unseen || !audience.isTold(event, listener)) return false;
  return audience.standIn !== undefined || !isAboutHidden(event, listener.isHidden);
}

/** What a viewer is told of one action's events, by the audience of each. */
export function eventsSeenBy(
  { isGm, userId }: Viewer,
  events: readonly GameEvent[],
  { isHidden = wasHidden, isActor = false }: Partial<Listener> = {},
): GameEvent[] {
  if (isGm) return [...events];
  const listener = { isGm, userId, isHidden, isActor };
  const told = events.filter((event) => isTold(event, listener));
  const subjects = new Set(
    told.filter((event) => !audienceOf(event).isDetail?.(event, listener)).map(({ about }) => about),
  );
  return told
    .filter(({ about }) => subjects.has(about))
    .map((event) => {
      const { redact, standIn } = audienceOf(event);
      return withoutHidden(redact?.(event, listener) ?? event, isHidden, standIn);
    });
}
