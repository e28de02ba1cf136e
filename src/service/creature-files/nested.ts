import { listOf, member, TEXT_KEYS, wordsAt, wordsOf } from '../imports/nested.js';
import { isObject } from '../imports/parse-json.js';
import { isBareNumber } from '../imports/units.js';
import { isStatBlock } from './stat-block.js';
import { withoutMarkup } from '../imports/markup.js';

// A creature's nested values, as the text that a spreadsheet would have.

/** `[{ "type": "natural", "value": 14 }]` or `{ "average": 22, "formula": "4d8+4" }`. Of several, the first is the usual one. */
export function nestedFigure(value: unknown): string | undefined {
  const [first] = listOf(value);
  const keys = ['value', 'average', 'ac', 'armorclass', 'cr', 'max', 'total', 'base', 'bonus', 'formula'];
  return (isObject(first) ? wordsAt(first, ...keys) : wordsOf(first)) || undefined;
}

export const nestedKind = (value: unknown): string | undefined =>
  wordsAt(value, 'type', 'name', 'value') || undefined;

/** `{ "walk": 30, "fly": "60 ft." }`, with the walk first. */
export function nestedSpeeds(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const speeds = Object.entries(value).flatMap(([way, speed]) => {
    const text = wordsOf(speed) || wordsAt(speed, 'number', 'value');
    if (!/^\d/.test(text)) return [];
    const length = isBareNumber(text) && Number(text) % 5 === 0 ? `${text} ft.` : text;
    return /^(?:walk(?:ing)?|land|base|ground|value)$/i.test(way) ? length : `${way} ${length}`;
  });
  return speeds.sort((a, b) => Number(/^\d/.test(b)) - Number(/^\d/.test(a))).join(', ');
}

/** Leaves out damage that waits on a save, and of a choice takes the first. */
function damageOf(action: unknown): string {
  const parts = listOf(member(action, 'damagedice', 'damage', 'dmg', 'dice', 'damageroll')).flatMap(
    (part) => {
      const [option = part] = listOf(member(member(part, 'from'), 'options') ?? member(part, 'from'));
      const dice = isObject(option)
        ? wordsAt(option, 'damagedice', 'dice', 'formula', 'roll')
        : wordsOf(option);
      return dice && !member(part, 'dc') ? dice : [];
    },
  );
  const bonus = Number(wordsAt(action, 'damagebonus'));
  return parts.length ? `${parts.join('+')}${bonus ? `${bonus > 0 ? '+' : ''}${bonus}` : ''}` : '';
}

function actionLine(action: unknown, key = ''): string {
  const name = wordsAt(action, 'name', 'title', 'attack', 'weapon') || key;
  const text = withoutMarkup(isObject(action) ? wordsAt(action, ...TEXT_KEYS) : wordsOf(action)).replaceAll(
    '\n',
    ' ',
  );
  const usage = wordsAt(member(action, 'usage'), 'type');
  const title = `${name}${usage && ` (${[wordsAt(member(action, 'usage'), 'times'), usage].join(' ').trim()})`}`;
  const bonus = wordsAt(action, 'attackbonus', 'tohit', 'hitbonus', 'bonus', 'hit');
  const damage = damageOf(action);
  // Some lists give a bonus of 0 to whatever is no attack.
  const isAttack =
    damage &&
    !member(action, 'dc') &&
    !/\bsav(?:e|ing)\b/i.test(Number(bonus) ? '' : text) &&
    (Number(bonus) || !text);
  if (isStatBlock(text) || !isAttack) return [title, text || damage].filter(Boolean).join('. ');
  const reach = wordsAt(action, 'reach', 'range');
  const details = [
    damage,
    bonus && `${/^\d/.test(bonus) ? '+' : ''}${bonus} to hit`,
    /^\d/.test(reach) && `reach ${reach}${/^\d*[05]$/.test(reach) ? ' ft.' : ''}`,
  ];
  return [`${name}: ${details.filter(Boolean).join(', ')}`, ...(text ? [`${title}. ${text}`] : [])].join(
    '\n',
  );
}

/** A line for each action, from a list of them, one alone, or an object that is keyed by name. */
export function nestedActions(value: unknown): string {
  const isKeyed = isObject(value) && member(value, 'name', 'damage', 'damagedice') === undefined;
  const lines = isKeyed
    ? Object.entries(value).flatMap(([key, inner]) => listOf(inner).map((action) => actionLine(action, key)))
    : listOf(value).map((action) => actionLine(action));
  return lines.filter(Boolean).join('\n');
}
