import { GatewayDispatchEvents as Event } from 'discord.js';
import { InputError } from './errors.js';
import { repeatableIds } from './ids.js';
import type { Category, Channel, Member, Role, Server } from './model.js';
import { categoryPayload, channelPayload, rolePayload, serverPayload } from './payloads.js';
import { isListed } from './permissions.js';

type Dispatch = (serverId: string, event: Event, data: unknown) => void;

/** The servers and all that is in them. Each change reaches the bot as the event that Discord would send. */
export class Servers {
  private readonly servers = new Map<string, Server>();
  private readonly channels = new Map<string, Channel>();
  private readonly nextId = {
    server: repeatableIds(2020),
    channel: repeatableIds(2021),
    role: repeatableIds(2022),
    member: repeatableIds(2023),
  };

  constructor(private readonly send: Dispatch) {}

  /** Those that the bot is in. */
  joined(): Server[] {
    return [...this.servers.values()].filter(({ state }) => state === 'available' || state === 'outage');
  }

  channel(id: string): Channel | undefined {
    return this.channels.get(id);
  }

  of({ serverId }: { serverId: string }): Server {
    const server = this.servers.get(serverId);
    if (!server) throw new InputError(`There is no server ${serverId}.`);
    return server;
  }

  /** Adds a server with one channel, `general`. With `bot: false`, it has only the app's commands. */
  add(options: { id?: string; name?: string; channelId?: string; bot?: boolean } = {}): Server {
    const { id = this.nextId.server(), name = 'Table', channelId = this.nextId.channel() } = options;
    const general: Channel = { id: channelId, name: 'general', serverId: id, denied: [] };
    const server: Server = {
      id,
      name,
      general,
      categories: [],
      channels: [general],
      roles: [],
      members: [],
      state: 'removed',
    };
    this.servers.set(id, server);
    this.channels.set(general.id, general);
    if (options.bot === false) this.addCommandsOnly(server);
    else this.restore(server);
    return server;
  }

  /** Pass the id of another server's member for one user in both. */
  addMember(server: Server, options: Partial<Member> & { name: string }): Member {
    const { id = this.nextId.member(), name, roles = [], manageServer = false } = options;
    const member = { id, name, roles, manageServer };
    server.members.push(member);
    return member;
  }

  addRole(server: Server, name: string): Role {
    const role = { id: this.nextId.role(), name };
    server.roles.push(role);
    this.dispatch(server.id, Event.GuildRoleCreate, { guild_id: server.id, role: rolePayload(role) });
    return role;
  }

  addCategory(server: Server, name: string, { id = this.nextId.channel() } = {}): Category {
    const category = { id, name, serverId: server.id };
    server.categories.push(category);
    this.dispatch(server.id, Event.ChannelCreate, categoryPayload(category));
    return category;
  }

  addChannel(
    server: Server,
    name: string,
    options: Partial<Pick<Channel, 'id' | 'category' | 'voice'>> = {},
  ): Channel {
    const { id = this.nextId.channel(), category, voice } = options;
    return this.open({ id, name, serverId: server.id, category, voice, denied: [] });
  }

  addThread(
    parent: Channel,
    name: string,
    { id = this.nextId.channel(), privateThread = false } = {},
  ): Channel {
    if (parent.parent) throw new InputError('A thread cannot hold another thread.');
    return this.open({ id, name, serverId: parent.serverId, parent, privateThread, denied: [] });
  }

  /** Archives or locks a thread, or undoes that. */
  changeThread(thread: Channel, state: Pick<Channel, 'archived' | 'locked'>): void {
    if (!thread.parent) throw new InputError('Only a thread can be archived or locked.');
    this.announce(Object.assign(thread, state), Event.ThreadUpdate);
  }

  /** Moves a channel, with its threads, into a category or out of any. */
  moveChannel(channel: Channel, category: Category | undefined): void {
    if (channel.parent) throw new InputError('A thread moves only with its channel.');
    channel.category = category;
    this.dispatch(channel.serverId, Event.ChannelUpdate, channelPayload(channel));
  }

  /** Its channels stay, and each gets an update that says it has no category. */
  deleteCategory(category: Category): void {
    const server = this.of(category);
    server.categories = server.categories.filter((one) => one !== category);
    this.dispatch(server.id, Event.ChannelDelete, categoryPayload(category));
    for (const channel of server.channels)
      if (channel.category === category) this.moveChannel(channel, undefined);
  }

  /** Deletes a thread, or a channel with its threads, which get no event of their own. */
  deleteChannel(channel: Channel): void {
    const server = this.of(channel);
    const goes = (one: Channel) => one === channel || one.parent === channel;
    for (const { id } of server.channels.filter(goes)) this.channels.delete(id);
    server.channels = server.channels.filter((one) => !goes(one));
    this.announce(channel, channel.parent ? Event.ThreadDelete : Event.ChannelDelete);
  }

  removeBot(server: Server): void {
    server.state = 'removed';
    this.dispatch(server.id, Event.GuildDelete, { id: server.id });
  }

  startOutage(server: Server): void {
    server.state = 'outage';
    this.dispatch(server.id, Event.GuildDelete, { id: server.id, unavailable: true });
  }

  /** Ends an outage, or invites the bot back. */
  restore(server: Server): void {
    server.state = 'available';
    this.dispatch(server.id, Event.GuildCreate, serverPayload(server));
  }

  /** Adds the app without its bot user, to a server that has neither. */
  addCommandsOnly(server: Server): void {
    server.state = 'commands-only';
  }

  private dispatch(serverId: string, event: Event, data: unknown): void {
    if (this.of({ serverId }).state !== 'commands-only') this.send(serverId, event, data);
  }

  private announce(channel: Channel, event: Event): void {
    if (isListed(channel)) this.dispatch(channel.serverId, event, channelPayload(channel));
  }

  private open(channel: Channel): Channel {
    this.channels.set(channel.id, channel);
    this.of(channel).channels.push(channel);
    this.announce(channel, channel.parent ? Event.ThreadCreate : Event.ChannelCreate);
    return channel;
  }
}
