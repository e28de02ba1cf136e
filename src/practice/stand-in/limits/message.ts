import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { allDifferent, text, totalLength } from './parse.js';

const picture = z.looseObject({ url: z.string().regex(/^(https?|attachment):\/\//) });

const embed = z
  .looseObject({
    title: z.string().max(256).nullish(),
    description: z.string().max(4096).nullish(),
    color: z.int().min(0).max(0xffffff).nullish(),
    author: z.looseObject({ name: text(256) }).nullish(),
    footer: z.looseObject({ text: text(2048) }).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    image: picture.nullish(),
    thumbnail: picture.nullish(),
    fields: z
      .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    ({ title, description, author, footer, image, thumbnail, fields }) =>
      [title, description, author, footer, image, thumbnail, fields?.length].some(Boolean),
    'an embed must show something',
  );

function embedLength({ title, description, author, footer, fields }: Embed): number {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return totalLength([title, description, author?.name, footer?.text, ...fieldTexts]);
}

export const customId = z.string().min(1).max(100);
const emoji = z.looseObject({ name: z.string().nullish() });

const button = z
  .looseObject({
    type: z.literal(ComponentType.Button),
    style: z.enum(ButtonStyle),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button takes a url, and any other a custom_id',
  );

export const menu = z
  .looseObject({
    type: z.literal(ComponentType.StringSelect),
    custom_id: customId,
    placeholder: z.string().max(150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
    required: z.boolean().optional(),
    options: z
      .array(
        z.looseObject({
          label: text(100),
          value: text(100),
          description: z.string().max(100).optional(),
          default: z.boolean().optional(),
        }),
      )
      .min(1)
      .max(25),
  })
  .refine(({ options }) => allDifferent(options.map(({ value }) => value)), 'option values must differ')
  .refine(
    ({ min_values = 1, max_values = 1, options }) => min_values <= max_values && max_values <= options.length,
    'needs min_values <= max_values <= the number of options',
  )
  .refine(
    ({ max_values = 1, options }) => options.filter((option) => option.default).length <= max_values,
    'more default options than max_values',
  );

const actionRow = z
  .looseObject({
    type: z.literal(ComponentType.ActionRow),
    components: z
      .array(z.discriminatedUnion('type', [button, menu]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a menu takes a row to itself',
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(z.string()).max(100).nullish(),
    roles: z.array(z.string()).max(100).nullish(),
  })
  .refine(
    (allowed) =>
      (['users', 'roles'] as const).every(
        (kind) => !(allowed.parse?.includes(kind) && allowed[kind]?.length),
      ),
    'a kind of mention is either parsed or listed, not both',
  );

const SETTABLE_FLAGS =
  MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine(
      (embeds) => embeds.reduce((sum, one) => sum + embedLength(one), 0) <= 6000,
      'embeds hold at most 6000 characters in all',
    )
    .nullish(),
  components: z
    .array(actionRow)
    .max(5)
    .refine(
      (rows) => allDifferent(rows.flatMap((row) => row.components.flatMap((one) => one.custom_id ?? []))),
      'each custom_id must be unique in its message',
    )
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(z.object({ id: z.union([z.string(), z.int()]), description: z.string().max(1024).nullish() }))
    .max(10)
    .nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that the stand-in does not accept')
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type Embed = z.infer<typeof embed>;
export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type ActionRow = z.infer<typeof actionRow>;
export type MessageBody = z.infer<typeof messageBody>;
