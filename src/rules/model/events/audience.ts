import type { Who } from '../character.js';
import { seesFigures, type Viewer } from '../viewer.js';

/** A viewer who is no GM. GMs are told everything. */
export interface Listener extends Viewer {
  isHidden: (who: Who) => boolean;
  /** They took the action. */
  isActor: boolean;
}

/** Who is told of an event, and how much. Whatever it says, hidden characters are taken out as well. */
export interface Audience<Event> {
  isTold: (event: Event, listener: Listener) => boolean;
  /** What is left of it for one who is told. */
  redact?: (event: Event, listener: Listener) => Event;
  /** A detail is told only beside something else that is told of the same cast or action. */
  isDetail?: (event: Event, listener: Listener) => boolean;
  /** Takes a hidden character's place. Without one, an event about a hidden character is not told. */
  standIn?: Who;
}

export const SOMEONE: Who = { id: '', name: 'Someone', ownerId: null };

export const TABLE = { isTold: () => true };
export const GMS = { isTold: () => false };
export const DETAIL = { ...TABLE, isDetail: () => true };

export const ACTOR = { isTold: (_event: unknown, { isActor }: Listener) => isActor };

/** It tells of a sheet: a player's is open to the table, and an NPC's is not. */
export const SHEET = { isTold: ({ who }: { who: Who }, listener: Listener) => seesFigures(listener, who) };
