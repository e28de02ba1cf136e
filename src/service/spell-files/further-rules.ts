import { DAMAGE_TYPE, DICE } from '../imports/amounts.js';
import { firstLength, LENGTH } from '../imports/units.js';
import { readOpeningAmount } from './damage-text.js';
import { countOf, sentencesOf } from './prose.js';
import { isSparing, KIND, KINDS, traitsIn } from './whom.js';

// What a description says besides its first amount. A rule that changes the damage, or who takes it, is read or
// stops the reading. Any other is left for the table.

export interface FurtherRules {
  /** Other dice for some kinds of creature, in place of the first or on top of them. */
  against?: { trait: string; dice: string; isExtra: boolean };
  explodes?: boolean;
  /** The further targets. With `within`, each is that near to the last. */
  jumps?: { count: number; within?: number };
  /** The sentences that are not applied. */
  left: string[];
}

const WHO = String.raw`(?:it|they|(?:the|a|each|that) (?:target|creature|subject))`;
const HALF = String.raw`(?:only )?half(?: (?:as much|of the|the|that|this))?(?: (?:initial )?damage| amount)?(?: only)?`;
const SAVE = String.raw`(?:\w+ )?sav(?:e|ing throw)`;
/** Whole sentences that the save, the miss or the base figure already stand for. */
const SAID = new RegExp(
  `^(?:${[
    String.raw`(?:on a (?:success|miss|successful ${SAVE})|if ${WHO} (?:succeeds|saves|successfully saves)),? (?:${WHO} )?takes? ${HALF}(?:,? and (?:is not|isn['’]t) (?:pushed|knocked prone)(?: or (?:pushed|knocked prone))?)?`,
    String.raw`a successful ${SAVE} (?:halves (?:the|this) damage|reduces (?:the|this) damage (?:by|to) half|negates the damage)`,
    String.raw`(?:${WHO} )?(?:can|may) (?:attempt|make) an? ${SAVE} for ${HALF}`,
    String.raw`(?:this|the) (?:spell['’]s )?damage increases by .*\blevel.*`,
  ].join('|')})\\W*$`,
  'i',
);
/** It comes in a later turn, or with another game's critical roll, so the first amount stands. */
const APART = new RegExp(
  [
    String.raw`\b(?:start|beginning|end) of\b[^.]{0,30}\bturns?\b(?<!until the [^.]{0,40})|\b(?:starts?|begins?|ends?|starting|ending) (?:its|their|your|a|the) turn`,
    String.raw`\b(?:each|every|per|next|following|subsequent|later|another) (?:round|turn|minute|hour)s?\b(?<!until the [^.]{0,40})|\bsubsequent\b`,
    String.raw`\b(?:enters?|entering|moves? (?:into|through)|whenever|(?:each|first|next) time|ongoing|persistent|sustain\w*|critical\w*)\b`,
    String.raw`\b(?:as an?|use (?:your|an?)|take (?:the|an?)) (?:\w+ )?action\b|\b(?:before|until|when) the spell ends\b`,
  ].join('|'),
  'i',
);
const OF_THINGS = /^(?!.*\bcreatures?\b(?<!by a creature)).*\b(?:objects?|structures?|barrier)\b/i;
const CHANGES = new RegExp(
  [
    String.raw`(?:${DICE}|\b(?:takes?|deals?|suffers?) (?:an? (?:extra|additional) )?\d+) (?:(?:additional|extra) )?(?:points? of )?(?:${DAMAGE_TYPE} )?damage`,
    String.raw`\bdamage (?:dice |die )?(?:is|are|becomes?|increases?|changes?|equal)\b[^.]{0,30}(?:${DICE}|doubled|halved|d\d+s\b)`,
    String.raw`\b(?:takes?|deals?|suffers?|regains?|heals?)\b[^.]{0,20}\b(?:double|twice|triple|maximum|extra|additional)\b[^.]{0,25}\b(?:damage|hit points)\b`,
    String.raw`\b(?:leaps?|jumps?|arcs?|bounces?|ricochets?|chains?) (?:\w+ ){0,4}?to (?:\w+ ){0,5}?(?:another|other|new|different|second\w*|additional|more|near\w+|next)\b`,
    String.raw`\b(?:can['’]t|cannot|never) (?:reduce|bring|drop)\b[^.]{0,30}(?:\bhit points (?:below|to)|\b(?:below|to|less than) \d hit point)`,
    String.raw`\broll (?:another|an additional) d\d|\breroll\b[^.]{0,30}\b(?:damage|dice)\b|\bdamage is divided\b`,
    String.raw`\b(?:other|adjacent|each|all) creatures?\b[^.]{0,80}\btakes? (?:the same|half (?:that|this))\b`,
  ].join('|'),
  'i',
);
/** With no save or miss to explain it, some take less than the rest. */
const SPARES = new RegExp(
  String.raw`^(?!.*\b(?:sav(?:es?|ing)|succe\w+|miss(?:es)?)\b)(?:.*\btakes? (?:only )?(?:half|no)\b[^.]{0,20}\bdamage|(?=.*\b(?:${KIND}|creature)s?\b).*(?:\bspell has no effect on|\b(?:immune to|unaffected by|not affected by) (?:this|the) spell\b(?!['’])))`,
  'i',
);
/** Some kinds of creature would take more than the text says, if they had to roll. */
const SURE_SAVE = new RegExp(String.raw`\b${KIND}s?(?: creatures?)? automatically succeeds?\b`, 'i');
const OWN_KIND = new RegExp(
  String.raw`^(?:(?:if the (?:target|creature) is|against) (${KINDS}), (?:${WHO}|the spell)|(${KINDS})(?: in the \w+)?) (?:instead )?(?:takes?|deals) (an (?:extra|additional) )?(?=\d)`,
  'i',
);
const EXPLODES =
  /^(?:if|when|whenever) you roll (?:an? (\d+) on a d\1|the (?:highest|maximum) \w+ on a (?:damage )?die)\b[^.]{0,30}\broll (?:another|an additional|it again)\b/i;
const JUMPS = new RegExp(
  String.raw`\b(?:leaps?|jumps?|arcs?) (?:from (?:that|the) (?:\w+ )?target )?to (?:as many as|up to) (\w+) (?:other|more|additional) (?:targets|creatures)\b[^.]{0,50}?\bwithin (${LENGTH}) of the (\w+)`,
  'i',
);

function readAgainst(sentence: string): FurtherRules['against'] {
  const [opening, ifKinds, kinds, extra] = OWN_KIND.exec(sentence) ?? [];
  const amount = opening === undefined ? undefined : readOpeningAmount(sentence.slice(opening.length));
  if (!amount?.noun.includes('damage') || !/^(?: instead)?\W*$/.test(amount.rest)) return undefined;
  return { trait: traitsIn(ifKinds ?? kinds ?? '').join(' or '), dice: amount.dice, isExtra: Boolean(extra) };
}

/** Our chain goes from each to the next. One that spreads from the first is several targets, which the caster picks. */
export function findJumps(text: string): FurtherRules['jumps'] {
  const [, number = '', length = '', from = ''] = JUMPS.exec(text) ?? [];
  const count = countOf(number);
  if (!count) return undefined;
  return { count, within: /^(?:last|previous)$/i.test(from) ? firstLength(length) : undefined };
}

export const changesDamage = (words: string): boolean =>
  !APART.test(words) &&
  !OF_THINGS.test(words) &&
  (CHANGES.test(words) || SPARES.test(words) || SURE_SAVE.test(words));

/** `after` follows the amount's own sentence. Undefined if it has a rule that this notation cannot say. */
export function readFurtherRules(
  after: string,
  isRead: (sentence: string) => boolean,
): FurtherRules | undefined {
  const rules: FurtherRules = { left: [] };
  let isLater = false;
  for (const sentence of sentencesOf(after)) {
    if (SAID.test(sentence) || isSparing(sentence, 'wholly')) continue;
    const against = rules.against ? undefined : readAgainst(sentence);
    if (against) rules.against = against;
    else if (EXPLODES.test(sentence) && !/\bmaximum number|\bup to\b|\bonce\b/i.test(after))
      rules.explodes = true;
    else {
      const isKnown = isRead(sentence) || isSparing(sentence, 'partly') || JUMPS.test(sentence);
      // "On a failed save, it takes 5d10" goes on about the later turn that the last sentence began.
      const goesOn: boolean =
        isLater && /^(?:on a|if it (?:fails|hits)|it |the (?:creature|target) )/i.test(sentence);
      if (!isKnown && !goesOn && changesDamage(sentence)) return undefined;
      isLater = goesOn || APART.test(sentence);
      rules.left.push(sentence);
    }
  }
  return rules;
}
