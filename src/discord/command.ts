import {
  ApplicationCommandOptionType as OptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type APIApplicationCommandBasicOption,
  type Attachment,
  type CommandInteractionOption,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { ActionName, ArgsOf } from '../service/actions/index.js';
import type { Named } from '../service/lookup/names.js';
import type { Caller, Place } from '../service/state/context.js';
import type { CampaignReader, Outcome, Service } from '../service/service.js';
import type { Card, Form } from './card.js';
import type { Links } from './links.js';
import type { ControlArgs, ControlName } from './controls/index.js';
import type { Suggestion } from './suggestions.js';
import type { VisibleChannel } from './visible-channels.js';
import type { SeenGame } from '../service/viewer/index.js';

/** What a handler has to work with. */
export interface Context {
  caller: Caller;
  service: Service;
  links: Links;
  act<Name extends ActionName>(name: Name, args: ArgsOf<Name>): Promise<Outcome>;
  answer(questionId: string, picked: string[] | null): Promise<Outcome>;
  read<T>(work: (game: SeenGame, reader: CampaignReader) => T | Promise<T>): Promise<T>;
  /** Where another of the server's channels lies. */
  placeOf: (channelId: string) => Place;
  /** The server's channels and threads that the caller can read. */
  channels(): VisibleChannel[];
  /** The server's roles. */
  roles(): Named[];
  /** The largest file that the answer may hold. */
  fileBytes: number;
  /** What was picked in a menu. */
  picked: string[];
  /** What was entered in a form, by field. */
  entered: Record<string, string>;
}

export type Reply =
  | Outcome
  | Card
  | { kind: 'form'; form: Form }
  /** Takes the place of the message whose control was used. */
  | { kind: 'replace'; card: Card }
  /** Posts an encounter's tracker anew. */
  | { kind: 'tracker'; encounterId: string }
  /** A reply, and a second action that only brings posted messages up to date. */
  | { kind: 'also'; reply: Reply; quietly: Outcome };

export type ControlHandler<Name extends ControlName> = (
  context: Context,
  args: ControlArgs<Name>,
) => Reply | Promise<Reply>;
export type ControlHandlers = { [Name in ControlName]: ControlHandler<Name> };
export type Controls = Partial<ControlHandlers>;

export const press = <Name extends ControlName>(
  handlers: ControlHandlers,
  context: Context,
  { name, args }: { name: Name; args: ControlArgs<Name> },
): Reply | Promise<Reply> => handlers[name](context, args);

export type { Suggestion };

export interface Typing {
  game: SeenGame;
  text: string;
  /** The other options so far. */
  given: Partial<Record<string, string>>;
  context: Context;
}
export type Suggest = (typing: Typing) => Suggestion[] | Promise<Suggestion[]>;

export interface Option<Value> {
  definition: object & {
    type: APIApplicationCommandBasicOption['type'];
    description: string;
    required?: boolean;
  };
  read: (given: CommandInteractionOption | undefined) => Value;
  suggest?: Suggest;
}

const LONGEST_TEXT = 100;

function scalar<Value>(definition: Option<Value>['definition']): Option<Value | undefined> {
  return { definition, read: (given) => given?.value as Value | undefined };
}

export function text(
  description: string,
  { suggest, longest = LONGEST_TEXT }: { suggest?: Suggest; longest?: number } = {},
): Option<string | undefined> {
  const definition = {
    type: OptionType.String,
    description,
    max_length: longest,
    autocomplete: suggest && true,
  } as const;
  return { ...scalar<string>(definition), suggest };
}

export function integer(description: string, lowest: number, highest: number): Option<number | undefined> {
  const definition = {
    type: OptionType.Integer,
    description,
    min_value: lowest,
    max_value: highest,
  } as const;
  return scalar(definition);
}

export function choice<const Value extends string>(
  description: string,
  values: readonly Value[],
  nameOf: (value: Value) => string = String,
): Option<Value | undefined> {
  const definition = {
    type: OptionType.String,
    description,
    choices: values.map((value) => ({ name: nameOf(value), value })),
  } as const;
  return scalar(definition);
}

export const flag = (description: string): Option<boolean | undefined> =>
  scalar({ type: OptionType.Boolean, description });
export const member = (description: string): Option<string | undefined> =>
  scalar({ type: OptionType.User, description });
export const role = (description: string): Option<string | undefined> =>
  scalar({ type: OptionType.Role, description });
export const file = (description: string): Option<Attachment | undefined> => ({
  definition: { type: OptionType.Attachment, description },
  read: (given) => given?.attachment,
});

/** Discord does not send a command that lacks a required option. */
export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return { ...(option as Option<Value>), definition: { ...option.definition, required: true } };
}

/** A command or subcommand that can be run. */
export interface Runnable {
  name: string;
  description: string;
  /** By the name that Discord shows. */
  options: Map<string, Option<unknown>>;
  run(context: Context, given: readonly CommandInteractionOption[]): Reply | Promise<Reply>;
}

export interface Family {
  name: string;
  description: string;
  subcommands: Runnable[];
}

export type Command = Runnable | Family;

const kebabCase = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** An option keyed `primaryScore` is `primary-score` in Discord, and `run` gets each one's value by its key. */
export function command<Options extends Record<string, Option<unknown>>>(spec: {
  name: string;
  description: string;
  options?: Options;
  run: (
    context: Context,
    values: { [Key in keyof Options]: ReturnType<Options[Key]['read']> },
  ) => Reply | Promise<Reply>;
}): Runnable {
  const options = Object.entries<Option<unknown>>(spec.options ?? {}).map(([key, option]) => ({
    key,
    name: kebabCase(key),
    option,
  }));
  return {
    name: spec.name,
    description: spec.description,
    options: new Map(options.map(({ name, option }) => [name, option])),
    run(context, given) {
      const values = options.map(({ key, name, option }) => [
        key,
        option.read(given.find((each) => each.name === name)),
      ]);
      return spec.run(context, Object.fromEntries(values) as Parameters<typeof spec.run>[1]);
    },
  };
}

const optionsOf = ({ options }: Runnable): APIApplicationCommandBasicOption[] =>
  [...options].map(([name, { definition }]) => ({ name, ...definition }) as APIApplicationCommandBasicOption);

/** No command sets default permissions: a GM may be named by a role, which only the bot can check. */
export function toDefinition(each: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const options =
    'subcommands' in each
      ? each.subcommands.map((sub) => ({
          type: OptionType.Subcommand as const,
          name: sub.name,
          description: sub.description,
          options: optionsOf(sub),
        }))
      : optionsOf(each);
  return {
    name: each.name,
    description: each.description,
    options,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}
