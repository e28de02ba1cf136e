import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { DiscordError } from './errors.js';
import { FILE_SIZE_LIMIT, type Files } from './files.js';
import type { MessageBody } from './limits/message.js';
import type { Actor, Attachment, Channel, Message, Upload } from './model.js';

/** What the bot sent to make or edit a message. */
export interface Draft {
  body: MessageBody;
  uploads: Upload[];
}

interface MessageEvents {
  made: [message: Message];
  edited: [message: Message, before: Message];
  deleted: [message: Message];
}

const FILES_PER_MESSAGE = 10;

/** The current version of the newest messages. */
export class Messages extends EventEmitter<MessageEvents> {
  private readonly byId: LRUCache<string, Message>;
  private readonly idsByChannel = new Map<string, Set<string>>();

  constructor(
    private readonly options: { kept: number; files: Files; now: () => number; nextId: () => string },
  ) {
    super();
    this.byId = new LRUCache({
      max: options.kept,
      noDisposeOnSet: true,
      dispose: ({ id, channelId }) => this.idsByChannel.get(channelId)?.delete(id),
    });
  }

  get(id: string): Message | undefined {
    return this.byId.peek(id);
  }

  /** Oldest first, private ones included. */
  in(channel: Channel): Message[] {
    return [...(this.idsByChannel.get(channel.id) ?? [])].flatMap((id) => this.get(id) ?? []);
  }

  seenBy({ member, channel }: Actor): Message[] {
    return this.in(channel).filter(({ visibleTo }) => visibleTo === null || visibleTo === member.id);
  }

  /** For the bot's requests: a moderator may delete any message at any time, so a missing one is excused. */
  require(id: string): Message {
    const message = this.get(id);
    if (!message) throw new DiscordError('unknownMessage', `message ${id} is gone`, true);
    return message;
  }

  /** Without a draft, makes a "thinking" placeholder. */
  make(
    channel: Channel,
    audience: Pick<Message, 'visibleTo' | 'pings' | 'interactionId'>,
    draft?: Draft,
  ): Message {
    const placeholder: Message = {
      id: this.options.nextId(),
      channelId: channel.id,
      serverId: channel.serverId,
      ...audience,
      loading: true,
      content: '',
      embeds: [],
      components: [],
      files: [],
      createdAt: this.options.now(),
      editedAt: null,
    };
    const message = draft ? this.apply(placeholder, draft) : placeholder;
    this.byId.set(message.id, message);
    this.idsByChannel.set(
      channel.id,
      (this.idsByChannel.get(channel.id) ?? new Set<string>()).add(message.id),
    );
    this.emit('made', message);
    return message;
  }

  edit(id: string, draft: Draft): Message {
    const before = this.require(id);
    const message = { ...this.apply(before, draft), pings: [], editedAt: this.options.now() };
    this.byId.set(id, message);
    this.emit('edited', message, before);
    return message;
  }

  delete(id: string): void {
    const message = this.require(id);
    this.byId.delete(id);
    this.emit('deleted', message);
  }

  /** A part left out stays as it was, and null clears it. */
  private apply(before: Message, draft: Draft): Message {
    const { content = before.content, embeds = before.embeds, components = before.components } = draft.body;
    const files = this.filesAfter(before, draft);
    if (!content?.trim() && !embeds?.length && !components?.length && files.length === 0) {
      throw new DiscordError('emptyMessage', 'the message would show nothing');
    }
    return {
      ...before,
      loading: false,
      content: content ?? '',
      embeds: embeds ?? [],
      components: components ?? [],
      files,
    };
  }

  private filesAfter(before: Message, { body: { attachments }, uploads }: Draft): Attachment[] {
    const kept = before.files.filter(
      (file) => attachments === undefined || attachments?.some(({ id }) => id === file.id),
    );
    if (kept.length + uploads.length > FILES_PER_MESSAGE) {
      throw new DiscordError('invalidBody', 'a message holds at most 10 files');
    }
    const oversized = uploads.find(({ data }) => data.length > FILE_SIZE_LIMIT);
    if (oversized) throw new DiscordError('tooLarge', `${oversized.name} is over 20 MiB`);
    const added = uploads.map((upload, index) => ({
      ...this.options.files.host(upload),
      description: attachments?.find(({ id }) => String(id) === String(index))?.description ?? undefined,
    }));
    return [...kept, ...added];
  }
}
