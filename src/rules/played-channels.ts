import type { RulesContext } from './context.js';

// S6: a channel where no player has played may be the GM's own, so what happens there is secret.

type Game = Pick<RulesContext, 'records' | 'isGm' | 'userId' | 'channelId'>;

/** Whether any player has played in this channel or thread, or is doing so now. */
export const playersPlayIn = (game: Game, channelId: string): boolean =>
  (!game.isGm && game.userId !== null && game.channelId === channelId) ||
  game.records.presence.peekAll().some(({ channels }) => channels.some(({ id }) => id === channelId));

/** The channels and threads where this user has played, as a player. */
export const channelsPlayedBy = ({ records }: Pick<Game, 'records'>, userId: string): string[] =>
  records.presence
    .peekAll()
    .flatMap(({ channels }) => channels.filter(({ players }) => players.includes(userId)))
    .map(({ id }) => id);

/** The channels in which this action is a player's first. */
export const channelsNewlyPlayedIn = ({ records }: Pick<Game, 'records'>): string[] =>
  records.presence
    .changes()
    .flatMap(({ before, after }) =>
      (after?.channels ?? []).filter(({ id }) => !before?.channels.some((old) => old.id === id)),
    )
    .map(({ id }) => id);
