import { sameText } from '../seat/option-value.js';
import {
  InputError,
  namesOf,
  snowflakeAt,
  type Channel,
  type Server,
  type StandIn,
} from '../stand-in/index.js';

const bare = (name: string): string => name.trim().replace(/^#/, '');
const named = <T extends { name: string }>(all: T[], name: string): T | undefined =>
  all.find((one) => sameText(one.name, bare(name)));

/** The practice server's channels, threads and categories, by name. Naming one that is not there makes it. */
export class ChannelList {
  private made = 0;

  constructor(
    private readonly discord: StandIn,
    private readonly server: Server,
  ) {}

  /** With `categoryName`, the channel is put in that category. */
  channel(name: string, categoryName?: string): Channel {
    const { servers } = this.discord;
    const existing = named(this.server.channels, name);
    if (categoryName === undefined)
      return existing ?? servers.addChannel(this.server, bare(name), this.newId());
    if (existing?.parent) throw new InputError(`#${existing.name} is a thread, and stays with its channel.`);
    const category =
      named(this.server.categories, categoryName) ??
      servers.addCategory(this.server, bare(categoryName), this.newId());
    if (!existing) return servers.addChannel(this.server, bare(name), { ...this.newId(), category });
    servers.moveChannel(existing, category);
    return existing;
  }

  /** A new one opens in the channel that `here` is, or is a thread of. */
  thread(name: string, here: Channel): Channel {
    const existing = named(this.server.channels, name);
    if (existing && !existing.parent) throw new InputError(`#${existing.name} is a channel, not a thread.`);
    return existing ?? this.discord.servers.addThread(here.parent ?? here, bare(name), this.newId());
  }

  delete(name: string): void {
    const { channels, categories, general } = this.server;
    const [channel, category] = [named(channels, name), named(categories, name)];
    if (channel === general) throw new InputError('#general stays, so that there is somewhere to play.');
    if (channel) this.discord.servers.deleteChannel(channel);
    else if (category) this.discord.servers.deleteCategory(category);
    else throw new InputError(`There is only: ${namesOf([...channels, ...categories])}.`);
  }

  /** As Discord's sidebar would list them. */
  outline(here: Channel): string[] {
    const { channels, categories } = this.server;
    const linesOf = (channel: Channel, indent: string): string[] => [
      `${indent}#${channel.name}${channel === here ? ' (here)' : ''}`,
      ...channels.filter(({ parent }) => parent === channel).flatMap((one) => linesOf(one, `${indent}  `)),
    ];
    return [undefined, ...categories].flatMap((category) => [
      ...(category ? [category.name] : []),
      ...channels
        .filter((channel) => !channel.parent && channel.category === category)
        .flatMap((channel) => linesOf(channel, category ? '  ' : '')),
    ]);
  }

  /** Made from the time, so that none repeats an id that a kept game still holds. */
  private newId(): { id: string } {
    return { id: snowflakeAt(this.discord.now(), 2 + this.made++) };
  }
}
