import { openCastsBy } from '../open-casts/find.js';
import { recoverFromConditions } from '../effects/effect-list.js';
import { raiseFromDown } from '../effects/removal.js';
import { npcsAround } from '../effects/story-time.js';
import { ROUNDS_PER_HOUR, runDown } from '../effects/timing.js';
import { awaitApproval } from '../scene/party.js';
import { Refusal, type Step } from '../refusal.js';
import { who, type Character } from '../model/character.js';
import { isDead } from '../sheet/conditions.js';
import { passDays } from '../sheet/days.js';
import { maxOf } from '../sheet/figures.js';
import { raisePool, roomIn } from '../effects/pools.js';
import { poolMatters, type Pool } from '../model/stats.js';
import type { RulesContext } from '../context.js';
import { counted } from '../text.js';
import { renewUses } from '../learning/use-limits.js';
import { ritualOf } from './rituals.js';
import { refillCounters } from '../characters/own-numbers.js';

export const LONG_REST_HOURS = 8;
const HOURS_IN_A_DAY = 24;

/** R1, R2: a long rest restores all MP, and each hour of a shorter one a tenth. */
export const mpPerHour = (character: Character): number =>
  Math.max(1, Math.floor(maxOf(character, 'mp') / 10));

/** R9: nobody rests in combat, in mid-cast or when dead. */
export function obstacleToRest(game: RulesContext, character: Character): Refusal | undefined {
  const { name } = character;
  if (isDead(character)) return new Refusal(`${name} is dead and cannot rest.`, '/gm clear');
  if (character.encounterId) return new Refusal(`${name} cannot rest in combat.`, '/encounter end');
  const ritual = ritualOf(game, character);
  if (ritual)
    return new Refusal(
      `${name} is in the middle of ${ritual.spell.name}, and can rest once it is over.`,
      '/ritual cancel',
    );
  const [cast] = openCastsBy(game, character);
  return (
    cast &&
    new Refusal(`${name} is in the middle of casting ${cast.spell.name}, and can rest once it resolves.`)
  );
}

/** A refusal's offer of a long rest, where one can be taken. */
export const restStep = (game: RulesContext, character: Character): Step[] =>
  obstacleToRest(game, character)
    ? []
    : [{ label: 'Long rest', command: `/rest length:long as:${character.id}` }];

export function rest(game: RulesContext, character: Character, hours: number): void {
  const obstacle = obstacleToRest(game, character);
  if (obstacle) throw obstacle;
  awaitApproval(game, `${character.name} wants to rest for ${counted(hours, 'hour')}.`);
  recover(game, character, hours);
}

/** Those who cannot rest are named, and do not hold up the others. */
export function restTogether(game: RulesContext, characters: Character[], hours: number): void {
  const obstacles = characters.map((character) => obstacleToRest(game, character));
  const [first] = obstacles;
  if (first && obstacles.every(Boolean))
    throw new Refusal(obstacles.map((each) => each?.message).join(' '), ...first.next);
  characters.forEach((character, index) => {
    const obstacle = obstacles[index];
    if (obstacle)
      game.emit({
        type: 'not-rested',
        who: who(character),
        why: isDead(character) ? 'dead' : character.encounterId ? 'fighting' : 'casting',
      });
    else recover(game, character, hours);
  });
  for (const npc of npcsAround(game, characters)) runDown(game, npc, hours * ROUNDS_PER_HOUR);
}

function recover(game: RulesContext, character: Character, hours: number): void {
  const long = hours >= LONG_REST_HOURS;
  // R10: a rest counts one game day for each 24 hours begun.
  if (long) passDays(character, Math.ceil(hours / HOURS_IN_A_DAY));
  game.emit({ type: 'rested', who: who(character), hours, newDay: long ? character.day : null });
  if (game.on('mana')) raisePool(game, character, 'mp', long ? Infinity : mpPerHour(character) * hours);
  const refilled: Pool[] =
    long && game.settings['long-rest-heals'] ? ['hp', 'stamina', 'resolve', 'sanity'] : ['stamina'];
  for (const pool of refilled) {
    if (poolMatters(pool, game.settings) && roomIn(character, pool))
      raisePool(game, character, pool, Infinity);
  }
  refillCounters(game, character, long);
  renewUses(game, character, 'rest');
  raiseFromDown(game, character);
  recoverFromConditions(game, character);
  runDown(game, character, hours * ROUNDS_PER_HOUR);
}
