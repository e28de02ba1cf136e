import { passHeldTurns } from './combat/held-turn.js';
import type { RulesContext } from './context.js';
import { followClock } from './effects/timing.js';
import { followSight } from './maps/fog.js';
import { notePlaying } from './scene/party-edits.js';
import { setReminders } from './reminders.js';
import { setTurnClocks } from './turn-clock.js';
import { followSummons } from './bestiary/summons.js';
import { springZones } from './casting/zones.js';
import { followDisplaced } from './exploring/arrival.js';
import { seatThoseSeen } from './exploring/fights.js';

/** What follows from any action or deadline, whatever it was. */
export function afterAction(game: RulesContext): void {
  followEvents(game);
  passHeldTurns(game);
  followEvents(game);
  notePlaying(game);
  followClock(game);
  setReminders(game);
  followSight(game);
  seatThoseSeen(game);
  setTurnClocks(game);
}

/** What must follow from one step of an action before it takes the next. */
export function followUp(game: RulesContext): void {
  followEvents(game);
  followSight(game);
}

/** What these set off joins the list, and is followed up in its turn. */
function followEvents(game: RulesContext): void {
  for (const [index, event] of game.events.entries()) {
    if (index < game.followed) continue;
    game.followed = index + 1;
    followSummons(game, event);
    springZones(game, event);
    followDisplaced(game, event);
  }
}
