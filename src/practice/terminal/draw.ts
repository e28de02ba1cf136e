import { stripVTControlCharacters } from 'node:util';
import { ButtonStyle, ComponentType } from 'discord.js';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { renderMarkdown } from '../seat/markdown.js';
import {
  fieldsOf,
  menusOf,
  type Button,
  type Embed,
  type Field,
  type Menu,
  type Message,
  type Modal,
  type Server,
} from '../stand-in/index.js';
import type { Paint } from './paint.js';

export interface Canvas {
  paint: Paint;
  width: number;
  server: Server;
  now: number;
}

type EmbedField = NonNullable<Embed['fields']>[number];

const BAR = '▌ ';
const DEFAULT_BAR_COLOUR = 0x80848e;
const COLUMN_GAP = 3;
const INLINE_FIELDS_PER_ROW = 3;

const BUTTON_COLOURS: Partial<Record<ButtonStyle, 'bgBlue' | 'bgGreen' | 'bgRed'>> = {
  [ButtonStyle.Primary]: 'bgBlue',
  [ButtonStyle.Success]: 'bgGreen',
  [ButtonStyle.Danger]: 'bgRed',
};

function markdown(text: string, { paint, server, now }: Canvas): string {
  return renderMarkdown(stripVTControlCharacters(text), { server, now, emphasize: paint.emphasize });
}

export function wrap(text: string, width: number): string[] {
  // Trimming would undo a table's indentation, so only lines that overflow are touched.
  return text
    .split('\n')
    .flatMap((line) =>
      stringWidth(line) > width ? wrapAnsi(line, width, { hard: true }).split('\n') : line,
    );
}

const widest = (lines: string[]) => Math.max(...lines.map((line) => stringWidth(line)));

function sideBySide(columns: string[][]): string[] {
  const height = Math.max(...columns.map((column) => column.length));
  const cell = (column: string[], row: number) =>
    (column[row] ?? '') + ' '.repeat(widest(column) + COLUMN_GAP - stringWidth(column[row] ?? ''));
  return Array.from({ length: height }, (_, row) =>
    columns
      .map((column) => cell(column, row))
      .join('')
      .trimEnd(),
  );
}

/** Inline fields share a row while they fit without wrapping. */
function drawFields(fields: EmbedField[], canvas: Canvas): string[] {
  const rows: { inline: boolean; columns: string[][] }[] = [];
  for (const { name, value, inline } of fields) {
    const column = wrap(
      `${canvas.paint.style('bold', markdown(name, canvas))}\n${markdown(value, canvas)}`,
      canvas.width,
    );
    const row = rows.at(-1);
    const joins = inline && row?.inline && row.columns.length < INLINE_FIELDS_PER_ROW;
    if (joins && widest(sideBySide([...row.columns, column])) <= canvas.width) row.columns.push(column);
    else rows.push({ inline: inline === true, columns: [column] });
  }
  return rows.flatMap(({ columns }) => sideBySide(columns));
}

function drawEmbed({ author, title, description, fields, footer, color }: Embed, outer: Canvas): string[] {
  const canvas = { ...outer, width: outer.width - BAR.length };
  const { paint, width } = canvas;
  const block = (text: string | null | undefined) => (text ? wrap(text, width) : []);
  const lines = [
    ...block(author && stripVTControlCharacters(author.name)),
    ...block(title && paint.style('bold', markdown(title, canvas))),
    ...block(description && markdown(description, canvas)),
    ...drawFields(fields ?? [], canvas),
    ...block(footer && paint.style('gray', stripVTControlCharacters(footer.text))),
  ];
  return lines.map((line) => paint.rgb(color ?? DEFAULT_BAR_COLOUR, BAR) + line);
}

function drawButton({ label, emoji, style, url, disabled }: Button, { paint }: Canvas): string {
  const face = stripVTControlCharacters([emoji?.name, label, url].filter(Boolean).join(' '));
  if (disabled) return paint.style('gray', `(${face})`);
  return paint.style([BUTTON_COLOURS[style] ?? 'bgGray', 'whiteBright'], `[ ${face} ]`);
}

function drawOptions({ options }: Menu, { paint, width }: Canvas): string[] {
  return options.flatMap(({ label, description, default: chosen }) => {
    const note = description ? paint.style('gray', `  ${stripVTControlCharacters(description)}`) : '';
    return wrap(`${chosen ? '●' : '○'} ${stripVTControlCharacters(label)}${note}`, width - 2).map(
      (line) => `  ${line}`,
    );
  });
}

function drawMenu(menu: Menu, canvas: Canvas): string[] {
  const { placeholder = 'Make a selection', max_values = 1, disabled } = menu;
  const hint = max_values > 1 ? `pick up to ${max_values}, with commas between` : 'pick one';
  const heading = `▾ ${stripVTControlCharacters(placeholder)}`;
  if (disabled) return [canvas.paint.style('gray', heading)];
  return [
    ...wrap(`${heading} ${canvas.paint.style('gray', `(${hint})`)}`, canvas.width),
    ...drawOptions(menu, canvas),
  ];
}

export function drawMessage(message: Message, canvas: Canvas): string[] {
  const buttonRows = message.components
    .map((row) => row.components.filter((one) => one.type === ComponentType.Button))
    .filter((buttons) => buttons.length > 0);
  return [
    ...(message.content ? wrap(markdown(message.content, canvas), canvas.width) : []),
    ...message.embeds.flatMap((embed) => drawEmbed(embed, canvas)),
    ...menusOf(message).flatMap((menu) => drawMenu(menu, canvas)),
    ...buttonRows.flatMap((buttons) =>
      wrap(buttons.map((button) => drawButton(button, canvas)).join(' '), canvas.width),
    ),
  ];
}

function drawField({ label, description, component }: Field, index: number, canvas: Canvas): string[] {
  const { paint } = canvas;
  const notes = [component.required === false && '(optional)', description, component.placeholder].filter(
    Boolean,
  );
  const heading = `${index + 1}. ${paint.style('bold', label)} ${paint.style('gray', notes.join(' '))}`;
  const lines = wrap(heading.trimEnd(), canvas.width);
  if (component.type === ComponentType.StringSelect) return [...lines, ...drawOptions(component, canvas)];
  return component.value
    ? [...lines, ...wrap(`  ${stripVTControlCharacters(component.value)}`, canvas.width)]
    : lines;
}

export function drawForm(modal: Modal, canvas: Canvas): string[] {
  const notes = modal.components.filter((part) => part.type === ComponentType.TextDisplay);
  return [
    canvas.paint.style('bold', `Form: ${stripVTControlCharacters(modal.title)}`),
    ...notes.flatMap(({ content }) => wrap(markdown(content, canvas), canvas.width)),
    ...fieldsOf(modal).flatMap((field, index) => drawField(field, index, canvas)),
    canvas.paint.style('gray', 'Type "fill <field>: <text>" for each field, then "submit".'),
  ];
}
