import { afterAction } from '../rules/after-action.js';
import { meetDeadline } from '../rules/deadlines.js';
import { Unanswered } from '../rules/model/question.js';
import { Refusal } from '../rules/refusal.js';
import { holdTurnClocks } from '../rules/turn-clock.js';
import { isKept } from './state/kept-play.js';
import { noticesFor, retryPosts } from './delivery/notices.js';
import { owe, retryOwed } from './delivery/outbox.js';
import { doneIn, type Done } from './delivery/outcome.js';
import { perform } from './actions/perform.js';
import { CLOCK } from './state/permissions.js';
import type { Transactions } from './transactions/transactions.js';
import { title } from '../rules/model/title.js';
import { settleAppearances } from './viewer/appearances.js';
import { keepUnseenNews } from './delivery/unseen-news.js';

/** What happens to the games with nobody asking. */
export class Upkeep {
  constructor(private readonly transactions: Transactions) {}

  /** Sees to the campaign's oldest deadline. Undefined when none has come. */
  meetDeadline(campaignId: string): Promise<Done | undefined> {
    return this.#meetDeadline(campaignId).catch((error: unknown) => {
      if (!(error instanceof Refusal || error instanceof Unanswered)) throw error;
      return this.#meetDeadline(campaignId, { wasRefused: true });
    });
  }

  #meetDeadline(campaignId: string, attempt?: { wasRefused: boolean }): Promise<Done | undefined> {
    return this.transactions.write<Done | undefined>({ campaignId }, ({ snapshot, newGame, transaction }) => {
      const game = newGame();
      // Nobody could take the turn that they were reminded of.
      if (snapshot.campaign.archived) {
        for (const { id } of game.records.reminder.peekAll()) game.records.reminder.delete(id);
        holdTurnClocks(game);
      }
      // Nobody would see these turns played.
      for (const { id, channelId } of game.records.turnClock.peekAll())
        if (isKept(channelId)) game.records.turnClock.delete(id);
      const met = meetDeadline(game, attempt);
      if (!met) {
        const overdue = [retryPosts(game), retryOwed(game)].includes(true);
        return { game, result: overdue ? doneIn(game, { overdue }) : undefined };
      }
      afterAction(game);
      settleAppearances(game, met.title ?? title`Time passes`);
      keepUnseenNews(game);
      const cause = `deadline:${met.name}:${transaction.revision}`;
      const notices = noticesFor(game);
      const owed = owe(game, { cause, notices, userId: null, replyTo: null, answered: false });
      return { game, result: doneIn(game, { notices, owed }), ledger: { transaction }, cause };
    });
  }

  /** Clears away what was tied to a channel that has been deleted. */
  async abandonChannel(guildId: string, channelId: string): Promise<void> {
    const { transactions } = this;
    const request = { ...CLOCK, channelId, action: 'abandonChannel', args: {}, answers: {} };
    const { campaigns, bindings } = await transactions.directories.current(guildId);
    for (const { id: campaignId } of campaigns) {
      await transactions.write({ campaignId }, (campaign) =>
        perform(
          transactions.quota,
          campaign,
          `deleted:${channelId}:${campaign.transaction.revision}`,
          request,
        ),
      );
    }
    if (bindings.has(channelId))
      await transactions.editDirectory(guildId, (directory) => directory.bindings.delete(channelId));
  }

  /** Returns the work that this starts, if the server is due to be held to its limit in bytes. */
  noteWrite(campaignId: string, bytes: number): Promise<void> | undefined {
    return this.transactions.quota.noteWrite(campaignId, bytes);
  }

  deleteGuild(guildId: string): Promise<void> {
    return this.transactions.deleteGuild(guildId);
  }
}
