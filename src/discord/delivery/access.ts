import {
  ChannelType,
  PermissionFlagsBits as Bits,
  PermissionsBitField,
  type Client,
  type Interaction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { isKept } from '../../service/state/kept-play.js';
import type { Clock } from '../../service/state/clock.js';
import type { Place } from '../../service/state/context.js';
import type { ReplyTo } from '../../service/state/delivery-schemas.js';
import { isThread, type Places } from '../places.js';

export type Permission = keyof typeof Bits;
export type Ability = 'edit' | 'post' | 'attach' | 'read';

/** Why the bot's own token cannot do all that it should in a channel. */
export type AccessProblem =
  { kind: 'not a member' } | { kind: 'private thread' } | { kind: 'permissions'; missing: Permission[] };

/** Nothing tells the bot of a permission being granted, so after this long it tries once more. */
const TRUSTED_MS = 15 * 60_000;
const CHANNELS_REMEMBERED = 10_000;
const ABILITIES: Ability[] = ['edit', 'post', 'attach', 'read'];

interface Knowledge {
  at: number;
  permissions: bigint;
  type: ChannelType | undefined;
  /** Discord turned the bot away. Of a private thread, that is the only way to learn that it is closed. */
  shutOut: boolean;
}

function particularTo(ability: Ability, type: ChannelType | undefined): Permission[] {
  const own: Record<Ability, Permission[]> = {
    edit: ['EmbedLinks'],
    post: [isThread(type) ? 'SendMessagesInThreads' : 'SendMessages', 'EmbedLinks'],
    attach: ['AttachFiles'],
    read: ['ReadMessageHistory'],
  };
  return own[ability];
}

function missingFor(ability: Ability, { permissions, type }: Knowledge): Permission[] {
  const isVoice = type === ChannelType.GuildVoice || type === ChannelType.GuildStageVoice;
  const toEnter: Permission[] = isVoice ? ['ViewChannel', 'Connect'] : ['ViewChannel'];
  return [...toEnter, ...particularTo(ability, type)].filter((name) => !(permissions & Bits[name]));
}

/** What the bot may do in each channel, as interactions tell it. Each refusal counts towards a ban, so it does not try its luck. */
export class Access {
  readonly #known = new LRUCache<string, Knowledge>({ max: CHANNELS_REMEMBERED });
  readonly #newest = new LRUCache<string, ReplyTo>({ max: CHANNELS_REMEMBERED });

  constructor(
    private readonly client: Client,
    private readonly places: Places,
    private readonly clock: Clock,
  ) {}

  learnFrom({ guildId, channelId, appPermissions }: Interaction): void {
    if (!guildId || !channelId) return;
    const type = this.places.typeOf(guildId, channelId);
    const known = this.#about(channelId);
    const shutOut = known?.shutOut === true && type === ChannelType.PrivateThread;
    this.#known.set(channelId, {
      at: shutOut ? known.at : this.clock.now(),
      permissions: appPermissions.has(Bits.Administrator) ? PermissionsBitField.All : appPermissions.bitfield,
      type,
      shutOut,
    });
  }

  /** `entry` is the right to be in the channel at all. */
  noteRefusal(channelId: string, refused: Ability | 'entry'): void {
    const known = this.#about(channelId) ?? { permissions: PermissionsBitField.All, type: undefined };
    const lacking = refused === 'entry' ? undefined : particularTo(refused, known.type)[0];
    this.#known.set(channelId, {
      at: this.clock.now(),
      permissions: lacking ? known.permissions & ~Bits[lacking] : known.permissions,
      type: known.type,
      shutOut: !lacking,
    });
  }

  /** Of a channel that it knows nothing about, the bot hopes for the best. */
  can({ guildId, channelId }: Place, ability: Ability): boolean {
    if (!this.client.guilds.cache.has(guildId) || isKept(channelId)) return false;
    const known = this.#about(channelId);
    return !known || (!known.shutOut && !missingFor(ability, known).length);
  }

  problemIn({ guildId, channelId }: Place): AccessProblem | undefined {
    if (!this.client.guilds.cache.has(guildId)) return { kind: 'not a member' };
    const known = this.#about(channelId);
    if (!known) return undefined;
    const missing = [...new Set(ABILITIES.flatMap((ability) => missingFor(ability, known)))];
    if (missing.length) return { kind: 'permissions', missing };
    return known.shutOut && known.type === ChannelType.PrivateThread ? { kind: 'private thread' } : undefined;
  }

  /** An interaction that has had its answer, so that its token can send follow-ups. */
  noteAnswered(channelId: string, replyTo: ReplyTo): void {
    const newest = this.#newest.get(channelId);
    if (!newest || BigInt(newest.interactionId) < BigInt(replyTo.interactionId))
      this.#newest.set(channelId, replyTo);
  }

  newestInteraction(channelId: string): ReplyTo | undefined {
    return this.#newest.get(channelId);
  }

  #about(channelId: string): Knowledge | undefined {
    const known = this.#known.get(channelId);
    return known && this.clock.now() - known.at < TRUSTED_MS ? known : undefined;
  }
}
