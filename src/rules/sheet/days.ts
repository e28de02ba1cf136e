import type { Character } from '../model/character.js';

const DAYS_IN_A_WEEK = 7;

/** Starts a later game day, which gives back daily actions and limited spells. */
export function passDays(character: Character, days: number): void {
  if (!days) return;
  character.day += days;
  character.dailyActionsUsed = 0;
  character.uses = character.uses.filter((use) => character.day - use.day < DAYS_IN_A_WEEK);
}
