import type { SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export const FONT_FAMILY = 'Tomekeeper Map';

export const COLOURS = {
  background: '#1e1f22',
  squares: ['#313338', '#383a40'],
  gridLine: '#4e5058',
  text: '#f2f3f5',
  quietText: '#b5bac1',
  ink: '#111214',
  /** A map with no picture. */
  paving: ['#a39983', '#aca28b'],
  /** A hue of its own, so that it is not taken for dim floor or for fog. */
  solid: '#3f4d6b',
  wall: '#2b2926',
  /** Down the middle of a wall, so that it shows on a dark picture too. */
  wallCore: '#b9b2a4',
  window: '#7fd0ff',
  doors: { open: '#7ddc8c', closed: '#e0a04a', locked: '#ff5555', unknown: '#d5d8de' },
} as const;

export function setFont(pen: Pen, size: number, align: Pen['textAlign']): void {
  pen.font = `${String(Math.max(1, Math.round(size)))}px "${FONT_FAMILY}"`;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
}

const GRAPHEMES = new Intl.Segmenter();

/** Keeps a number at the end, because it is all that tells copies apart. */
export function shorten(pen: Pen, text: string, width: number): string {
  const characters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
  const ending = / \d{1,3}$/.exec(text)?.[0] ?? '';
  let kept = characters.length - ending.length;
  let shown = text;
  for (let needed; kept > 1 && (needed = pen.measureText(shown).width) > width;) {
    // Measuring is slow, so each try cuts in proportion to the excess.
    kept = Math.max(1, Math.min(kept - 1, Math.ceil((kept * width) / needed)));
    shown = `${characters.slice(0, kept).join('').trimEnd()}…${ending}`;
  }
  return shown;
}

export const withoutEmoji = (text: string): string =>
  text.replace(/\p{Extended_Pictographic}|\p{Emoji_Modifier}/gu, '');
