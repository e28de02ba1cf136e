import type { Area } from '../../rules/model/area.js';

// Whom a description says that a spell affects: which kinds it spares, which side, and whether by touch.

export const KIND = String.raw`(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|ooze|plant|undead)`;
const KINDS = String.raw`(?:an? )?${KIND}s?(?: creatures?)?(?:(?:,|,? (?:or|and|nor)) (?:an? )?${KIND}s?(?: creatures?)?){0,5}`;
export const UNLESS_KIND = new RegExp(
  String.raw`\bunless the (?:target|creature) is (${KINDS}),(?= it must\b)`,
  'i',
);
/** A whole clause, so that "no effect on undead of your level" spares none. */
const SPARED = [
  String.raw`(?:\b(?:this|the) spell|\. it) (?:has no effect on|(?:does not|doesn['’]t|cannot|can['’]t) affect) (${KINDS})(?=[.;]|$)`,
  String.raw`(?:^|\. ?)(${KINDS}) (?:(?:are|is) (?:immune|unaffected|not affected)|(?:are|is)n['’]t affected)(?: (?:to|by) (?:this|the) spell)?(?=[.;]|, and|$)`,
  UNLESS_KIND.source,
  // It does the opposite to them, which at least is not this.
  String.raw`\bdeals damage to (undead)(?: creatures)? (?:rather than|instead of) (?:cur|heal)ing`,
  String.raw`\bif used on an (undead) creature, \w+ acts like\b`,
].map((form) => new RegExp(form, 'gi'));
const LIVING = /\b(?:a|one|each|every|all|any) living (?:creatures?|targets?)\b/i;

const CHOSEN =
  /\b(?:each|every|all|any) (?:other )?(?:creature|target)s? (?:of your choice|(?:that )?you choose)\b/i;
const OPPONENTS =
  /\b(?:each|every|all|any|to) (?:of )?(?:your )?(?:enem(?:y|ies)|foes?|hostile creatures?)\b/i;
const ALLIES = /\b(?:each|every|all|any|to) (?:of )?(?:your )?(?:all(?:y|ies)|friendly creatures?)\b/i;
const TOUCH =
  /\bmake a melee (?:spell |touch )?attack\b|\b(?:creature|target|one) (?:that )?you touch\b|\byou touch (?:a|one)\b|\byour touch\b/i;

export const asTrait = (kind: string): string =>
  `${kind.charAt(0).toUpperCase()}${kind.slice(1).toLowerCase()}`;

/** The traits of those on whom the spell has no effect. `opening` is the text as far as its amount. */
export function findSpared(text: string, opening: string): string[] {
  const lists = SPARED.flatMap((form) => [...text.matchAll(form)].map(([, kinds]) => kinds));
  if (LIVING.test(opening)) lists.unshift('undead construct');
  return [...new Set(lists.join(' ').match(new RegExp(KIND, 'gi'))?.map(asTrait))];
}

/** A caster who may choose harms only opponents, and heals only allies. */
export function findSide(opening: string, kind: 'damage' | 'healing'): Area['reaches'] | undefined {
  const [own, other] = kind === 'damage' ? [OPPONENTS, ALLIES] : [ALLIES, OPPONENTS];
  if (!CHOSEN.test(opening) && (!own.test(opening) || other.test(opening))) return undefined;
  return kind === 'damage' ? 'opponents' : 'allies';
}

export const isByTouch = (opening: string): boolean => TOUCH.test(opening);
