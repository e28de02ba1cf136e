import { formulaProblem } from '../../rules/dice/index.js';
import { GEAR_STATS, POOLS } from '../../rules/model/stats.js';
import type { SpellEffect } from '../../rules/model/spell.js';
import { anyOf, tidyLine } from '../../rules/text.js';
import { readLiteral } from './literal.js';
import { quoted, readWord, Unreadable } from './words.js';
import { CONDITIONS } from '../../rules/model/conditions.js';

const KINDS = [
  'damage',
  'heal',
  'drain',
  'modify',
  'condition',
  'cure',
  'interrupt',
  'anti-magic',
  'dispel',
] as const satisfies readonly SpellEffect['kind'][];
const DRAINABLE_POOLS = POOLS.filter((pool) => pool !== 'hp');
const INFLICTABLE_CONDITIONS = CONDITIONS.filter((condition) => condition !== 'dead');
const EACH_ROUND = /\s(?:each|every|per)\s+round$/i;

export const writeDice = (dice: string): string => (tidyLine(dice) === dice ? dice : JSON.stringify(dice));

export function readDice(text: string): string {
  if (text === '') throw new Unreadable('it needs dice or a number, such as 1d6+S');
  const dice = readLiteral(text) ?? text;
  const problem = formulaProblem(dice);
  if (problem) throw new Unreadable(problem);
  return dice;
}

export function writeEffect(effect: SpellEffect): string {
  const words: string[] = [effect.kind];
  if ('pool' in effect && effect.pool !== 'hp') words.push(effect.pool);
  if ('stat' in effect) words.push(effect.stat);
  if ('condition' in effect) words.push(effect.condition);
  if ('dice' in effect) words.push(writeDice(effect.dice));
  if ('eachRound' in effect && effect.eachRound) words.push('each round');
  return words.join(' ');
}

/** The longest of `words` that opens the text, typed with hyphens or spaces, and what follows it. */
function splitOpening<Word extends string>(words: readonly Word[], text: string): [Word, string] | undefined {
  const opening = text.toLowerCase().replace(/[\s_]/g, '-');
  const [word] = words
    .filter((each) => opening.startsWith(each) && !/[a-z]/.test(opening.charAt(each.length)))
    .sort((a, b) => b.length - a.length);
  return word && [word, text.slice(word.length).trim()];
}

function requireOpening<Word extends string>(
  words: readonly Word[],
  text: string,
  what: string,
): [Word, string] {
  const split = splitOpening(words, text);
  if (!split) throw new Unreadable(`${what} must be ${anyOf(words)}`);
  return split;
}

const readAmount = (text: string): { dice: string; eachRound: boolean } => ({
  dice: readDice(text.replace(EACH_ROUND, '').trim()),
  eachRound: EACH_ROUND.test(text),
});

function readWords(text: string): SpellEffect {
  const [kind, rest] = requireOpening(KINDS, text, 'the first word');
  switch (kind) {
    case 'damage':
      return { kind, ...readAmount(rest) };
    case 'heal': {
      const [pool, amount] = splitOpening(POOLS, rest) ?? ['hp', rest];
      return { kind, pool, ...readAmount(amount) };
    }
    case 'drain': {
      const [pool, amount] = requireOpening(DRAINABLE_POOLS, rest, 'what it drains');
      return { kind, pool, ...readAmount(amount) };
    }
    case 'modify': {
      const [stat, amount] = requireOpening(GEAR_STATS, rest, 'what it modifies');
      if (EACH_ROUND.test(amount)) throw new Unreadable('only damage, heal and drain can act each round');
      return { kind, stat, dice: readDice(amount) };
    }
    case 'condition':
      return { kind, condition: readWord(INFLICTABLE_CONDITIONS, rest) };
    case 'cure':
      return { kind, condition: readWord(CONDITIONS, rest) };
    default:
      if (rest) throw new Unreadable(`nothing may follow ${kind}`);
      return { kind };
  }
}

export function readEffect(text: string): SpellEffect {
  try {
    return readWords(text);
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`in ${quoted(text)}, ${error.message}`) : error;
  }
}

export const splitEffects = (text: string): string[] =>
  text
    .split(/[;\r\n]/)
    .map((effect) => effect.trim())
    .filter((effect) => effect !== '');
