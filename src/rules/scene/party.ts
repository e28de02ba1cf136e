import {
  isNpc,
  isBorrowedBy,
  isLent,
  isPlayedBy,
  playerOf,
  type Character,
  type Who,
} from '../model/character.js';
import type { RulesContext } from '../context.js';
import { Refusal } from '../refusal.js';
import { encounterIn } from './encounter.js';
import { isDead } from '../sheet/conditions.js';

/** The id of the party of a campaign that has just one. Elsewhere it is a channel's id. */
export const WHOLE_CAMPAIGN = 'campaign';

export function activeCharacter(game: RulesContext, userId: string | null): Character | undefined {
  const player = userId === null ? undefined : game.records.player.peek(userId);
  return player && game.records.character.get(player.activeId);
}

/** The living characters that other players have lent to a user. */
export const borrowedBy = (game: RulesContext, userId: string | null): Character[] =>
  game.records.character.peekAll().filter((each) => isBorrowedBy(each, userId) && !isDead(each));

/** For a character as it was written down, which may have changed hands since. */
export const playerNow = (game: RulesContext, who: Who): string | null =>
  playerOf(game.records.character.peek(who.id) ?? who);

interface PartyPlace {
  partyId?: string;
  channelId: string;
}

/** Each player's character as last played here, and what `/party` has added, less what it has removed. */
export function partyIds(game: RulesContext, { partyId, channelId }: PartyPlace = game): string[] {
  const { presence, player, party: edits } = game.records;
  const id = partyId ?? channelId;
  const own = presence.peek(id);
  // The first release counted a thread's players apart from its channel's.
  const users = Object.keys({ ...presence.peek(channelId)?.seen, ...own?.seen });
  const played = users.flatMap((userId) => own?.playing[userId] ?? player.peek(userId)?.activeId ?? []);
  const { added = [], removed = [] } = edits.peek(id) ?? {};
  return [...new Set([...played, ...added])].filter((each) => !removed.includes(each));
}

export const party = (game: RulesContext, place?: PartyPlace): Character[] =>
  game.records.character.getMany(partyIds(game, place));

/** Those who get a share of gold or an award. */
export function requireLivingPlayers(members: Character[]): Character[] {
  const living = members.filter((member) => !isNpc(member) && !isDead(member));
  if (!living.length) throw new Refusal('The party has no living player’s character.', '/party show');
  return living;
}

/** The party’s other players, each by the name of a character of theirs. */
export function possibleBorrowers(
  game: RulesContext,
  character: Character,
): { userId: string; name: string }[] {
  const players = partyIds(game).flatMap((id) => {
    const member = game.records.character.peek(id);
    // One whose own character is lent is away too.
    if (!member?.ownerId || isLent(member) || isPlayedBy(character, member.ownerId)) return [];
    return { userId: member.ownerId, name: member.name };
  });
  return [...new Map(players.map((player) => [player.userId, player])).values()];
}

/** W7: the latest day that a player's character in the party has reached. */
export const partyDay = (game: RulesContext): number =>
  Math.max(
    1,
    ...partyIds(game).flatMap((id) => {
      const member = game.records.character.peek(id);
      return member?.ownerId ? member.day : [];
    }),
  );

/** The GM who answers for this party's NPCs: its own, or else the only one who has run anything. */
export function runningGm({ records: { presence }, partyId, channelId }: RulesContext): string | undefined {
  const [anyGm, another] = new Set(presence.peekAll().flatMap(({ gmId }) => gmId ?? []));
  return presence.peek(partyId)?.gmId ?? presence.peek(channelId)?.gmId ?? (another ? undefined : anyGm);
}

export function requireParty(game: RulesContext): Character[] {
  const members = party(game);
  if (members.length) return members;
  throw new Refusal(
    'Nobody is in the party here yet. A player’s character joins it by playing.',
    '/party add',
  );
}

/** R10: with the setting on, a player's request waits for a GM. */
export function awaitApproval(game: RulesContext, request: string): void {
  if (game.isGm || !game.settings['gm-approval']) return;
  game.confirm({
    key: `approval:${request}`,
    title: 'Waiting for a GM',
    lines: [request],
    accept: 'Approve',
    decline: 'Deny',
    askedOf: 'gm',
  });
}

/**
 * A player's character in this channel's fight, or else their active one. Of several who are seated,
 * the active one comes first, then whoever has the turn.
 */
export function playedCharacter(game: RulesContext, userId: string | null): Character | undefined {
  const active = activeCharacter(game, userId);
  const encounter = encounterIn(game, game.channelId);
  if (!encounter || userId === null || (active?.encounterId === encounter.id && !isDead(active)))
    return active;
  const seated = encounter.combatants
    .flatMap(({ id }) => game.records.character.peek(id) ?? [])
    .filter((character) => character.ownerId === userId && !isDead(character));
  const chosen = seated.find(({ id }) => id === encounter.turnId) ?? seated[0];
  return chosen ? game.records.character.get(chosen.id) : active;
}
