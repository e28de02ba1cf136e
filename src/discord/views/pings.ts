import type { EventOf, GameEvent } from '../../rules/model/events.js';
import { playerNow, runningGm } from '../../rules/scene/party.js';
import type { Card } from '../card.js';
import { isNpc, type Who } from '../../rules/model/character.js';
import { runsByItself } from '../../rules/model/turn-clock.js';
import type { SeenGame } from '../../service/viewer/index.js';

// Whom a message notifies. At live pace everyone is watching the channel, so little is worth a ping.

type Pings = NonNullable<Card['ping']>;

/** At slow pace, pings each owner. Null stands for the GM, who owns the NPCs. */
export function slowPings(game: SeenGame, owners: (string | null)[], text: string): Pings {
  if (game.settings.pace !== 'slow') return [];
  return owners.flatMap((owner) => owner ?? runningGm(game) ?? []).map((userId) => ({ userId, text }));
}

function whoseTurn(who: Who, userId: string): string {
  if (isNpc(who)) return 'your NPC’s turn';
  return who.ownerId === userId ? 'your turn' : 'your borrowed character’s turn';
}

/** At any pace, everyone whom a loan concerns. */
function loanPings({ who, userId, former }: EventOf<'lent'>): Pings {
  const told = [
    { userId, text: 'you are standing in for another player.' },
    { userId: former?.userId, text: 'you are no longer standing in.' },
    { userId: who.ownerId, text: userId ? 'your character is lent.' : 'you have your character back.' },
  ];
  return told.flatMap((ping) => (ping.userId ? { ...ping, userId: ping.userId } : []));
}

/** For the player, if any, whose turn these events begin. */
export function playerPing(game: SeenGame, events: readonly GameEvent[]): Pings {
  const who = events.findLast((event) => event.type === 'turn')?.who;
  const userId = who && playerNow(game, who);
  return userId ? [{ userId, text: `it is ${whoseTurn(who, userId)}.` }] : [];
}

export function turnPings(game: SeenGame, events: readonly GameEvent[], actorId: string | null): Pings {
  const own = playerPing(game, events);
  return own.length
    ? own
    : slowPings(game, [null], 'it is an NPC’s turn.').filter(({ userId }) => userId !== actorId);
}

/** The ends of spells that were declared in an earlier action. */
export const resultsIn = (game: SeenGame): EventOf<'cast-ended'>[] =>
  game.events
    .filter((event) => event.type === 'cast-ended')
    .filter(({ about }) => !game.events.some((other) => other.type === 'declared' && other.about === about));

/** Auto has their turn, and will go on without anyone. */
const isOnAuto = ({ records }: SeenGame, { id }: Who): boolean =>
  records.encounter
    .peekAll()
    .some((fight) => fight.turnId === id && runsByItself(records.turnClock.peek(fight.id)));

/** W2: what the GM may want to rule on or describe before the party goes on. */
const CALLS_THE_GM: GameEvent['type'][] = [
  'move-stopped',
  'sighted',
  'trap-sprung',
  'place-reached',
  'found',
  'door-locked',
];

/** `actorId` needs no ping for what their own command did to their spell, or for their own NPCs. */
export function reportPings(
  game: SeenGame,
  events: readonly GameEvent[],
  actorId: string | null,
): Card['ping'] {
  const casters = resultsIn(game)
    .filter(({ who, unattended }) => !unattended && !isOnAuto(game, who))
    .map(({ who }) => playerNow(game, who));
  const reminded = events.flatMap((event) => (event.type === 'reminder' ? event.awaited : []));
  const isStopped = events.some(({ type }) => CALLS_THE_GM.includes(type));
  const pings = [
    ...slowPings(game, isStopped ? [null] : [], 'the party has come upon something.').filter(
      ({ userId }) => userId !== actorId,
    ),
    ...slowPings(game, casters, 'your spell has its result.').filter(({ userId }) => userId !== actorId),
    ...slowPings(
      game,
      reminded.map((who) => who && playerNow(game, who)),
      'the game is waiting for you.',
    ),
    ...slowPings(
      game,
      events.some(({ type }) => type === 'overdue') ? [null] : [],
      'a turn is holding up the fight.',
    ),
    ...events
      .flatMap((event) => (event.type === 'lent' ? loanPings(event) : []))
      .filter(({ userId }) => userId !== actorId),
  ];
  return pings.length ? pings : undefined;
}
