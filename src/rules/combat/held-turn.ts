import type { RulesContext } from '../context.js';
import type { Encounter } from '../model/encounter.js';
import { passTurn } from './turns.js';

// K1: a turn outlasts whoever had it, for as long as a counter window in it is open.

export const hasOpenWindow = (game: RulesContext, { id }: Pick<Encounter, 'id'>): boolean =>
  game.records.cast.peekAll().some(({ encounterId, deadline }) => encounterId === id && deadline !== null);

/** Whoever had the turn has left the fight, and it has yet to pass. */
export const isTurnHeld = ({ turnId, combatants }: Encounter): boolean =>
  turnId !== null && !combatants.some(({ id }) => id === turnId);

/** Passes each held turn whose last window has closed. */
export function passHeldTurns(game: RulesContext): void {
  for (const encounter of game.records.encounter.filter(isTurnHeld))
    if (!hasOpenWindow(game, encounter)) passTurn(game, encounter);
}
