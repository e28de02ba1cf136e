import type { RulesContext } from './context.js';
import { followClock } from './effects/timing.js';
import { followSight } from './maps/fog.js';
import { notePlaying } from './party-edits.js';
import { setReminders } from './reminders.js';
import { followSummons } from './casting/summons.js';
import { springZones } from './casting/zones.js';

/** What follows from any action or deadline, whatever it was. */
export function afterAction(game: RulesContext): void {
  // What these two set off joins the list, and is followed up in its turn.
  for (const event of game.events) {
    followSummons(game, event);
    springZones(game, event);
  }
  notePlaying(game);
  followClock(game);
  setReminders(game);
  followSight(game);
}
