import { styleText } from 'node:util';
import type { Emphasis } from '../seat/markdown.js';

type Style = Parameters<typeof styleText>[0];

export interface Paint {
  style: (style: Style, text: string) => string;
  rgb: (colour: number, text: string) => string;
  emphasize: (emphasis: Emphasis, text: string) => string;
}

const EMPHASES: Record<Emphasis, Style> = {
  bold: 'bold',
  italic: 'italic',
  underline: 'underline',
  strikethrough: ['strikethrough', 'gray'],
  code: 'cyan',
  mention: 'blueBright',
  subtext: 'gray',
};

// Line by line, so that a style never spills onto the bar that begins an embed's next line.
const style: Paint['style'] = (format, text) =>
  text.replace(/.+/g, (line) => styleText(format, line, { validateStream: false }));

export const COLOUR: Paint = {
  style,
  rgb: (colour, text) =>
    `\x1b[38;2;${[colour >> 16, (colour >> 8) & 255, colour & 255].join(';')}m${text}\x1b[39m`,
  emphasize: (emphasis, text) => style(EMPHASES[emphasis], text),
};

export const PLAIN: Paint = {
  style: (_style, text) => text,
  rgb: (_colour, text) => text,
  // Without its marks, a dropped die would read as kept.
  emphasize: (emphasis, text) => (emphasis === 'strikethrough' ? `~${text}~` : text),
};
