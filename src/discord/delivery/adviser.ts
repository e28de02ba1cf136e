import type { Client } from 'discord.js';
import type { ActionContext, Caller } from '../../service/state/context.js';
import { noteAdvised, wasAdvised } from '../../service/delivery/advice.js';
import type { Service } from '../../service/service.js';
import { untold } from '../../service/transactions/set-aside.js';
import { inviteLink } from '../registration.js';
import { accessProblemCard } from '../views/access.js';
import { setAsideCard } from '../views/campaigns.js';
import type { Access, AccessProblem } from './access.js';
import type { Responder } from './responder.js';
import { dropUnseenNews, readUnseenNews } from '../../service/delivery/unseen-news.js';
import { unseenNewsCard } from '../views/unseen-news.js';

function keyOf(problem: AccessProblem, { channelId, threadOf }: Caller): string {
  if (problem.kind === 'not a member') return problem.kind;
  // A thread has its channel's permissions.
  return problem.kind === 'permissions' ? [threadOf ?? channelId, ...problem.missing].join(' ') : channelId;
}

/** Tells a GM, privately and once, what keeps the bot out of a channel and how to let it in, what could not be read, and what befell hidden NPCs. */
export class Adviser {
  readonly #telling = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly access: Access,
    private readonly service: Service,
  ) {}

  async tellOfSetAside(game: ActionContext, caller: Caller, responder: Responder): Promise<void> {
    const lost = untold(game);
    if (!lost.length || !(await responder.send(setAsideCard(lost, game.isGm)))) return;
    await this.service.updateConversation({ campaignId: game.campaignId }, (current) => {
      for (const { told } of current.records.setAside.getMany(lost.map(({ id }) => id)))
        told.push(caller.userId);
    });
  }

  async tellOfUnseen(game: ActionContext, caller: Caller, responder: Responder): Promise<void> {
    const { seqs } = (game.isGm && game.records.unseenNews.peek(caller.channelId)) || {};
    if (!seqs) return;
    const card = await this.service.read(caller, async (seen, reader) => {
      const news = await readUnseenNews(reader, seqs);
      return news.length ? unseenNewsCard(seen, news) : undefined;
    });
    if (card && !(await responder.send(card))) return;
    await this.service.updateConversation({ campaignId: game.campaignId }, (current) => {
      dropUnseenNews(current, caller.channelId, seqs);
    });
  }

  async advise(game: ActionContext, caller: Caller, responder: Responder): Promise<void> {
    const problem = game.isGm ? this.access.problemIn(caller) : undefined;
    if (!problem) return;
    // It is about the server, so the default campaign remembers it for all.
    const server = { campaignId: caller.guildId };
    const key = keyOf(problem, caller);
    if (wasAdvised(await this.service.outbox.readWhole(server), key) || this.#telling.has(caller.guildId))
      return;
    this.#telling.add(caller.guildId);
    try {
      if (!(await responder.send(accessProblemCard(problem, inviteLink(this.client.application?.id ?? '')))))
        return;
      await this.service.updateConversation(server, (current) => {
        noteAdvised(current, key);
      });
    } finally {
      this.#telling.delete(caller.guildId);
    }
  }
}
