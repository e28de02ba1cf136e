import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  TextInputStyle,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APILabelComponent,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type RESTPostAPIWebhookWithTokenJSONBody,
} from 'discord.js';
import { tidyLine } from '../rules/text.js';
import type { Card, File, Form, FormField, Menu } from './card.js';
import { fitFile, tooLargeLine } from './fit-files.js';
import { DISCORD } from './limits.js';
import { describeMap } from './map/alt-text.js';
import { drawBattleMap, mapFileName } from './map/battle-map.js';
import { shorten, toMarkdown, type Text } from './markdown.js';

// The one place where cards become messages that Discord accepts.

/** As many mentions as fit in a message's text. */
const MOST_PINGS = 75;

export interface Payload {
  body: RESTPostAPIWebhookWithTokenJSONBody;
  files: { name: string; data: Buffer }[];
}

export type Face = Pick<APIMessage, 'embeds' | 'components'>;

const LONGEST_LINE = 1500;
const LINE_END_KEPT = 150;
const LAST_LINES_KEPT = 4;
/** More fields than this would each be left too little room, so the rest join the description. */
const MOST_FIELDS = 10;
const MOST_ROWS = 5;
const OVERFLOW_FILE = 'details.md';
const OVERFLOW_NOTE = `-# … the rest is in ${OVERFLOW_FILE}`;
const PORTRAIT_FILE = 'portrait.webp';

export const lengthOf = (lines: readonly Text[]): number =>
  lines.reduce<number>((sum, line) => sum + toMarkdown(line).length + 1, 0);

/** Loses the middle, since a roll's total is at its end. */
const fitLine = (line: string): string =>
  line.length <= LONGEST_LINE
    ? line
    : `${shorten(line, LONGEST_LINE - LINE_END_KEPT)} ${line.slice(-LINE_END_KEPT).replace(/^\S*/, '')}`;

/** Keeps the first lines and the last few, which hold the outcome. */
function fitLines(lines: string[], room: number): string[] {
  const size = (some: string[]): number => some.join('\n').length + 1;
  if (size(lines) <= room) return lines;
  const ending = lines.slice(-LAST_LINES_KEPT);
  const tail = [OVERFLOW_NOTE, ...ending.filter((_, index) => size(ending.slice(index)) < room / 3)];
  let left = room - size(tail);
  return [...lines.filter((line) => (left -= line.length + 1) >= 0), ...tail];
}

/** A title shows its escapes in some of Discord's apps, so one that needs any goes where nothing is markup. */
function toHeading(title: string | undefined): Pick<APIEmbed, 'title' | 'author'> {
  if (!title) return {};
  return toMarkdown(title) === title ? { title } : { author: { name: title } };
}

function toEmbeds(card: Card): { embeds: APIEmbed[]; overflow: string | undefined } {
  const title = card.title?.trim() ? shorten(card.title.trim(), DISCORD.title) : undefined;
  const footer = card.footer?.trim() ? { text: shorten(card.footer.trim(), DISCORD.footer) } : undefined;
  const filled = (card.fields ?? [])
    .map(({ name, lines: each }) => ({ name: toMarkdown(name), lines: each.map(toMarkdown) }))
    .filter((section) => section.lines.join('').trim());
  const sections = filled.slice(0, MOST_FIELDS);
  const lines = [
    ...card.lines.map(toMarkdown),
    ...filled.slice(MOST_FIELDS).flatMap((section) => [`**${section.name}**`, ...section.lines]),
  ];
  let room = DISCORD.allEmbeds - (title?.length ?? 0) - (footer?.text.length ?? 0);
  const fieldRoom = Math.min(
    DISCORD.fieldValue,
    Math.floor((room - LONGEST_LINE) / sections.length) - DISCORD.fieldName / 4,
  );
  const fields = sections.map(({ name, lines: each }) => ({
    name: shorten(name.trim(), DISCORD.fieldName / 4) || '…',
    value: fitLines(
      each.map((line) => shorten(line, fieldRoom - OVERFLOW_NOTE.length - 2)),
      fieldRoom,
    ).join('\n'),
  }));
  room -= fields.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
  const shown = fitLines(lines.map(fitLine), room);
  let firstRoom: number = DISCORD.description;
  const split = shown.filter((line) => (firstRoom -= line.length + 1) >= 0).length;
  const [first, second] = [shown.slice(0, split), shown.slice(split)].map(
    (part) => part.join('\n').trim() || undefined,
  );
  const timestamp = card.at === undefined ? undefined : new Date(card.at).toISOString();
  const opening = {
    ...toHeading(title),
    thumbnail: card.portrait && { url: `attachment://${PORTRAIT_FILE}` },
  };
  const ending = {
    fields,
    footer,
    timestamp,
    image: card.map && { url: `attachment://${mapFileName(card.map)}` },
  };
  const embeds = second
    ? [
        { color: card.colour, ...opening, description: first },
        { color: card.colour, description: second, ...ending },
      ]
    : [{ color: card.colour, ...opening, description: first ?? (title ? undefined : '…'), ...ending }];
  const whole =
    shown.join('\n') === lines.join('\n') &&
    fields.every(({ value }, index) => value === sections[index]?.lines.join('\n'));
  const everything = [
    ...lines,
    ...sections.flatMap((section) => ['', `## ${section.name}`, ...section.lines]),
  ];
  return { embeds, overflow: whole ? undefined : everything.join('  \n') };
}

/** Labels are never markup, so they are only tidied and cut. */
export const label = (text: string, length: number): string => shorten(tidyLine(text), length) || '…';

const toOptions = (options: Menu['options']): APISelectMenuOption[] =>
  options.slice(0, DISCORD.menuOptions).map((option) => ({
    value: option.value,
    label: label(option.label, DISCORD.optionText),
    description: option.description ? label(option.description, DISCORD.optionText) : undefined,
    default: option.selected,
  }));

function toRows({ menus = [], buttons = [] }: Card): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const rows: APIComponentInMessageActionRow[][] = [];
  for (const menu of menus.filter(({ options }) => options.length)) {
    const options = toOptions(menu.options);
    const range =
      menu.most === undefined ? {} : { min_values: 0, max_values: Math.min(menu.most, options.length) };
    rows.push([
      {
        type: ComponentType.StringSelect,
        custom_id: menu.id,
        placeholder: label(menu.placeholder, DISCORD.placeholder),
        options,
        ...range,
      },
    ]);
  }
  const styles = {
    primary: ButtonStyle.Primary,
    danger: ButtonStyle.Danger,
    plain: ButtonStyle.Secondary,
  } as const;
  for (let start = 0; start < buttons.length; start += DISCORD.buttonsInRow) {
    rows.push(
      buttons.slice(start, start + DISCORD.buttonsInRow).map((button) => ({
        type: ComponentType.Button,
        custom_id: button.id,
        label: label(button.label, DISCORD.buttonLabel),
        style: styles[button.style ?? 'plain'],
      })),
    );
  }
  return rows.slice(0, MOST_ROWS).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** What a card shows, without drawing its map. */
export const toFace = (card: Card): Face => ({ embeds: toEmbeds(card).embeds, components: toRows(card) });

type Part = File & { altText?: string };

/**
 * Every part is always given, so that the same payload also replaces a message whole.
 * @param fileBytes The largest file that Discord takes there. One too large is named, and the rest is still sent.
 */
export async function toPayload(card: Card, fileBytes: number = DISCORD.fileBytes): Promise<Payload> {
  const leftOut: Text[] = [];
  const fit = async (part: Part | undefined): Promise<Part[]> => {
    const fitted = part && (await fitFile(part, fileBytes));
    if (part && !fitted) leftOut.push(tooLargeLine(part, fileBytes));
    return fitted ? [fitted] : [];
  };
  const face = await card.portrait?.source.read(card.portrait.id);
  const own = (await Promise.all((card.files ?? []).map(fit))).flat();
  const portrait = await fit(face && { name: PORTRAIT_FILE, data: face, altText: 'Portrait' });
  const map = await fit(
    card.map && {
      name: mapFileName(card.map),
      data: await drawBattleMap(card.map),
      altText: describeMap(card.map),
    },
  );
  const { embeds, overflow } = toEmbeds({
    ...card,
    lines: [...card.lines, ...leftOut],
    portrait: portrait.length ? card.portrait : undefined,
    map: map.length ? card.map : undefined,
  });
  const rest = await fit(overflow === undefined ? undefined : { name: OVERFLOW_FILE, data: overflow });
  const parts = [...own, ...rest, ...portrait, ...map];
  const files = parts.map(({ name, data }) => ({ name, data: Buffer.from(data) }));
  const pings = card.ping?.slice(0, MOST_PINGS) ?? [];
  return {
    files,
    body: {
      content: pingText(pings),
      embeds,
      components: toRows(card),
      attachments: parts.map(({ name, altText }, index) => ({
        id: String(index),
        filename: name,
        description: altText && shorten(altText, DISCORD.altText),
      })),
      allowed_mentions: { parse: [], users: [...new Set(pings.map(({ userId }) => userId))] },
      flags: card.private ? MessageFlags.Ephemeral : undefined,
    },
  };
}

export const withoutFiles = ({ body }: Payload): Payload => ({
  body: { ...body, embeds: body.embeds?.map((embed) => ({ ...embed, image: undefined })), attachments: [] },
  files: [],
});

/** One line for each thing said, naming all whom it is said to. */
function pingText(pings: NonNullable<Card['ping']>): string {
  return [...new Set(pings.map(({ text }) => text))]
    .map((line) => {
      const mentions = new Set(pings.filter(({ text }) => text === line).map(({ userId }) => `<@${userId}>`));
      return `${[...mentions].join(' ')}, ${toMarkdown(line)}`;
    })
    .join('\n');
}

function toInput(field: FormField): APILabelComponent['component'] {
  if (field.kind === 'select') {
    return {
      type: ComponentType.StringSelect,
      custom_id: field.id,
      options: toOptions(field.options),
      required: !field.optional,
      min_values: field.optional ? 0 : 1,
      max_values: field.most,
    };
  }
  return {
    type: ComponentType.TextInput,
    custom_id: field.id,
    style: field.kind === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
    required: field.required ?? false,
    max_length: field.maxLength,
    value: shorten(field.value, field.maxLength) || undefined,
  };
}

export const toModal = ({ id, title, inputs }: Form): APIModalInteractionResponseCallbackData => ({
  custom_id: id,
  title: label(title, DISCORD.formTitle),
  components: inputs.map((field) => ({
    type: ComponentType.Label,
    label: field.label,
    description: field.hint,
    component: toInput(field),
  })),
});
