import { CONDITIONS } from '../../rules/model/conditions.js';
import { findWord } from '../../rules/model/notation.js';
import { traitText, type Clauses } from '../../rules/model/spell-effects/kind.js';
import { ON_CASTER } from '../../rules/model/spell-effects/parts.js';
import { untilText } from '../../rules/model/effect-kinds.js';
import { tidyLine } from '../../rules/text.js';

// The `if …:` before an effect, and the `until …` and `on caster` after it.

const IF = /^if\s+([^:]{1,200}):\s*/i;
const UNTIL = /\suntil\s+(saved|damaged)(?:\s+(?:or|and)\s+(?:until\s+)?(saved|damaged))?(?=$|\s)/gi;
/** Words that tell of the spell's outcome or a pool, and so are a slip and not a trait. */
const NO_TRAIT =
  /^(?:(?:an?|the|it|they|target) )?(?:fail(?:s|ed|ure)?|save[sd]?|succe\w+|pass(?:e[sd])?|miss(?:e[sd])?|hits?|[hm]p)\b/i;

const capitalised = (name: string): string => name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** A trait takes a capital, as the table's own numbers do, which tells it from a stray word. */
const isTrait = (name: string): boolean =>
  /^\P{Ll}/u.test(name) && !NO_TRAIT.test(name) && !findWord(CONDITIONS, name);

function readTest(text: string): Clauses | undefined {
  const when = findWord(['failed', 'saved', 'missed'], text);
  if (when) return { when };
  const [, hp] = /^hp (?:is )?(?:below|under|<) ?(\d{1,9})$/i.exec(text) ?? [];
  if (hp) return { hpBelow: Number(hp) };
  const [, not, names = ''] = /^([Nn]ot )?(\p{L}.*)$/u.exec(text) ?? [];
  const [name = '', ...others] = names.split(' or ');
  // After the first, the capital can be left out.
  const or = others.map(capitalised);
  if (![name, ...or].every(isTrait)) return undefined;
  return { trait: { name, ...(or.length > 0 && { or }), ...(not && { not: true }) } };
}

/** Takes off the clauses that it can read. A second `if` of one kind stays in the body, which then fails. */
export function splitClauses(text: string): { clauses: Clauses; body: string } {
  const clauses: Clauses = {};
  let body = text;
  for (let match; (match = IF.exec(body)); body = body.slice(match[0].length)) {
    const test = readTest(tidyLine(match[1] ?? ''));
    if (!test || Object.keys(test).some((key) => key in clauses)) break;
    Object.assign(clauses, test);
  }
  for (const [words] of body.matchAll(UNTIL)) {
    if (/saved/i.test(words)) clauses.untilSaved = true;
    if (/damaged/i.test(words)) clauses.untilDamaged = true;
  }
  body = body.replace(UNTIL, '');
  if (ON_CASTER.test(body)) clauses.onCaster = true;
  return { clauses, body: body.replace(ON_CASTER, '') };
}

export function withClauses(body: string, clauses: Clauses): string {
  const { when, trait, hpBelow, onCaster } = clauses;
  return [
    when && `if ${when}:`,
    trait && `if ${traitText(trait)}:`,
    hpBelow !== undefined && `if hp below ${hpBelow}:`,
    body,
    untilText(clauses),
    onCaster && 'on caster',
  ]
    .filter(Boolean)
    .join(' ');
}
