import type { RulesContext } from '../context.js';
import { SECONDS } from '../durations.js';
import { isNpc, who, type Character } from '../model/character.js';
import { Refusal } from '../refusal.js';
import { passDays } from '../sheet/days.js';
import { playRounds } from './timing.js';

/** E4: outside a fight, time passes when the story says so. It brings no rest. */
export function passStoryTime(
  game: RulesContext,
  members: Character[],
  seconds: number,
  bystanders: Character[],
): void {
  const free = members.filter(({ encounterId }) => encounterId === null);
  if (!free.length) throw new Refusal('In a fight, time passes by turns.', '/encounter next');
  const days = Math.floor(seconds / SECONDS.day);
  game.emit({ type: 'time-passed', seconds, days, members: free.map(who) });
  for (const member of members)
    if (!free.includes(member)) game.emit({ type: 'time-withheld', who: who(member) });
  for (const member of free) passDays(member, days);
  playRounds(game, [...free, ...bystanders], Math.floor(seconds / SECONDS.round));
}

/** The NPCs whose effects run on the party's time: those put on them here, or by one of its members. */
export const npcsAround = (game: RulesContext, members: Character[]): Character[] =>
  game.records.character.filter(
    (other) =>
      isNpc(other) &&
      other.encounterId === null &&
      !members.some(({ id }) => id === other.id) &&
      other.effects.some(
        ({ channelId, sourceId }) =>
          channelId === game.channelId ||
          channelId === game.partyId ||
          members.some(({ id }) => id === sourceId),
      ),
  );
