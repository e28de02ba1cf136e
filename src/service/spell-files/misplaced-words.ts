import { FEET, squaresIn } from '../imports/units.js';

// Words in an effect that the notation says in another way, or in another column. They only word a hint.

const LENGTH_OF_TIME = / for ((?:\d{1,9}|an?|one) (?:round|turn|min|minute|hour|day)s?)$/i;
const PER_LEVEL = /\b(\d*)(d\d+)\s*(?:per|for each|\/)\s*(?:caster )?(?:level|lvl)\b/i;

/** An effect that says how long it lasts, split into the two. */
export function splitDuration(text: string): { effect: string; duration?: string } {
  return { effect: text.replace(LENGTH_OF_TIME, ''), duration: LENGTH_OF_TIME.exec(text)?.[1] };
}

/** With squares for feet, and a count of dice for "per level". Dropping those words would change the figure. */
export const inOwnUnits = (text: string): string =>
  text
    .replace(new RegExp(FEET, 'i'), (_, feet: string) => String(squaresIn(feet)))
    .replace(/\s*\/\s*(?:round|rnd|turn)$/i, ' each round')
    .replace(
      PER_LEVEL,
      (_, count: string, die: string) => `(${Number(count) > 1 ? `${count}*` : ''}L)${die}`,
    );
