import { nameKey } from '../../text.js';
import { conditionName, CONDITIONS } from '../conditions.js';
import { didYouMean, findWord, nearestWord, quoted, Unreadable } from '../notation.js';
import { defineEffect, effectShape } from './kind.js';
import { labelSchema, readLabel } from './parts.js';

/** A mark's name in small letters that is nearly a condition's is taken for a slip. */
const slipFor = (name: string): string | undefined =>
  /^\p{Ll}/u.test(name) && !findWord(CONDITIONS, name) ? nearestWord(CONDITIONS, name) : undefined;

/** One of the conditions, or the name of a mark. */
const condition = labelSchema
  .overwrite((name) => findWord(CONDITIONS, name) ?? name)
  .refine((name) => !slipFor(name), 'is not a condition');

export const cure = defineEffect(effectShape('cure', { condition }), {
  example: 'cure slowed',
  guesses: ['remove', 'end', 'cleanse', 'unmark'],
  read(text) {
    const meant = slipFor(text);
    if (meant) throw new Unreadable(`${quoted(text)} is not a condition${didYouMean(`cure ${meant}`)}`);
    return {
      condition: findWord(CONDITIONS, text) ?? readLabel(text, 'a condition or a mark'),
    };
  },
  write: (effect) => effect.condition,
  summary(effect) {
    const known = findWord(CONDITIONS, effect.condition);
    return known === 'dead' ? 'revives the dead' : `ends ${known ? conditionName(known) : effect.condition}`;
  },
  hinders: () => false,
  lasts: () => false,
  reachesDead: (effect) => effect.condition === 'dead',
  forecast: 'as-cast',
  apply(impact, effect) {
    const known = findWord(CONDITIONS, effect.condition);
    const ended = known
      ? impact.cure(known)
      : impact.end(
          ({ name, substance }) =>
            substance.kind === 'marker' && nameKey(substance.label ?? name) === nameKey(effect.condition),
          'cured',
        );
    if (!ended) impact.idle();
  },
});
