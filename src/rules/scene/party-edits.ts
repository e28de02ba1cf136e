import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { isBorrowedBy, who, type Character } from '../model/character.js';
import type { PartyEdits, Presence } from '../model/party.js';
import { party, playedCharacter, runningGm } from './party.js';
import { Refusal } from '../refusal.js';

// How the party changes: by playing, and by `/party`.

/** A visit this soon after the last one recorded is not worth a write. */
const PRESENCE_GRAIN_MS = 5 * 60_000;

const isMember = (game: RulesContext, { id }: Character): boolean =>
  party(game).some((member) => member.id === id);

/** The party's edits, with this character and any deleted ones left out. */
function editsWithout(game: RulesContext, character: Character): PartyEdits {
  const { party: edits, character: characters } = game.records;
  const old = edits.peek(game.partyId);
  if (!old) requireWithin(edits.peekAll().length + 1, LIMITS.parties, 'edited parties', '/campaign create');
  const keep = (ids: string[] = []): string[] =>
    ids.filter((id) => id !== character.id && characters.peek(id));
  return edits.put({ id: game.partyId, added: keep(old?.added), removed: keep(old?.removed) });
}

export function addToParty(game: RulesContext, character: Character): void {
  if (isMember(game, character))
    throw new Refusal(`${character.name} is already in the party.`, '/party show');
  editsWithout(game, character).added.push(character.id);
  game.emit({ type: 'party', who: who(character), how: 'added' });
}

export function removeFromParty(game: RulesContext, character: Character): void {
  if (!isMember(game, character)) throw new Refusal(`${character.name} is not in the party.`, '/party show');
  editsWithout(game, character).removed.push(character.id);
  game.emit({ type: 'party', who: who(character), how: 'removed' });
}

/** After an action: a player's character takes their place in the party, and a GM is noted as running it. */
export function notePlaying(game: RulesContext): void {
  const { userId, events } = game;
  if (userId === null || events.some(({ type }) => type === 'party' || type === 'undone')) return;
  if (!game.isGm && events.some(({ type }) => type === 'lent')) return;
  const [named] = game.lookedUp;
  const actor = game.records.character.peek(game.actedAs ?? named ?? '');
  // A borrowed character keeps its owner’s place, and leaves the borrower’s as it is.
  if (!game.isGm && actor && isBorrowedBy(actor, userId)) {
    rejoin(game, actor);
    noteChannel(game, [userId]);
    return;
  }
  const character = playedCharacter(game, userId);
  if (character && (!game.isGm || events.some((event) => 'who' in event && event.who?.id === character.id)))
    takePlace(game, userId, character);
  else if (game.isGm && game.records.presence.peek(game.partyId)?.gmId !== userId)
    editPresence(game).gmId = userId;
}

function rejoin(game: RulesContext, character: Character): void {
  if (!game.records.party.peek(game.partyId)?.removed.includes(character.id)) return;
  editsWithout(game, character);
  game.emit({ type: 'party', who: who(character), how: 'rejoined' });
}

function takePlace(game: RulesContext, userId: string, character: Character): void {
  rejoin(game, character);
  if (!game.isGm) noteChannel(game, [userId]);
  else if (playsAmongGms(game, character)) noteChannel(game, []);
  const known = game.records.presence.peek(game.partyId);
  if (known?.playing[userId] === character.id && game.now - (known.seen[userId] ?? 0) < PRESENCE_GRAIN_MS)
    return;
  const presence = editPresence(game);
  presence.seen[userId] = game.now;
  presence.playing[userId] = character.id;
}

/** Where everyone manages the server, all are GMs. One who plays their own character while another runs the game is a player. */
function playsAmongGms(game: RulesContext, character: Character): boolean {
  const hasPlayers = game.records.presence
    .peekAll()
    .some(({ channels }) => channels.some(({ players }) => players.length));
  return !hasPlayers && game.actedAs === character.id && (runningGm(game) ?? game.userId) !== game.userId;
}

/** At the limit the oldest channel is forgotten, until someone plays there again. */
function noteChannel(game: RulesContext, userIds: string[]): void {
  const isHere = ({ id }: { id: string }): boolean => id === game.channelId;
  const known = game.records.presence.peek(game.partyId)?.channels.find(isHere)?.players;
  if (known && userIds.every((id) => known.includes(id))) return;
  const presence = editPresence(game);
  const others = presence.channels.filter((channel) => !isHere(channel));
  const here = { id: game.channelId, players: [...(known ?? []), ...userIds] };
  presence.channels = [...others, here].slice(-LIMITS.parties);
}

/** Play cannot be refused for it, so at the limit the party that played longest ago gives way. */
function editPresence(game: RulesContext): Presence {
  const { presence } = game.records;
  const known = presence.get(game.partyId);
  if (known) return known;
  const lastPlayed = ({ seen }: Presence): number => Math.max(0, ...Object.values(seen));
  const newestFirst = presence.peekAll().sort((a, b) => lastPlayed(b) - lastPlayed(a));
  for (const { id } of newestFirst.slice(LIMITS.parties - 1)) presence.delete(id);
  return presence.put({ id: game.partyId, seen: {}, playing: {}, gmId: null, channels: [] });
}

/** For an erasure. Call it once the user's characters are gone. */
export function forgetInParties({ records }: RulesContext, userId: string): void {
  const others = <T>(byUser: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(byUser).filter(([id]) => id !== userId));
  for (const presence of records.presence.filter(({ seen, gmId }) => userId in seen || gmId === userId)) {
    presence.seen = others(presence.seen);
    presence.playing = others(presence.playing);
    for (const channel of presence.channels) channel.players = channel.players.filter((id) => id !== userId);
    if (presence.gmId === userId) presence.gmId = null;
  }
  for (const edits of records.party.filter(() => true)) {
    edits.added = edits.added.filter((id) => records.character.peek(id));
    edits.removed = edits.removed.filter((id) => records.character.peek(id));
  }
}
