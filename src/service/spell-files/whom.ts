import type { Area } from '../../rules/model/area.js';
import { firstLength } from '../imports/units.js';

// Whom a description says that a spell affects: which kinds it spares, which side, and whether by touch.

export const KIND = String.raw`(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|ooze|plant|undead)`;
export const KINDS = String.raw`(?:an? )?${KIND}s?(?: creatures?)?(?:(?:,|,? (?:or|and|nor)) (?:an? )?${KIND}s?(?: creatures?)?){0,5}`;
export const UNLESS_KIND = new RegExp(
  String.raw`\bunless the (?:target|creature) is (${KINDS}),(?= it must\b)`,
  'i',
);
/** A whole clause, so that "no effect on undead of your level" spares none. */
const SPARED = [
  String.raw`(?:\b(?:this|the) \w+|(?:^|\. )it) (?:has no effect (?:on|against)|(?:does not|doesn['’]t|cannot|can['’]t) affect) (${KINDS})(?=[.;]|$)`,
  String.raw`(?:^|\. ?)(${KINDS}) (?:(?:are|is) (?:immune|unaffected|not affected)|(?:are|is)n['’]t affected)(?: (?:to|by) (?:this|the) spell)?(?=[.;]|, and|$)`,
  UNLESS_KIND.source,
  // It does the opposite to them, which at least is not this.
  String.raw`\bdeals damage to (undead)(?: creatures)? (?:rather than|instead of) (?:cur|heal)ing`,
  String.raw`\b(undead) are powered by negative energy, this spell (?:cures|deals damage to)\b`,
  String.raw`\bif used on an (undead) creature, \w+ acts like\b`,
].map((form) => new RegExp(form, 'gi'));
const LIVING = /\b(?:a|one|each|every|all|any) living (?:creatures?|targets?)\b/i;

const EXCEPT = new RegExp(
  String.raw`\b(?:that (?:is not|are not|isn['’]t|aren['’]t)|other than|\(not) (${KINDS})(?=[.)])`,
  'i',
);
const TARGETED = new RegExp(
  String.raw`(?:^|\. |\b(?:against|choose|target|touch) )(?:an?|one|each|every|all) (${KIND})s?(?: creatures?)? (?:within|in the|of your choice|(?:that )?you can)\b`,
  'i',
);

const CHOSEN =
  /\b(?:each|every|all|any) (?:other )?(?:creature|target)s? (?:of your choice|(?:that )?you choose)\b|\bcreatures of your choice (?:with)?in\b/i;
const OPPONENTS =
  /\b(?:each|every|all|any|to) (?:of )?(?:your )?(?:enem(?:y|ies)|foes?|hostile creatures?)\b/i;
const ALLIES = /\b(?:each|every|all|any|to) (?:of )?(?:your )?(?:all(?:y|ies)|friendly creatures?)\b/i;
const TOUCH =
  /\bmake a melee (?:spell |touch )?attack\b|\b(?:creature|target|one) (?:that )?you touch\b|\byou touch (?:a|one)\b|\byour touch\b/i;

export const asTrait = (kind: string): string =>
  `${kind.charAt(0).toUpperCase()}${kind.slice(1).toLowerCase()}`;

export const traitsIn = (words: string): string[] => [
  ...new Set(words.match(new RegExp(KIND, 'gi'))?.map(asTrait)),
];

/** Whether `findSpared` reads the sentence, or some of it. */
export const isSparing = (sentence: string, how: 'wholly' | 'partly'): boolean =>
  SPARED.some((form) => {
    const rest = sentence.replace(form, '');
    return how === 'wholly' ? !/\w/.test(rest) : rest !== sentence;
  });

/** The traits of those on whom the spell has no effect. `opening` is the text as far as its amount. */
export function findSpared(text: string, opening: string): string[] {
  const lists = SPARED.flatMap((form) => [...text.matchAll(form)].map(([, kinds]) => kinds));
  lists.unshift(EXCEPT.exec(opening)?.[1]);
  if (LIVING.test(opening)) lists.unshift('undead construct');
  return traitsIn(lists.join(' '));
}

/** A caster who may choose harms only opponents, and heals only allies. */
export function findSide(opening: string, kind: 'damage' | 'healing'): Area['reaches'] | undefined {
  const [own, other] = kind === 'damage' ? [OPPONENTS, ALLIES] : [ALLIES, OPPONENTS];
  if (!CHOSEN.test(opening) && (!own.test(opening) || other.test(opening))) return undefined;
  return kind === 'damage' ? 'opponents' : 'allies';
}

/** The one kind of creature that it is cast at. */
export const findTargeted = (opening: string): string | undefined => TARGETED.exec(opening)?.[1];

/** The squares that a touch or a melee attack reaches. */
export function findTouch(opening: string): number | undefined {
  const at = opening.search(TOUCH);
  const reach = /^[^.]*?\b(?:within|reach of) ([^.]*)/.exec(opening.slice(at))?.[1];
  return at < 0 ? undefined : Math.max(1, firstLength(reach ?? '') ?? 1);
}
