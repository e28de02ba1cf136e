import { firstLength, LENGTH } from '../imports/units.js';

// What a sentence adds to its damage, as in "… and is knocked prone", where this notation can say just that.

export interface Rider {
  effect: string;
  /** It needs a spell that lasts one round. */
  isBrief?: boolean;
}

const JOIN = String.raw`^(?:,? and|,) (?:(?:it|they|the (?:target|creature)) )?(?:also )?`;
const IS = String.raw`(?:(?:is|are|be|becomes?|being|ha(?:s|ve) the) )?`;
const ONE_ROUND = String.raw` (?:until the (?:start|beginning|end) of (?:your|its|their) next turn|for (?:1|one) round)`;
const STATE = String.raw`blinded|charmed|dazed|dazzled|deafened|frightened|incapacitated|paralyzed|poisoned|restrained|shaken|sickened|staggered|stunned`;

const FORMS: [string, (found: string) => Rider][] = [
  [String.raw`${IS}(?:knocked |falls? )?prone(?: condition)?`, () => ({ effect: 'condition prone' })],
  [
    String.raw`${IS}pushed (?:back )?(${LENGTH})(?: (?:directly |straight )?away(?: from you)?| back)?`,
    (length) => ({ effect: `push ${firstLength(length) ?? 0}` }),
  ],
  [
    String.raw`${IS}(${STATE})(?: condition)?${ONE_ROUND}`,
    (state) => ({ effect: `mark ${state.charAt(0).toUpperCase()}${state.slice(1)}`, isBrief: true }),
  ],
  [
    String.raw`(?:its|their) speed is reduced by (${LENGTH})${ONE_ROUND}`,
    (length) => ({ effect: `modify move -${firstLength(length) ?? 0}`, isBrief: true }),
  ],
];
const RIDERS = FORMS.map(([form, read]) => [new RegExp(`${JOIN}${form}`, 'i'), read] as const);

/** Undefined unless they are all that the words say, since a further clause may limit them. */
export function readRiders(words: string): Rider[] | undefined {
  if (!/\w/.test(words)) return [];
  for (const [pattern, read] of RIDERS) {
    const [whole, found = ''] = pattern.exec(words) ?? [];
    const others = whole === undefined ? undefined : readRiders(words.slice(whole.length));
    if (others) return [read(found), ...others];
  }
  return undefined;
}
