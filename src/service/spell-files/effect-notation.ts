import { quoted, splitOpening, Unreadable } from '../../rules/model/notation.js';
import {
  EFFECT_KINDS,
  EFFECT_RULES,
  spellEffectSchema,
  type SpellEffect,
} from '../../rules/model/spell-effects.js';
import { untilText } from '../../rules/model/effect-kinds.js';
import { anyOf } from '../../rules/text.js';
import { respellings } from './effect-guesses.js';
import { splitDuration } from './misplaced-words.js';
import { splitClauses, withClauses } from './effect-clauses.js';

export const writeEffect = (effect: SpellEffect): string =>
  withClauses([effect.kind, EFFECT_RULES[effect.kind].write(effect)].filter(Boolean).join(' '), effect);

const IF_FORMS =
  '“if” takes failed, saved, missed, “hp below 20”, or a trait with its capital, as in “if not Undead:”';

function readWords(text: string): SpellEffect {
  const { clauses, body } = splitClauses(text);
  const [kind, rest] = splitOpening(EFFECT_KINDS, body) ?? [];
  if (!kind || rest === undefined)
    throw new Unreadable(/^if\b/i.test(body) ? IF_FORMS : `the first word must be ${anyOf(EFFECT_KINDS)}`);
  const rules = EFFECT_RULES[kind];
  const { data: effect, error } = spellEffectSchema.safeParse({ kind, ...rules.read(rest), ...clauses });
  if (!effect) throw new Unreadable(error.issues[0]?.message);
  if (untilText(effect) && !rules.endsEarly?.(effect))
    throw new Unreadable(
      '“until” goes with modify, mark, a condition other than prone, or what acts each round',
    );
  return effect;
}

function attempt(text: string): SpellEffect | Unreadable {
  try {
    return readWords(text);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** The right form that is nearest to a wrong one: the same words mended, or else an example of that kind. */
const nearestForm = (text: string): string | undefined =>
  respellings(text).find((form) =>
    splitEffects(form).every((part) => !(attempt(part) instanceof Unreadable)),
  );

/** Two effects joined by a word, where a semicolon belongs. An `if` is said again for the second. */
function nearestPair(text: string): string | undefined {
  const [, first, second] = /^(.{1,200}?)(?:,| and| then)+ (.{1,200})$/i.exec(text) ?? [];
  if (!first || !second) return undefined;
  const forms = [first, `${/^if [^:]+: */i.exec(first)?.[0] ?? ''}${second}`].map(nearestForm);
  return forms.every(Boolean) ? forms.join('; ') : undefined;
}

export function readEffect(text: string): SpellEffect {
  const { effect: untimed, duration } = splitDuration(text);
  // A mark or a creature would take those words as part of its name.
  if (duration)
    throw new Unreadable(
      `in ${quoted(text)}, ${quoted(duration)} belongs in the spell’s duration (try ${quoted(nearestForm(untimed) ?? untimed)})`,
    );
  const effect = attempt(text);
  if (!(effect instanceof Unreadable)) return effect;
  const form = effect.message.includes('did you mean') ? undefined : (nearestPair(text) ?? nearestForm(text));
  // The list of every kind would bury the one that was meant.
  const problem =
    form && effect.message.startsWith('the first word') ? 'the first word names no effect' : effect.message;
  throw new Unreadable(`in ${quoted(text)}, ${problem}${form ? ` (try “${form}”)` : ''}`);
}

export const splitEffects = (text: string): string[] =>
  text
    .split(/[;\r\n]/)
    .map((effect) => effect.trim())
    .filter((effect) => effect !== '');
