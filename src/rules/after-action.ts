import { passHeldTurns } from './combat/held-turn.js';
import type { RulesContext } from './context.js';
import { followClock } from './effects/timing.js';
import { followSight } from './maps/fog.js';
import { notePlaying } from './party-edits.js';
import { setReminders } from './reminders.js';
import { followSummons } from './casting/summons.js';
import { springZones } from './casting/zones.js';
import { followDisplaced } from './exploring/arrival.js';
import { seatThoseSeen } from './exploring/fights.js';

/** What follows from any action or deadline, whatever it was. */
export function afterAction(game: RulesContext): void {
  followEvents(game, 0);
  const followed = game.events.length;
  passHeldTurns(game);
  followEvents(game, followed);
  notePlaying(game);
  followClock(game);
  setReminders(game);
  followSight(game);
  seatThoseSeen(game);
}

/** What these set off joins the list, and is followed up in its turn. */
function followEvents(game: RulesContext, from: number): void {
  for (const [index, event] of game.events.entries()) {
    if (index < from) continue;
    followSummons(game, event);
    springZones(game, event);
    followDisplaced(game, event);
  }
}
