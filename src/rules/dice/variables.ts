import { DiceRefusal } from './refusal.js';

/** The numbers that a roll may name. A name may have several words, and is shown as it is spelled here. */
export interface Variables {
  P: number;
  S: number;
  L: number;
  [name: string]: number;
}

export interface Variable {
  name: string;
  value: number;
}

/** Finds the variable that `text` starts with. It takes up as many characters as its name has. */
export type FindVariable = (text: string) => Variable | undefined;

const fold = (name: string): string => name.toLowerCase().replace(/[-_]/g, ' ').replaceAll('’', "'");

const startsWithName = (text: string, name: string): boolean =>
  fold(text.slice(0, name.length)) === fold(name) && !/^[\p{L}\p{N}]/u.test(text.slice(name.length));

/** The longest name wins, so `Mage Level` is not `Mage` with a label. Of two alike, the first does. */
export function among(variables: Variables | undefined): FindVariable {
  return (text) => {
    let found: Variable | undefined;
    for (const [name, value] of Object.entries(variables ?? {})) {
      if (name.length > (found?.name.length ?? 0) && startsWithName(text, name))
        found = { name, value: value + 0 };
    }
    const letter = ['P', 'S', 'L'].find((name) => !found && startsWithName(text, name));
    if (letter) throw new DiceRefusal(`${letter} comes from a character’s sheet, and there is none here`);
    return found;
  };
}

const WORD = String.raw`(?!(?:adv|dis|(?:dis)?advantage|up to)\b|\p{L}*d\d)\p{L}[\p{L}\p{N}'’_]*`;
const WORDS = new RegExp(`^${WORD}(?: ${WORD})*`, 'iu');

/** For text that is checked with no sheet at hand: any other run of words is a name worth `value`. */
export function amongOrAny(variables: Variables, value: number): FindVariable {
  const findKnown = among(variables);
  return (text) => {
    const name = WORDS.exec(text)?.[0];
    return findKnown(text) ?? (name === undefined ? undefined : { name, value });
  };
}
