import { member, wordsAt } from '../imports/nested.js';
import { firstLength, LENGTH } from '../imports/units.js';
import { sentencesOf } from './prose.js';

// Areas as other games give them. Ours are a radius, a cone or a line, in squares.

const SHAPE = String.raw`radius|sphere|cylinder|circle|burst|spread|emanation|aura|cone|line|cube|square`;
/** No cone or line is longer, and few rooms are. */
const LONGEST = 20;
const FORMS = [
  // "20-foot-radius", "100-foot-long, 5-foot-wide line", "10 ft. diameter"
  String.raw`(?<length>${LENGTH})(?:[ -]long)?(?:,? ${LENGTH}[ -](?:wide|tall|high))?[ -]*(?<shape>diameter|${SHAPE})\b`,
  // "a line 100 feet long", "cone (15 ft.)", "radius of 20 feet"
  String.raw`\b(?<shape>line)\b[^.]{0,40}?(?<length>${LENGTH}) long`,
  String.raw`\b(?<shape>${SHAPE})(?: of|:|,)? \(?(?<length>${LENGTH})(?!\.?[ -](?:wide|tall|high))`,
  String.raw`\b(?:(?:each|every|all|any) (?:\w+ )?(?:creature|enem|all|foe)|creatures|enemies)[^.]{0,40}?\bwithin (?<length>${LENGTH}) of (?:you|(?:that|the|a) (?:chosen |target )?(?:point|spot|space|location))\b`,
  String.raw`(?<length>${LENGTH}) long and 5 feet wide\.[^.]{0,30}\b(?<shape>line)\b`,
  // "a cylinder 40 feet in diameter"
  String.raw`(?<length>${LENGTH}) in (?<shape>diameter|radius)\b`,
].map((form) => new RegExp(form, 'gi'));

/** An area that the text gives, without a range. In prose the last is the one that counts: a ball flies, then bursts. */
export function findArea(text: string, which: 'first' | 'last' = 'first'): string | undefined {
  const found = FORMS.flatMap((form) => [...text.matchAll(form)]).sort((a, b) => a.index - b.index);
  const match = found.at(which === 'first' ? 0 : -1);
  const squares = firstLength(match?.groups?.length ?? '');
  if (!squares) return undefined;
  const shape = match?.groups?.shape?.toLowerCase() ?? 'radius';
  if (shape === 'cone' || shape === 'line') return `${shape} ${Math.min(squares, LONGEST)}`;
  if (!/cube|square|diameter/.test(shape)) return `radius ${squares}`;
  // A cube that starts at the caster lies to one side, as a cone does.
  if (/originating from you|^self\b/i.test(text)) return `cone ${squares}`;
  // No area of ours is one square: the smallest radius would catch nine.
  return squares > 1 ? `radius ${Math.floor(squares / 2)}` : undefined;
}

/** Whether one sentence gives a choice of areas, as in "a 15-foot cone or a 30-foot line". */
export const offersAreas = (text: string): boolean =>
  sentencesOf(text).some(
    (sentence) => new Set(sentence.split(/\bor\b/i).flatMap((part) => findArea(part) ?? [])).size > 1,
  );

/** `{ "type": "sphere", "size": 20 }`, where the size is in feet. */
export function nestedArea(value: unknown): string | undefined {
  const [shape, size] = [
    wordsAt(value, 'type', 'shape'),
    wordsAt(value, 'size', 'value', 'radius', 'length'),
  ];
  if (!shape || !size) return undefined;
  return `${size}${/^\d+$/.test(size) ? ` ${wordsAt(value, 'unit', 'units') || 'ft'}` : ''} ${shape}`;
}

/** `{ "type": "point", "distance": { "type": "feet", "amount": 60 } }` or `{ "value": 60, "units": "ft" }` */
export function nestedRange(value: unknown): string | undefined {
  const distance = member(value, 'distance') ?? value;
  const length = [wordsAt(distance, 'amount', 'value'), wordsAt(distance, 'units', 'unit', 'type')]
    .join(' ')
    .trim();
  const shape = distance === value ? '' : wordsAt(value, 'type');
  return new RegExp(`^(?:${SHAPE})$`, 'i').test(shape) ? `Self (${length} ${shape})` : length || undefined;
}
