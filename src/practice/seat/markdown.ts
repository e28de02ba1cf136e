import type { Server } from '../stand-in/index.js';

export type Emphasis = 'bold' | 'italic' | 'underline' | 'strikethrough' | 'code' | 'mention' | 'subtext';

export interface Reader {
  server: Server;
  now: number;
  emphasize: (emphasis: Emphasis, text: string) => string;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const relativeTime = new Intl.RelativeTimeFormat('en');

function timestamp(seconds: number, style: string, now: number): string {
  const date = new Date(seconds * 1000);
  if (/t/i.test(style))
    return date.toLocaleTimeString('en', { timeStyle: style === 'T' ? 'medium' : 'short' });
  if (/d/i.test(style)) return date.toLocaleDateString('en', { dateStyle: 'medium' });
  if (style !== 'R') return date.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - now / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? (['second', 1] as const);
  return relativeTime.format(Math.round(ahead / size), unit);
}

function mention(sign: string, id: string, { members, roles, channels, categories }: Server): string {
  const named = [...members, ...roles, ...channels, ...categories].find((one) => one.id === id);
  return `${sign}${named?.name ?? 'unknown'}`;
}

type Rule = [pattern: RegExp, render: (reader: Reader, ...groups: string[]) => string];

const nested =
  (emphasis: Emphasis): Rule[1] =>
  (reader, inner) =>
    reader.emphasize(emphasis, renderMarkdown(inner, reader));

/** Tried in order at each position. */
const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (_reader, escaped) => escaped],
  [/```(?:\w*\n)?([^]+?)\n?```/y, (reader, code) => reader.emphasize('code', code)],
  [/(``?)([^]+?)\1/y, (reader, _ticks, code) => reader.emphasize('code', code)],
  [/<t:(-?\d{1,12}):?(\w?)>/y, ({ now }, seconds, style) => timestamp(Number(seconds), style, now)],
  [
    /<([@#])[!&]?(\d+)>/y,
    (reader, sign, id) => reader.emphasize('mention', mention(sign, id, reader.server)),
  ],
  [/<(\/[^:>]+):\d+>/y, (reader, command) => reader.emphasize('mention', command)],
  [
    /\[([^\]\n]+)\]\(<?(https?:[^\s)>]+)>?\)/y,
    (reader, text, url) => `${renderMarkdown(text, reader)} (${url})`,
  ],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, nested('bold')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, nested('underline')],
  [/~~((?:\\.|[^\\])+?)~~/y, nested('strikethrough')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, nested('subtext')],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, nested('italic')],
  [/\b_((?:\\.|[^\\_])+)_\b/y, nested('italic')],
  [/^#{1,3} +(.+)/my, nested('bold')],
  [/^-# +(.+)/my, nested('subtext')],
];

function renderAt(text: string, position: number, reader: Reader): { shown: string; length: number } {
  for (const [pattern, render] of RULES) {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) return { shown: render(reader, ...match.slice(1)), length: match[0].length };
  }
  return { shown: text.charAt(position), length: 1 };
}

/** Discord's markdown as a reader sees it: marks applied, escapes undone, times and mentions spelled out. */
export function renderMarkdown(text: string, reader: Reader): string {
  let rendered = '';
  for (let position = 0; position < text.length;) {
    const { shown, length } = renderAt(text, position, reader);
    rendered += shown;
    position += length;
  }
  return rendered;
}

/** Some of Discord's apps show a title's backslashes as they were typed. */
export const renderTitle = (text: string, reader: Reader): string =>
  renderMarkdown(text.replaceAll('\\', '\\\\'), reader);
