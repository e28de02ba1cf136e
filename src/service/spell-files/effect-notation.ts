import { quoted, splitOpening, Unreadable } from '../../rules/model/notation.js';
import {
  EFFECT_KINDS,
  EFFECT_RULES,
  spellEffectSchema,
  type SpellEffect,
} from '../../rules/model/spell-effects.js';
import { ON_CASTER } from '../../rules/model/spell-effects/parts.js';
import { anyOf } from '../../rules/text.js';
import { respellings } from './effect-guesses.js';
import { splitDuration } from './misplaced-words.js';

const IF = /^if\s+(failed|saved|missed)\s*:\s*/i;

export function writeEffect(effect: SpellEffect): string {
  const { kind, when, onCaster } = effect;
  return [when && `if ${when}:`, kind, EFFECT_RULES[kind].write(effect), onCaster && 'on caster']
    .filter(Boolean)
    .join(' ');
}

function readWords(text: string): SpellEffect {
  const [condition = '', when] = IF.exec(text) ?? [];
  const body = text.slice(condition.length);
  const [kind, rest] = splitOpening(EFFECT_KINDS, body.replace(ON_CASTER, '')) ?? [];
  if (!kind || rest === undefined) throw new Unreadable(`the first word must be ${anyOf(EFFECT_KINDS)}`);
  const effect = spellEffectSchema.safeParse({
    kind,
    ...EFFECT_RULES[kind].read(rest),
    ...(when && { when: when.toLowerCase() }),
    ...(ON_CASTER.test(body) && { onCaster: true }),
  });
  if (effect.success) return effect.data;
  throw new Unreadable(effect.error.issues[0]?.message);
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
  const forms = [first, `${IF.exec(first)?.[0] ?? ''}${second}`].map(nearestForm);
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
