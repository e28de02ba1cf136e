import type { Character } from './model/character.js';
import type { RulesContext } from './context.js';

const PARTY_MEMORY_MS = 12 * 3_600_000;
/** A visit this soon after the last one recorded is not worth a write. */
const PRESENCE_GRAIN_MS = 5 * 60_000;

export function activeCharacter(game: RulesContext, userId: string | null): Character | undefined {
  const player = userId === null ? undefined : game.records.player.peek(userId);
  return player && game.records.character.get(player.activeId);
}

/** The active characters of the players who used the bot in this channel in the last 12 hours. */
export function party(game: RulesContext, channelId = game.channelId): Character[] {
  return recentVisitors(game, channelId).flatMap(([userId]) => activeCharacter(game, userId) ?? []);
}

export function notePresence(game: RulesContext): void {
  const { userId, channelId, now } = game;
  if (userId === null || !game.records.player.peek(userId)) return;
  if (now - (game.records.presence.peek(channelId)?.seen[userId] ?? -Infinity) < PRESENCE_GRAIN_MS) return;
  for (const { id } of game.records.presence.peekAll()) {
    if (!recentVisitors(game, id).length) game.records.presence.delete(id);
  }
  game.records.presence.put({
    id: channelId,
    seen: { ...Object.fromEntries(recentVisitors(game, channelId)), [userId]: now },
  });
}

function recentVisitors(game: RulesContext, channelId: string): [string, number][] {
  const seen = game.records.presence.peek(channelId)?.seen ?? {};
  return Object.entries(seen).filter(([, at]) => game.now - at <= PARTY_MEMORY_MS);
}

/** R10 */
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
