import type { RulesContext } from './context.js';
import { followClock } from './effects/timing.js';
import { followSight } from './maps/fog.js';
import { notePlaying } from './party-edits.js';

/** What follows from any action or deadline, whatever it was. */
export function afterAction(game: RulesContext): void {
  notePlaying(game);
  followClock(game);
  followSight(game);
}
