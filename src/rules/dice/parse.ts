import { tidyLine } from '../text.js';
import { checkedBounds } from './bounds.js';
import { isExplosion, isReroll, isSelection, rerolls, survivors, write } from './expression.js';
import type { Comparison, DiceTerm, Expression, Modifier, Reroll, Selection } from './expression.js';
import { readTrailingLabel } from './label.js';
import { DICE_LIMITS } from './limits.js';
import { DiceRefusal, figure } from './refusal.js';
import type { FindVariable } from './variables.js';

const MODIFIER = /^(?:!|(k[hl]?|d[hl])(\d*)|(r[or])(?: ?([<>]=?|=) ?(\d+)|(\d*)))/i;
// After a space only a whole word of modifiers counts, so `d8 kill` keeps its label.
const SPACE_BEFORE_MODIFIERS = /^ (?=(?:!|(?:k[hl]?|d[hl])\d*|r[or](?:[<=>]+\d+|\d*))+(?:$|[-−–+*×/÷) ]))/i;
const ADVANTAGE = /^ ?(adv|dis(?:adv)?|(?:dis)?advantage)(?![\p{L}\p{N}])/iu;
/** After a roll, also as people say it: `with advantage`, `(disadvantage)`. */
const SPOKEN_ADVANTAGE =
  /^(?: ?|,? (?:with |at |w\/ ?)|, | (?=\(\w+\))\()(adv|dis(?:adv)?|(?:dis)?advantage)(?![\p{L}\p{N}])(?:(?<=\(\w+)\))?/iu;
const SPOKEN_SELECTION =
  /^,? (keep|drop) (?:the )?(?:(\d+) )?(?:(highest|best)|lowest|worst)(?: (\d+))?(?: (?:die|dice))?(?![\p{L}\p{N}])/iu;

export interface Parsed {
  tree: Expression;
  /** Of the variables used, also in a number of dice. */
  names: string[];
  label: string;
  looseExplosion: boolean;
}

export function parse(text: string, findVariable: FindVariable): Parsed {
  if (text.length > DICE_LIMITS.length) {
    throw new DiceRefusal(`the text is longer than ${figure(DICE_LIMITS.length)} characters`);
  }
  const [notation = '', ...afterHash] = tidyLine(text).split('#');
  if (!notation) throw new DiceRefusal('there is nothing to roll (try 1d20+5)');

  const parser = new Parser(notation.trim(), findVariable);
  const tree = parser.sum();
  const { rest, terms, names } = parser;
  const trailing = rest && readTrailingLabel(rest, terms.map(keptEnd).find(Boolean));
  // Elsewhere a number before a word repeats the roll that the word names.
  if (trailing && tree.kind === 'number') {
    throw new DiceRefusal(`“${trailing}” is not dice (if it is a label, put # before it)`);
  }
  return {
    tree,
    names: [...names],
    label: [trailing, afterHash.join('#').trim()].join(' ').trim(),
    looseExplosion: Boolean(trailing) && notation.includes(' ! '),
  };
}

/** Recursive descent. Each method takes what it reads off the front of `rest`. */
class Parser {
  readonly terms: DiceTerm[] = [];
  readonly names = new Set<string>();
  private depth = 0;

  constructor(
    public rest: string,
    private readonly findVariable: FindVariable,
  ) {}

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
    this.trailingSelection();
    this.trailingAdvantage();
    return operand;
  }

  private operand(): Expression {
    if (this.take(/^ ?\(/)) return this.bracketsOrCount();

    const dice = this.take(/^ ?(\d*)d(\d+|%)/i);
    if (dice) return this.dice(dice[1] ? Number(dice[1]) : 1, readSides(dice[2]));

    const number = this.take(/^ ?\d+/);
    if (number) return { kind: 'number', value: readNumber(number[0]) };

    const advantage = this.take(ADVANTAGE);
    if (advantage) return giveAdvantage(this.dice(1, 20), advantage[0]);

    const text = this.rest.trimStart();
    const variable = this.findVariable(text);
    if (variable) {
      this.rest = text.slice(variable.name.length);
      this.names.add(variable.name);
      return { kind: 'variable', ...variable };
    }

    const [, count, die] = /^([psxl])(d\d+)/i.exec(text) ?? [];
    if (count && die) throw new DiceRefusal(`a number of dice goes in brackets, as in (${count})${die}`);
    const place = text ? `at “${text}”` : 'at the end';
    throw new DiceRefusal(`dice such as 2d6, a number, P, S, L or a number’s name should come ${place}`);
  }

  /** `(L/2)d6` is worked out here, so that its limits and odds are those of any other dice. */
  private bracketsOrCount(): Expression {
    const termsBefore = this.terms.length;
    const brackets = this.brackets();
    const die = this.take(/^d(\d+|%)/i);
    if (!die) return brackets;
    if (this.terms.length > termsBefore) throw new DiceRefusal('a number of dice cannot itself be rolled');
    return this.dice(Math.max(1, checkedBounds(brackets).min), readSides(die[1]));
  }

  private brackets(): Expression {
    if (++this.depth > DICE_LIMITS.nesting) {
      throw new DiceRefusal(`brackets go more than ${figure(DICE_LIMITS.nesting)} deep`);
    }
    let inner = this.sum();
    // Only in brackets, which show how much is capped and keep the words apart from a label.
    if (this.take(/^ up to\b/i))
      inner = { kind: 'operation', operator: 'up to', left: inner, right: this.sum() };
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

  private trailingSelection(): void {
    const match = this.take(SPOKEN_SELECTION);
    if (!match) return;
    const [words, verb = '', before, highest, after] = match;
    const kind = `${verb.charAt(0).toLowerCase()}${highest ? 'h' : 'l'}` as Selection['kind'];
    const count = readNumber(before ?? after ?? '1');
    const [term, ...others] = this.terms.filter((each) => each.count > 1);
    const earlier = term?.modifiers.find(isSelection);
    // In `4d6kh3 drop lowest` the words only say what the notation does.
    const kept = (selection: Selection) => survivors(selection, term?.count ?? 0).join();
    if (earlier && kept(earlier) === kept({ kind, count })) return;
    if (!term || others.length || earlier) {
      throw new DiceRefusal(`“${words.trim()}” needs one plain set of dice before it, as in 4d6 drop lowest`);
    }
    term.modifiers.push({ kind, count });
  }

  /** In `1d20+1d4 adv` the d20 is meant, not the nearest die. */
  private trailingAdvantage(): void {
    const word = SPOKEN_ADVANTAGE.exec(this.rest)?.[1];
    if (!word) return;
    const term = this.terms.findLast(({ sides }) => sides === 20) ?? this.terms.at(-1);
    if (!term) throw new DiceRefusal('adv and dis need a die before them, as in 1d20+5 adv');
    const onlyDescribes = /antage$/i.test(word) && keptEnd(term);
    if (onlyDescribes) return;
    this.take(SPOKEN_ADVANTAGE);
    giveAdvantage(term, word);
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.rest) ?? undefined;
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }
}

const readSides = (text: string | undefined): number => (text === '%' ? 100 : Number(text));

function readNumber(digits: string): number {
  if (Number(digits) <= DICE_LIMITS.magnitude) return Number(digits);
  throw new DiceRefusal(`a number is larger than ${figure(DICE_LIMITS.magnitude)}`);
}

const ENDS = { kh: 'kh', dl: 'kh', kl: 'kl', dh: 'kl' } as const;

/** Whether the term keeps its high dice or its low ones. */
function keptEnd({ modifiers }: DiceTerm): 'kh' | 'kl' | undefined {
  const selection = modifiers.find(isSelection);
  return selection && ENDS[selection.kind];
}

/** Two d20s are taken as the pair that advantage rolls. */
function giveAdvantage(term: DiceTerm, word: string): DiceTerm {
  const fits = term.count === 1 || (term.count === 2 && term.sides === 20);
  if (!fits || term.modifiers.some((modifier) => !isReroll(modifier))) {
    throw new DiceRefusal(`“${word.trim()}” works on one plain die, not on ${write(term)}`);
  }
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
