import { ApplicationCommandType } from 'discord.js';
import { APPLICATION_ID } from './ids.js';
import type { Command } from './limits/commands.js';

export type RegisteredCommand = Command & { id: string };

/** Discord stores no false `required` or `autocomplete`, and no empty list of options or choices. */
function dropDefaults(key: string, value: unknown): unknown {
  if (key === 'required' || key === 'autocomplete') return value === false ? undefined : value;
  return Array.isArray(value) && value.length === 0 ? undefined : value;
}

/** The application's global commands. */
export class Registry {
  commands: RegisteredCommand[] = [];
  /** How many times the bot has replaced them. */
  overwrites = 0;

  constructor(private readonly nextId: () => string) {}

  overwrite(commands: Command[]): void {
    this.overwrites++;
    this.commands = commands.map((command) => ({
      type: ApplicationCommandType.ChatInput,
      default_member_permissions: null,
      nsfw: false,
      ...(JSON.parse(JSON.stringify(command, dropDefaults)) as Command),
      id: this.commands.find(({ name }) => name === command.name)?.id ?? this.nextId(),
      application_id: APPLICATION_ID,
      version: this.nextId(),
    }));
  }
}
