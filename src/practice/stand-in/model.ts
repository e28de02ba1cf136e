import type { PermissionsString } from 'discord.js';
import type { ActionRow, Embed } from './limits/message.js';

export interface Role {
  id: string;
  name: string;
}

export interface Member {
  /** The largest file that their interactions allow, if not Discord's default. */
  fileSizeLimit?: number;
  id: string;
  name: string;
  roles: Role[];
  manageServer: boolean;
}

/** A heading in the channel list. Nothing is posted in it. */
export interface Category {
  id: string;
  name: string;
  serverId: string;
}

export interface Channel {
  id: string;
  name: string;
  serverId: string;
  /** Set on a thread. */
  parent?: Channel;
  /** Never set on a thread, which is wherever its channel is. */
  category?: Category;
  /** A voice channel has a text chat, which takes Connect. */
  voice?: boolean;
  /** A private thread that the bot was never added to. No permission shows that it is closed. */
  privateThread?: boolean;
  /** No message in an archived thread can be edited, and a new one unarchives it. */
  archived?: boolean;
  /** A locked thread takes no message and no edit. */
  locked?: boolean;
  /** Permissions that the bot lacks here and in this channel's threads. */
  denied: PermissionsString[];
}

export interface Server {
  id: string;
  name: string;
  general: Channel;
  categories: Category[];
  channels: Channel[];
  roles: Role[];
  members: Member[];
  /** `commands-only`: the app was added without its bot user, so the gateway sends nothing but interactions. */
  state: 'available' | 'outage' | 'removed' | 'commands-only';
}

/** Who acts, and where. */
export interface Actor {
  member: Member;
  channel: Channel;
}

export interface Upload {
  name: string;
  data: Buffer;
  contentType?: string;
}

export interface Attachment extends Upload {
  id: string;
  url: string;
  /** Alt text. */
  description?: string;
}

/** One version of a message from the bot. An edit makes a new version with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly serverId: string;
  /** The one user who sees a private message; null for a public one. */
  readonly visibleTo: string | null;
  /** The interaction that it answers or follows up. Null for one sent with the bot's token. */
  readonly interactionId: string | null;
  /** True for the "thinking" placeholder of a deferred reply. */
  readonly loading: boolean;
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: ActionRow[];
  readonly files: Attachment[];
  /** Who this version notified: user ids, role ids, `everyone` or `here`. An edit notifies nobody. */
  readonly pings: string[];
  readonly createdAt: number;
  readonly editedAt: number | null;
}
