import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  OAuth2Scopes,
  type APIApplication,
} from 'discord.js';
import { DiscordError } from './errors.js';
import { APPLICATION_ID } from './ids.js';
import type { Command, EntryPoint } from './limits/commands.js';

export type RegisteredCommand = Command & { id: string };

const DEFAULT_INSTALL = { scopes: [OAuth2Scopes.ApplicationsCommands], permissions: '0' };

/** Discord stores no false `required` or `autocomplete`, and no empty list of options or choices. */
function dropDefaults(key: string, value: unknown): unknown {
  if (key === 'required' || key === 'autocomplete') return value === false ? undefined : value;
  return Array.isArray(value) && value.length === 0 ? undefined : value;
}

/** The application's settings and global commands. */
export class Registry {
  /** What its owner has chosen in the developer portal. These are a new application's. */
  portal: Partial<APIApplication> = {
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    install_params: DEFAULT_INSTALL,
    integration_types_config: {
      [ApplicationIntegrationType.GuildInstall]: { oauth2_install_params: DEFAULT_INSTALL },
      [ApplicationIntegrationType.UserInstall]: { oauth2_install_params: DEFAULT_INSTALL },
    },
  };
  entryPoint: EntryPoint | undefined;
  /** The slash commands. */
  commands: RegisteredCommand[] = [];
  /** How many times the bot has replaced them. */
  overwrites = 0;

  constructor(private readonly nextId: () => string) {}

  get all(): (RegisteredCommand | EntryPoint)[] {
    return this.entryPoint ? [this.entryPoint, ...this.commands] : this.commands;
  }

  /** Discord then makes the command that launches the Activity. */
  enableActivities(): void {
    this.entryPoint = {
      id: this.nextId(),
      application_id: APPLICATION_ID,
      type: ApplicationCommandType.PrimaryEntryPoint,
      name: 'launch',
      description: 'Launch an activity',
      handler: 2,
    };
  }

  overwrite(list: (Command | EntryPoint)[]): void {
    const entryPoint = list.find((one) => one.type === ApplicationCommandType.PrimaryEntryPoint);
    if (this.entryPoint && !entryPoint)
      throw new DiscordError('entryPointLeftOut', 'the list has no Entry Point command');
    const commands = list.filter((one) => one.type !== ApplicationCommandType.PrimaryEntryPoint);
    this.entryPoint = entryPoint;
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
