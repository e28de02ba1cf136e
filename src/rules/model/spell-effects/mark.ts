import { CONDITIONS } from '../conditions.js';
import { didYouMean, findWord, Unreadable } from '../notation.js';
import { defineEffect, effectShape } from './kind.js';
import { labelSchema, readLabel } from './parts.js';

const label = labelSchema.refine((name) => !findWord(CONDITIONS, name), 'is the name of a condition');

/** A condition of the table's own: the bot shows it and counts it down, and the table gives it its meaning. */
export const mark = defineEffect(effectShape('mark', { label }), {
  example: 'mark Invisible',
  guesses: ['tag', 'label', 'note'],
  read(text) {
    const known = findWord(CONDITIONS, text);
    if (known) throw new Unreadable(`the bot applies ${known} itself${didYouMean(`condition ${known}`)}`);
    return { label: readLabel(text, 'the mark') };
  },
  write: (effect) => effect.label,
  summary: (effect) => `marks as ${effect.label}`,
  hinders: () => false,
  lasts: () => true,
  endsEarly: () => true,
  forecast: 'as-cast',
  apply(impact, effect) {
    impact.leave({ kind: 'marker', label: effect.label });
  },
});
