import { ApplicationCommandOptionType as OptionType, ApplicationCommandType } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text, totalLength } from './parse.js';

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: OptionType;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

/** A command, a group or a subcommand. */
export type CommandNode = Pick<CommandOption, 'name' | 'description' | 'options'>;

export const isBranch = ({ type }: CommandOption) =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

export function fitsType(type: OptionType, value: unknown): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return Number.isFinite(value);
  return typeof value === (type === OptionType.Boolean ? 'boolean' : 'string');
}

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((value) => value === value.toLowerCase(), 'must be lowercase');

export const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

const TAKES_CHOICES = [OptionType.String, OptionType.Integer, OptionType.Number];

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((one) => one.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

const option: z.ZodType<CommandOption> = z
  .looseObject({
    type: z.enum(OptionType),
    name,
    description: text(100),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: choices.optional(),
    options: z.lazy(() => options).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine(nestsProperly, 'options nest only as command, group, subcommand')
  .refine((one) => !(one.autocomplete && one.choices?.length), 'autocomplete excludes choices')
  .refine(
    (one) => TAKES_CHOICES.includes(one.type) || !(one.autocomplete === true || one.choices?.length),
    'only text and numbers take choices or autocomplete',
  )
  .refine(
    (one) => (one.choices ?? []).every(({ value }) => fitsType(one.type, value)),
    "a choice must have its option's type",
  )
  .refine(
    (one) =>
      (one.min_value ?? -Infinity) <= (one.max_value ?? Infinity) &&
      (one.min_length ?? 0) <= (one.max_length ?? Infinity),
    'the minimum is above the maximum',
  );

const options = z
  .array(option)
  .max(25)
  .refine((all) => allDifferent(all.map((one) => one.name)), 'option names must differ')
  .refine((all) => all.every(isBranch) || !all.some(isBranch), 'subcommands cannot sit beside plain options')
  .refine(
    (all) =>
      all.every((one, index) => !one.required || all.slice(0, index).every((earlier) => earlier.required)),
    'required options must come first',
  );

function commandLength(node: CommandNode & { choices?: Choice[] }): number {
  const choiceTexts = (node.choices ?? []).flatMap((choice) => [choice.name, String(choice.value)]);
  const own = totalLength([node.name, node.description, ...choiceTexts]);
  return (node.options ?? []).reduce((sum, child) => sum + commandLength(child), own);
}

const command = z
  .looseObject({
    type: z.literal(ApplicationCommandType.ChatInput).optional(),
    name,
    description: text(100),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
  })
  .refine((one) => commandLength(one) <= 8000, 'a command holds at most 8000 characters');

const entryPoint = z.looseObject({
  type: z.literal(ApplicationCommandType.PrimaryEntryPoint),
  name,
  description: text(100),
  handler: z.literal([1, 2]),
});

export const commandList = z
  .array(z.discriminatedUnion('type', [command, entryPoint]))
  .max(100)
  .refine(
    (all) => allDifferent(all.map((one) => `${one.type ?? ApplicationCommandType.ChatInput} ${one.name}`)),
    'command names must differ',
  );

export type EntryPoint = z.infer<typeof entryPoint>;
export type Command = z.infer<typeof command>;
