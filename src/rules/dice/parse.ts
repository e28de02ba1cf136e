import { tidyLine } from '../text.js';
import { isExplosion, isReroll, rerolls, write } from './expression.js';
import type {
  Comparison,
  DiceTerm,
  Expression,
  Modifier,
  Reroll,
  Selection,
  Variables,
} from './expression.js';
import { readTrailingLabel } from './label.js';
import { DICE_LIMITS } from './limits.js';
import { DiceRefusal, figure } from './refusal.js';

const MODIFIER = /^(?:!|(k[hl]?|d[hl])(\d*)|(r[or])(?: ?([<>]=?|=) ?(\d+)|(\d*)))/i;
// After a space only a whole word of modifiers counts, so `d8 kill` keeps its label.
const SPACE_BEFORE_MODIFIERS = /^ (?=(?:!|(?:k[hl]?|d[hl])\d*|r[or](?:[<=>]+\d+|\d*))+(?:$|[-−–+*×/÷) ]))/i;
const ADVANTAGE = /^ ?(adv|dis(?:adv)?|(?:dis)?advantage)(?![\p{L}\p{N}])/iu;

export interface Parsed {
  tree: Expression;
  label?: string;
}

export function parse(text: string): Parsed {
  if (text.length > DICE_LIMITS.length) {
    throw new DiceRefusal(`the text is longer than ${figure(DICE_LIMITS.length)} characters`);
  }
  const [notation = '', ...afterHash] = tidyLine(text).split('#');
  if (!notation) throw new DiceRefusal('there is nothing to roll (try 1d20+5)');

  const parser = new Parser(notation.trim());
  const tree = parser.sum();
  const label = [parser.rest && readTrailingLabel(parser.rest), afterHash.join('#').trim()].join(' ').trim();
  return label ? { tree, label } : { tree };
}

/** Recursive descent. Each method takes what it reads off the front of `rest`. */
class Parser {
  private readonly terms: DiceTerm[] = [];
  private depth = 0;

  constructor(public rest: string) {}

  sum(): Expression {
    let left = this.product();
    for (let sign; (sign = this.take(/^ ?(?:(\+)|[-−–])/));) {
      left = { kind: 'operation', operator: sign[1] ? '+' : '-', left, right: this.product() };
    }
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let sign; (sign = this.take(/^ ?(?:([*×])|[/÷])/));) {
      left = { kind: 'operation', operator: sign[1] ? '×' : '/', left, right: this.signed() };
    }
    return left;
  }

  private signed(): Expression {
    if (this.take(/^ ?[-−–]/)) return { kind: 'negation', inner: this.signed() };
    this.take(/^ ?\+/);
    const operand = this.operand();
    this.trailingAdvantage();
    return operand;
  }

  private operand(): Expression {
    if (this.take(/^ ?\(/)) return this.brackets();

    const dice = this.take(/^ ?(\d*)d(\d+|%)/i);
    if (dice) return this.dice(dice[1] ? Number(dice[1]) : 1, dice[2] === '%' ? 100 : Number(dice[2]));

    const number = this.take(/^ ?\d+/);
    if (number) return { kind: 'number', value: readNumber(number[0]) };

    const variable = this.take(/^ ?[psl](?![\p{L}\p{N}])/iu);
    if (variable) return { kind: 'variable', name: variable[0].trim().toUpperCase() as keyof Variables };

    const advantage = this.take(ADVANTAGE);
    if (advantage) return giveAdvantage(this.dice(1, 20), advantage[0]);

    const place = this.rest ? `at “${this.rest.trim()}”` : 'at the end';
    throw new DiceRefusal(`dice such as 2d6, a number, P, S or L should come ${place}`);
  }

  private brackets(): Expression {
    if (++this.depth > DICE_LIMITS.nesting) {
      throw new DiceRefusal(`brackets go more than ${figure(DICE_LIMITS.nesting)} deep`);
    }
    const inner = this.sum();
    if (!this.take(/^ ?\)/)) throw new DiceRefusal('a closing bracket is missing');
    this.depth--;
    return { kind: 'brackets', inner };
  }

  private dice(count: number, sides: number): DiceTerm {
    if (count < 1) throw new DiceRefusal('a dice term needs at least one die');
    if (sides < 1 || sides > DICE_LIMITS.sides) {
      throw new DiceRefusal(`a die has 1 to ${figure(DICE_LIMITS.sides)} sides`);
    }
    const term: DiceTerm = { kind: 'dice', count, sides, modifiers: [] };
    for (let modifier; (modifier = this.modifier());) term.modifiers.push(modifier);
    requireAnEnd(term);
    this.terms.push(term);

    const attached = this.rest.startsWith(' ') ? undefined : this.take(ADVANTAGE);
    return attached ? giveAdvantage(term, attached[0]) : term;
  }

  private modifier(): Modifier | undefined {
    this.take(SPACE_BEFORE_MODIFIERS);
    const match = this.take(MODIFIER);
    if (!match) return undefined;
    const [, selection, count, reroll, comparison = '', comparedFace, face] = match;
    if (selection) {
      const kind = selection.toLowerCase().padEnd(2, 'h') as Selection['kind'];
      return { kind, count: count ? readNumber(count) : 1 };
    }
    if (!reroll) return { kind: '!' };
    const digits = comparedFace ?? face;
    return {
      kind: reroll.toLowerCase() as Reroll['kind'],
      comparison: (comparison === '=' ? '' : comparison) as Comparison,
      face: digits ? readNumber(digits) : 1,
    };
  }

  /** In `1d20+1d4 adv` the d20 is meant, not the nearest die. */
  private trailingAdvantage(): void {
    const word = ADVANTAGE.exec(this.rest)?.[0];
    if (!word) return;
    const term = this.terms.findLast(({ sides }) => sides === 20) ?? this.terms.at(-1);
    const onlyDescribes = /antage$/i.test(word) && !(term && isSingleDie(term));
    if (onlyDescribes) return;
    if (!term) throw new DiceRefusal('adv and dis need a die before them, as in 1d20+5 adv');
    this.take(ADVANTAGE);
    giveAdvantage(term, word);
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.rest) ?? undefined;
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }
}

function readNumber(digits: string): number {
  if (Number(digits) <= DICE_LIMITS.magnitude) return Number(digits);
  throw new DiceRefusal(`a number is larger than ${figure(DICE_LIMITS.magnitude)}`);
}

const isSingleDie = ({ count, modifiers }: DiceTerm): boolean => count === 1 && modifiers.every(isReroll);

function giveAdvantage(term: DiceTerm, word: string): DiceTerm {
  if (!isSingleDie(term)) throw new DiceRefusal(`adv and dis work on one plain die, not on ${write(term)}`);
  term.count = 2;
  term.modifiers.push({ kind: /^ ?a/i.test(word) ? 'kh' : 'kl', count: 1 });
  return term;
}

function requireAnEnd(term: DiceTerm): void {
  const explosions = term.modifiers.filter(isExplosion).length;
  if (explosions > 1) throw new DiceRefusal('a dice term takes only one !');
  if (explosions && term.sides === 1) throw new DiceRefusal(`${write(term)} would explode for ever`);
  // A comparison covers one run of faces, so it covers them all when it covers both ends.
  const coversEveryFace = (reroll: Reroll) => rerolls(reroll, 1) && rerolls(reroll, term.sides);
  if (term.modifiers.filter(isReroll).some((reroll) => reroll.kind === 'rr' && coversEveryFace(reroll))) {
    throw new DiceRefusal(`${write(term)} would reroll for ever`);
  }
}
