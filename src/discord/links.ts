import { ApplicationCommandOptionType, ApplicationCommandType, type APIApplicationCommand } from 'discord.js';
import { code, joined, Markdown } from './markdown.js';

/** The host's own pages. */
export interface HostPages {
  privacyUrl?: string;
  contactUrl?: string;
}

/** What a message can point to: the commands, by the ids that Discord gave them, and the host's pages. */
export class Links {
  /** By the words that run a command, such as `/gm damage`. */
  #ids = new Map<string, string>();

  constructor(readonly host: HostPages = {}) {}

  learn(registered: readonly APIApplicationCommand[]): void {
    const slashCommands = registered.filter(({ type }) => type === ApplicationCommandType.ChatInput);
    this.#ids = new Map(
      slashCommands.flatMap(({ id, name, options = [] }) => {
        const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
        const paths = subcommands.length ? subcommands.map((sub) => `/${name} ${sub.name}`) : [`/${name}`];
        return paths.map((path) => [path, id] as const);
      }),
    );
  }

  /** A mention that starts the command when pressed. Its options, and a command that cannot be run, stay as code. */
  readonly command = (line: string): Markdown => {
    const words = line.split(' ');
    for (const length of [1, 2]) {
      const path = words.slice(0, length).join(' ');
      const id = this.#ids.get(path);
      const options = words.slice(length).join(' ');
      if (id) return joined([new Markdown(`<${path}:${id}>`), options && code(options)], ' ');
    }
    return code(line);
  };
}
