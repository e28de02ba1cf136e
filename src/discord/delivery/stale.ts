import { ComponentType } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { ActionContext, Caller } from '../../service/state/context.js';
import { recallEnding } from '../../service/delivery/endings.js';
import { noticeOf } from '../../service/delivery/notices.js';
import type { PostedKind } from '../../service/state/delivery-schemas.js';
import type { Service } from '../../service/service.js';
import { isLive } from '../controls/index.js';
import type { Face } from '../fit.js';
import { movedCard } from '../views/delivery.js';
import { postCard } from '../views/posts.js';
import type { Posts } from './posts.js';
import { controlsOn, isUpToDate, postShownBy } from './recognise.js';
import type { Responder } from './responder.js';

/** Longer than Discord lets a press travel. */
const DOUBLE_CLICK_MS = 5000;

/** Begins to redraw the message at once, as the interaction's first answer. */
export type Redraw = () => Promise<unknown>;

/** A press brings a token that can edit its message, whatever the bot's permissions. That mends any message left out of date. */
export class StaleMessages {
  readonly #justReplaced = new LRUCache<string, true>({ max: 1000, ttl: DOUBLE_CLICK_MS });

  constructor(
    private readonly posts: Posts,
    private readonly service: Service,
  ) {}

  /** The second press of a double click must not take the buttons off what the first one put there. */
  noteReplaced({ source }: Responder): void {
    if (source) this.#justReplaced.set(source.id, true);
  }

  /** Undefined when the message whose control was used is as it should be. */
  async inspect(responder: Responder, caller: Caller): Promise<Redraw | undefined> {
    const { pressed, source } = responder;
    if (!pressed || !source) return undefined;
    const game = await this.service.outbox.readWhole(caller);
    const post = postShownBy(pressed);
    if (post) return this.#inspectPost(responder, caller, game, post);
    const dead = controlsOn(pressed).filter((id) => !isLive(game, id));
    if (!dead.length || this.#justReplaced.has(source.id)) return undefined;
    return () => responder.replaceControls(without(pressed, dead));
  }

  async #inspectPost(
    responder: Responder,
    caller: Caller,
    game: ActionContext,
    post: { kind: PostedKind; id: string },
  ): Promise<Redraw | undefined> {
    const { pressed, source, replyTo } = responder;
    if (!pressed || !source) return undefined;
    const notice = noticeOf(game, { ...post, channelId: caller.channelId });
    if (this.posts.hasMovedFrom(source.id, notice)) return () => responder.replace(movedCard(post.kind));
    if (this.posts.isBusyWith(notice)) return undefined;
    if (game.records[post.kind].peek(post.id) ?? game.records.post.peek(post.id)) {
      if (notice.messageId === source.id && isUpToDate(pressed, postCard(game, notice))) return undefined;
      return () =>
        this.posts.publish({ game, notice }, { replyTo, deliver: (card) => responder.replace(card) });
    }
    const story = await this.service.read(caller, (_game, reader) => recallEnding(reader, post));
    return () =>
      story ? responder.replace(postCard(game, { ...notice, story })) : responder.replaceControls([]);
  }
}

function without({ components = [] }: Face, ids: string[]): Face['components'] {
  return components.flatMap((row) => {
    if (row.type !== ComponentType.ActionRow) return row;
    const kept = row.components.filter(
      (control) => !('custom_id' in control && ids.includes(control.custom_id)),
    );
    return kept.length ? { ...row, components: kept } : [];
  });
}
