import { isNpc, type Who } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import { withoutUnseenSquares } from './fog.js';
import { blankedFor } from './blankers.js';
import { isAboutHidden, nameRemover, SOMEONE, whoIsIn, withoutHidden, type IsHidden } from './masking.js';
import type { Viewer } from './viewer.js';

/** An event's characters are marked as they were when it happened, so what was done in secret stays secret. */
const wasHidden: IsHidden = ({ hidden }) => hidden === true;

/** Play could not be followed without these, so a hidden character in one gets a stand-in. Any other event is left out. */
const STAND_INS: Partial<Record<GameEvent['type'], Who>> = {
  turn: { ...SOMEONE, name: 'the GM' },
  declared: SOMEONE,
  'cast-ended': SOMEONE,
  counter: SOMEONE,
  'item-given': SOMEONE,
};

/** These concern the whole table, though they name nobody in particular. */
const FOR_EVERYONE: GameEvent['type'][] = [
  'encounter',
  'round',
  'turn',
  'declared',
  'cast-ended',
  'time-passed',
  'fog',
];

/** A map's name and walls may give away what lies ahead. */
const MAP_MAKING: GameEvent['type'][] = ['map-used', 'map-deleted', 'walls-changed'];

const PREPARING: GameEvent['type'][] = ['bestiary', 'saved-encounter'];

const happensInFog = (event: GameEvent): boolean => 'unseen' in event && event.unseen === true;

/** Making and editing NPCs is the GM's own business. So is whatever concerns hidden ones alone, and undoing either. */
export function isBackstage(
  events: readonly GameEvent[],
  isHidden = wasHidden,
  named = whoIsIn(events),
): boolean {
  const [first] = events;
  if (first?.type === 'undone') return first.backstage;
  if (first?.type === 'character' && isNpc(first.who) && first.how !== 'summoned') return true;
  if ((first?.type === 'field' || first?.type === 'sheet-edited') && isNpc(first.who)) return true;
  if (first && (MAP_MAKING.includes(first.type) || happensInFog(first))) return true;
  if (first && PREPARING.includes(first.type)) return true;
  if (first?.type === 'item' && first.how === 'added' && isNpc(first.who)) return true;
  if (first?.type === 'portrait' && isNpc(first.who)) return true;
  return named.length > 0 && named.every(isHidden) && !events.some(({ type }) => FOR_EVERYONE.includes(type));
}

function removerFor(named: Who[], isHidden: IsHidden): (sentence: string) => string {
  const names = (hidden: boolean): string[] =>
    named.filter((who) => isHidden(who) === hidden).map(({ name }) => name);
  return nameRemover(names(true), names(false));
}

/** A few events hold a name as text. */
function reworded(event: GameEvent, remove: (sentence: string) => string): GameEvent {
  if (event.type === 'siphoned') return { ...event, from: remove(event.from) };
  if (event.type === 'remarks') return { ...event, lines: event.lines.map(remove) };
  return event.type === 'undone' ? { ...event, actions: event.actions.map(remove) } : event;
}

/** What a viewer may know of one action's events. Applying it again changes nothing. */
export function eventsSeenBy(
  viewer: Viewer,
  events: readonly GameEvent[],
  isHidden = wasHidden,
  named = whoIsIn(events),
): GameEvent[] {
  if (viewer.isGm) return [...events];
  const blanked = (event: GameEvent): GameEvent | [] => blankedFor(viewer, event);
  if (!named.some(isHidden)) return events.flatMap(blanked).map(withoutUnseenSquares);
  if (isBackstage(events, isHidden, named)) return [];
  const remove = removerFor(named, isHidden);
  return events
    .filter((event) => event.type in STAND_INS || !isAboutHidden(event, isHidden))
    .map((event) => withoutHidden(reworded(event, remove), isHidden, STAND_INS[event.type]))
    .flatMap(blanked)
    .map(withoutUnseenSquares);
}

/** An action's title names only those whom its events name, so they say what to take out. */
export function titleSeenBy(
  viewer: Viewer,
  { title, events }: { title: string; events: readonly GameEvent[] },
  isHidden = wasHidden,
  named = whoIsIn(events),
): string {
  if (viewer.isGm) return title;
  return isBackstage(events, isHidden, named) ? 'A GM’s own business' : removerFor(named, isHidden)(title);
}
