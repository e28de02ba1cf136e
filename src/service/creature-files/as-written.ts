import { MAX_LEVEL } from '../../rules/model/stats.js';
import { averageOf, DICE } from '../imports/amounts.js';
import type { Adapted } from '../imports/format.js';
import { firstLength, LENGTH } from '../imports/units.js';

// A creature's values as other games' lists have them, put into this notation. Each reader gets one tidy line.

type Adapt = (text: string) => Adapted | undefined;

const SIZES = {
  tiny: 1,
  small: 1,
  medium: 1,
  large: 2,
  huge: 3,
  gargantuan: 3,
  colossal: 3,
  fine: 1,
  diminutive: 1,
};
export const SIZE_WORD = `(?:${Object.keys(SIZES).join('|')})`;
const LARGEST = 3;
const HIGHEST_RATING = 100;
/** In squares. A creature that walks no faster gets about in some other way. */
const CRAWL = 2;

/** `6.0`, `22 (4d8+4)`, `15 HP`, `1,200` or an accountant's `(1)`. Not `1.000`, which could be 1. */
export const adaptFigure: Adapt = (typed) => {
  const text = typed
    .normalize('NFKC')
    .replace(/^(\d)(?: |[.,](?!000))(\d{3})$/, '$1$2')
    .replace(/^(?:\((\d+)\)|(\d+)-)$/, '-$1$2');
  const [, figure, rest] = /^([+−-]?\d+)(?:[.,]00?)?(?: ?[hm]p)?(?: ?(\(.*\)))?$/i.exec(text) ?? [];
  if (figure !== undefined) return { text: figure, partly: rest !== undefined };
  return /^\d(?:\.\d+)?e\+?\d+$/i.test(text) ? { text: String(Number(text)) } : undefined;
};

/** `13 natural armor`, or `15, touch 12`. Of an old game's `5 [14]`, the second counts upwards, as ours does. */
export const adaptDefense: Adapt = (text) => {
  const figure = /^-?\d+ ?\[(\d+)\]/.exec(text) ?? /^(?:ac:? ?)?(\d+)(?:[,;]? [\p{L}(]|$)/iu.exec(text);
  return adaptFigure(text) ?? (figure?.[1] === undefined ? undefined : { text: figure[1], partly: true });
};

/** Hit dice give their average. */
export const adaptHp: Adapt = (text) => {
  const [, dice, stated] = new RegExp(String.raw`^(${DICE})(?: ?\((\d+)(?: hp)?\))?$`, 'i').exec(text) ?? [];
  const average = dice === undefined ? undefined : averageOf(dice);
  if (average !== undefined)
    return { text: stated ?? String(Math.max(1, Math.floor(average))), partly: true };
  const first = /^(\d+) ?\([^()]*\)[,;] /.exec(text)?.[1];
  return first ? { text: first, partly: true } : adaptFigure(text);
};

/** Other games rate a creature from a fraction up to 30. */
export const adaptLevel: Adapt = (text) => {
  const bare = text.normalize('NFKC').replace(/^(?:level|lvl|lv|cr)\.? ?/i, '');
  if (/^(?:0|0?[.,]\d+|1[/⁄]\d+|\d(?:\.\d+)?e-\d+)(?: \(.*\))?$/i.test(bare))
    return { text: '1', partly: true };
  const adapted = adaptFigure(bare);
  // A far higher figure is something else, such as the number that stands for a date.
  const rating = Number(adapted?.text);
  return rating > MAX_LEVEL && rating <= HIGHEST_RATING ? { text: String(MAX_LEVEL), partly: true } : adapted;
};

export const hasLength = (text: string): boolean => new RegExp(LENGTH, 'i').test(text);

/** Its walk, or for one that hardly walks, its fastest way of moving. */
export const adaptMove: Adapt = (text) => {
  if (!hasLength(text)) return adaptFigure(text);
  const ways = text.split(/[,;] ?(?!\d{3})/).filter(hasLength);
  const walk = firstLength(ways.find((way) => /^ ?(?:\d|walk|land|speed)/i.test(way)) ?? '') ?? 0;
  const move = walk > CRAWL ? walk : Math.max(...ways.map((way) => firstLength(way) ?? 0));
  return { text: String(move), partly: !new RegExp(`^${LENGTH}$`, 'i').test(text) };
};

/** Here Speed is for initiative. A speed in feet is the move. */
export const adaptSpeed: Adapt = (text) => {
  const figure = adaptFigure(text);
  const move = figure ? undefined : adaptMove(text);
  return move ? { text: '', partly: true, implies: { move: move.text } } : figure;
};

/** `Large`, its first letter, `Large beast, unaligned`, or a width. */
export const adaptSize: Adapt = (text) => {
  const [word = ''] = text.toLowerCase().split(/\P{L}/u);
  const size = Object.entries(SIZES).find(
    ([name]) => word === name || (text.length === 1 && name[0] === word),
  )?.[1];
  if (size) return { text: String(size), partly: word.length < text.length };
  const width = firstLength(text);
  return width ? { text: String(Math.min(width, LARGEST)), partly: true } : adaptFigure(text);
};

export const adaptNothing: Adapt = (text) => (/^(?:[-–—]|n\/a)$/i.test(text) ? { text: '' } : undefined);
