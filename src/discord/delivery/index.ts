import type { Client, RepliableInteraction } from 'discord.js';
import type { Logger } from 'pino';
import type { Clock } from '../../service/state/clock.js';
import type { ActionContext, Caller } from '../../service/state/context.js';
import type { Notice } from '../../service/delivery/notices.js';
import type { Done, Service } from '../../service/service.js';
import type { Places } from '../places.js';
import { Access } from './access.js';
import { Adviser } from './adviser.js';
import { Backlog } from './backlog.js';
import { Channels } from './channels.js';
import { Posts } from './posts.js';
import { Presenter } from './presenter.js';
import { Responder } from './responder.js';
import { Results } from './results.js';
import { StaleMessages } from './stale.js';
import { TokenSeal } from './token-seal.js';
import { Webhooks } from './webhooks.js';

interface Parts {
  client: Client;
  places: Places;
  botToken: string;
  service: Service;
  clock: Clock;
  logger: Logger;
}

/** Everything between a committed action and the messages that show it. */
export class Delivery {
  readonly presenter: Presenter;
  readonly backlog: Backlog;
  readonly #posts: Posts;
  readonly #adviser: Adviser;
  readonly #parts: Parts & { access: Access; seal: TokenSeal; webhooks: Webhooks };

  constructor(parts: Parts) {
    const { client, places, botToken, service, clock, logger } = parts;
    const seal = new TokenSeal(botToken);
    const access = new Access(client, places, clock);
    const webhooks = new Webhooks(client, seal, clock);
    const channels = new Channels(client, access, webhooks, clock);
    const posts = new Posts(channels, webhooks, service, logger);
    const results = new Results({ service, channels, webhooks, access, logger });
    this.presenter = new Presenter({
      service,
      posts,
      results,
      stale: new StaleMessages(posts, service),
      logger,
    });
    this.backlog = new Backlog(results, posts, service, logger);
    this.#posts = posts;
    this.#adviser = new Adviser(client, access, service);
    this.#parts = { ...parts, access, seal, webhooks };
  }

  responderFor(interaction: RepliableInteraction): Responder {
    this.#parts.access.learnFrom(interaction);
    return new Responder(interaction, this.#parts);
  }

  /** Shows what a deadline brought. */
  announce(done: Done): Promise<void> {
    return done.overdue ? this.backlog.retry(done.campaignId) : this.presenter.announce(done);
  }

  async redraw(game: ActionContext, notices: Notice[]): Promise<void> {
    await Promise.all(notices.map((notice) => this.#posts.publish({ game, notice })));
  }

  /** An answered interaction can carry what has been waiting for a way into its channel. */
  async followUp(responder: Responder, caller: Caller): Promise<void> {
    const { service, logger } = this.#parts;
    if (!responder.canFollowUp) return;
    try {
      const game = await service.outbox.readWhole(caller);
      await this.backlog.deliverWaiting(game, caller, responder);
      // Changes to the server's campaigns are owed by its default one.
      if (game.campaignId !== caller.guildId)
        await this.backlog.deliverWaiting(
          await service.outbox.readWhole({ campaignId: caller.guildId }),
          caller,
          responder,
        );
      await this.#adviser.tellOfUnseen(game, caller, responder);
      await this.#adviser.advise(game, caller, responder);
      await this.#adviser.tellOfSetAside(game, caller, responder);
    } catch (error) {
      logger.warn({ err: error, guildId: caller.guildId }, 'Could not send what was waiting');
    }
  }

  /** Stores what has been shown, so that the next process need not ask Discord. */
  async close(): Promise<void> {
    const { service, webhooks, logger } = this.#parts;
    webhooks.close();
    await service.outbox.flushAll().catch((error: unknown) => {
      logger.warn({ err: error }, 'Could not store what has been shown');
    });
  }
}
