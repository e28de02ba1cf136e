import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';
import { FONT_FAMILY, setFont, withoutEmoji } from './style.js';

/** Unicode promises never to assign it, so it is drawn as the font's box. */
const NO_CHARACTER = '\u{10FFFF}';
/** The font has none of these. A host's own fonts may, but a name should read the same on every host. */
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve('#font'), FONT_FAMILY);

const ruler = createCanvas(1, 1).getContext('2d');
setFont(ruler, 200, 'left');

function shapeOf(character: string): string {
  const size = ruler.measureText(character);
  return [size.width, size.actualBoundingBoxRight, size.actualBoundingBoxAscent].join();
}

const BOX = shapeOf(NO_CHARACTER);

/** Spells out in Latin letters whatever the font would draw as a box. An emoji is spelled out only if it is all there is. */
export function readable(text: string): string {
  const spelled = (part: string): string =>
    part
      .replace(/[^ -~]/gu, (character) =>
        EAST_ASIAN.test(character) || shapeOf(character) === BOX ? anyAscii(character) : character,
      )
      .trim();
  return spelled(withoutEmoji(text)) || anyAscii(text).trim();
}
