import { CONDITIONS } from '../../rules/model/conditions.js';
import { findWord, nearestWord, splitOpening } from '../../rules/model/notation.js';
import { EFFECT_KINDS, EFFECT_RULES } from '../../rules/model/spell-effects.js';
import { STATS } from '../../rules/model/stats.js';
import { tidyLine } from '../../rules/text.js';
import { inOwnUnits } from './misplaced-words.js';

// What people write when they guess at the notation. Nothing here is ever read as meant: it only words a hint.

/** No effect is this long, and the patterns below are slow on long text. */
const LONGEST = 200;

const SELF = /\s*\b(?:(?:on|to) )?(?:the )?(?:self|myself|yourself|me|caster)\b/i;
const SAVE_FOR_HALF = /\bsaves?\b.*\b(?:half|halves)\b|\bhalf\b.*\bsave[sd]?\b/i;
const OUTCOME =
  /^(?:(?:if|on|when) (?:a |the |it |they |save )*(fail|sav|succe|pass|miss)\w*(?: save)?[:,]?|(fail|miss|succe)\w*:) */i;
const DICE = /\d*d\d+(?:[+-]\w+)*/i;

const LOWER_TRAIT = /(?<=^if (?:not )?)(?!not |failed|saved|missed)\p{Ll}(?=\p{L}+:)/u;
const REWORDINGS = [
  [/,? (?:\(?save ends\)?|until (?:it |they |a )?saves?)$/i, ' until saved'],
  [/ until (?:hurt|hit|woken|(?:it |they )?takes? damage)$/i, ' until damaged'],
  [/^if (?:below|under) (\d+) ?hp:?/i, 'if hp below $1:'],
  [/^(?:silence|mute)$/i, 'condition silenced'],
  [/^sleep$/i, 'condition unconscious until damaged'],
] as const;

function outcomeOf(stem: string): string {
  if (/fail/i.test(stem)) return 'failed';
  return /miss/i.test(stem) ? 'missed' : 'saved';
}

/** The text with a first word that names a kind of effect, in each way that it might have been meant. */
function withKind(text: string): string[] {
  if (splitOpening(EFFECT_KINDS, text)) return [text, text.replace(/^condition\b/i, 'mark')];
  const [first = '', ...others] = text.split(' ');
  const slip = nearestWord(EFFECT_KINDS, first);
  const guessed = EFFECT_KINDS.flatMap((kind) => {
    const rest = splitOpening(EFFECT_RULES[kind].guesses, text)?.[1];
    return rest === undefined ? [] : [`${kind} ${rest}`];
  });
  const [, stat, save] = /^(.+?) save (.*)$/i.exec(text) ?? [];
  const [, amount, what] = /^([+-]\S+) (?:to )?(.+)$/.exec(text) ?? [];
  return [
    ...guessed,
    findWord(CONDITIONS, text) && `condition ${text}`,
    stat && `save ${stat} ${save ?? ''}`,
    splitOpening(STATS, text) && `modify ${text}`,
    amount && `modify ${what ?? ''} ${amount}`,
    /^\d*d\d|^\d+ .*damage$/i.test(text) && `${/heal/i.test(text) ? 'heal' : 'damage'} ${text}`,
    /\bprone\b|^knock(?:s|ed)? ?down/i.test(text) && 'condition prone',
    /^(?:stun|paraly[sz])/i.test(text) && 'condition helpless',
    /^(?:revive|resurrect)/i.test(text) && 'cure dead',
    slip && [slip, ...others].join(' '),
  ].filter((each) => typeof each === 'string' && each !== '') as string[];
}

/** Ways in which a wrong effect might have been meant, the likeliest first. They need not be right. */
export function respellings(typed: string): string[] {
  const text = inOwnUnits(tidyLine(typed.slice(0, LONGEST)));
  if (SAVE_FOR_HALF.test(text) && !/half if saved/i.test(text)) {
    const damage = `damage ${DICE.exec(text)?.[0] ?? '8d6'} half if saved`;
    return [`${EFFECT_RULES.save.example}; ${damage}`];
  }
  const reworded = REWORDINGS.reduce((form, [wrong, right]) => form.replace(wrong, right), text);
  const capitalised = reworded.replace(LOWER_TRAIT, (letter) => letter.toUpperCase());
  const [opening = '', stem, bareStem] = OUTCOME.exec(text) ?? [];
  const before = opening ? `if ${outcomeOf(stem ?? bareStem ?? '')}: ` : '';
  const after = SELF.test(text) ? ' on caster' : '';
  const bodies = withKind(text.slice(opening.length).replace(SELF, '').trim()).map((body) => body.trim());
  const [kind] = splitOpening(EFFECT_KINDS, bodies[0] ?? '') ?? [];
  const trimmed = bodies.flatMap((body) => [body, body.replace(/(?<=\d|\b[PSLX])(?: \p{L}+)+$/u, '')]);
  const forms = [...trimmed, ...(kind ? [EFFECT_RULES[kind].example] : [])];
  return [...(capitalised === text ? [] : [capitalised]), ...forms.map((body) => `${before}${body}${after}`)];
}
