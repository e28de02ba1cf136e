import type { Area } from '../../rules/model/area.js';
import { DAMAGE_TYPE, DICE } from '../imports/amounts.js';
import { firstLength } from '../imports/units.js';
import { findArea, offersAreas } from './areas.js';
import { readOpeningAmount, type Amount } from './damage-text.js';
import { changesDamage, findJumps, readFurtherRules, type FurtherRules } from './further-rules.js';
import { baseText, countOf, sentencesOf } from './prose.js';
import { readRiders, type Rider } from './riders.js';
import { findSave, isLesserOutcome, type Save } from './saves.js';
import {
  asTrait,
  findSide,
  findSpared,
  findTargeted,
  findTouch,
  isSparing,
  KIND,
  UNLESS_KIND,
} from './whom.js';

// Reads a description that plainly says that the spell deals damage or heals as it is cast. A wrong effect
// is worse than none, so at any sign of a trigger, a delay or a choice it reads nothing.

export interface Described extends Amount, FurtherRules {
  kind: 'damage' | 'healing';
  save?: Save;
  /** The description speaks of some save, whatever it is against. */
  mentionsSave: boolean;
  /** The kinds of creature that it affects, as an `if` has them: `Plant`, or `not Undead or Construct`. */
  trait?: string;
  /** Those in its area whom it affects, if not everyone. */
  side?: Area['reaches'];
  /** How many squares the caster's touch or melee attack reaches. */
  touch?: number;
  rollsToHit: boolean;
  halfOnMiss: boolean;
  /** The caster regains half of what it deals. */
  feedsCaster: boolean;
  /** It affects all who are in some area. */
  isForAll: boolean;
  /** It goes off somewhere else than at the caster. */
  isAimed: boolean;
  /** It names a single target. */
  isForOne: boolean;
  /** The spell's range is the radius of that area. */
  isAllInRange: boolean;
  /** In this notation, without a range. */
  area?: string;
  targets?: number;
  /** What else its own sentence does to those who do not save. Undefined if that says more than can be read. */
  riders?: Rider[];
  sentence: string;
  /** What of that sentence the table must see, if its riders are not applied. */
  remainder: string;
}

/** A spell says what it does before this many characters have passed. */
const OPENING_LENGTH = 800;
const AMOUNT_START = new RegExp(
  String.raw`${DICE}|(?<![\w.,+/-])\d+(?= (?:hit points?|hp|(?:points? of )?(?:${DAMAGE_TYPE} )?damage)\b)`,
  'gi',
);

/** Anywhere before the amount: it comes later, only if something else happens, or in several parts. */
const TRIGGER = new RegExp(
  [
    String.raw`\b(?:next|first|each|every|any) time\b|\bwhenever\b|\b(?:each|every|per|next|following|subsequent) (?:round|turn)`,
    String.raw`\b(?:starts?|ends?|begins?|starting|ending|(?:start|end|beginning) of)(?: each of)? (?:its|their|your|each|that|the (?:\w+ )?\w+['’]s)(?: next)? turns?`,
    String.raw`\b(?:enters?|entering|moves? (?:into|within|through)|pass(?:es|ing)? through|comes? within|touch(?:es|ing) (?:the|it))\b`,
    String.raw`\b(?:rounds?|minutes?|hours?) later\b|\bafter \w+ (?:rounds?|minutes?|hours?)\b|\b(?:during|for) the spell['’]s duration\b|\bwhile the spell (?:lasts|is active)\b`,
    String.raw`\b(?:until the spell ends|for the duration|when the spell ends|as long as|thereafter)\b`,
    String.raw`\b(?:as an?|use (?:your|an?)|take (?:the|an?)) (?:\w+ )?action\b`,
    String.raw`\b(?:trigger\w*|glyphs?|traps?|summoned|initiative|stat(?:istics| block)|obeys|(?:weapon|melee|ranged|natural|unarmed|bite|claw|slam) attacks?|wield\w*)\b`,
    String.raw`\b(?:one of the following|following effects|roll(?:s)? (?:a )?1?d\d+|choose (?:one of|which)|instead of|alternatively|functions? (?:like|as)|depend(?:s|ing) on|table)\b`,
    String.raw`\b(?:two|three|four|five|six|seven|eight|ten|several|more) (?:[\w-]+ ){0,3}?(?:rays|darts|missiles|beams|bolts|orbs|balls|beads|seeds|berries|pebbles|meteors|spheres|cubes|(?<!hit )points)\b`,
    String.raw`\b(?:can|may) (?:hold|carry|hand|give)\b[^.]{0,60}\b(?:throw|hurl)\b`,
    String.raw`\beach (?:dart|ray|missile|beam|bolt)\b`,
  ].join('|'),
  'i',
);
/** What follows happens at once, whatever was said of later turns before it. */
const AS_CAST =
  /\bwhen (?:the \w+ (?:first )?appears|you cast (?:the|this) spell), (?:each|every|all) creature/i;
/** Unless the spell has an area, such a thing is what deals the damage, and later. */
const WEAPON = /\b(?:weapons?|ammunition)\b/i;
/** Several missiles that may all go to one target, whose dice are then added up. */
const VOLLEY =
  /\b(two|three|four|five) (?:\w+ )?(?:darts|rays|missiles|orbs|bullets)\b(?=[^]*\b(?:one (?:creature|target)[^.]{0,20} or (?:at )?several|one or more targets|attack for each (?:dart|ray|missile)|same or (?:different|separate) targets)\b)/i;
/** These have the words of a trigger, and are none. */
const HARMLESS =
  /\b(?:melee|ranged) (?=spell attack|touch)|\bmake a ranged attack\b|\bas long as (?=(?:you can see the target|the target (?:can )?hears? you)\b)|\b(?:that )?you can see\b|\bif the target can \w+ you\b|\bwhen (?:laying|you (?:cast|utter|speak|land)|the \w+ appears)|\b(?:lasts|remains|persists) for the duration|\bfunctions like (?!mass)[\w ]+, except that (?=(?:it|you) cures $)|\b(?:is|lasts|becomes) [^.]{0,40} for the duration(?=\.)|\bfor the duration(?=, [^.]{0,60} difficult terrain\.)|\bwho remain within range\b|\band also (?=regain)|(?<=^\w+ )also (?=cures $)|\b(?:any|a) creature (?=struck)|\b(?:that|who) can (?:see|hear) you\b|\b(?:that|who) fails?\b|\bwhen the spell is cast\b|\bif a (?=(?:creature|target) fails)|\byou can (?:reach|touch|hear)\b|\b(?:melee|ranged) (?=attack roll against)/gi;
/** Who takes the damage, when that is one kind of creature. */
const ONE_KIND = new RegExp(
  String.raw`(?:\bif the \w+ hits )?\b(?:an?|each|every|all|any|the) (?:affected |target(?:ed)? )?(${KIND})s?(?: creatures?)?(?=(?: (?:with)?in [^,]{1,40}| struck[^,]{0,30})? (?:takes?|suffers?) $|, it deals $)`,
  'i',
);
const ANY_KIND = new RegExp(
  String.raw`\b(?:non-?)?${KIND}s?\b(?= creatures?| takes?| (?:or|and) )|\bsubtype\b`,
  'i',
);
const TO_SOME = new RegExp(String.raw`^ to (?:\w+ ){0,2}?(?:${KIND}|good|evil|lawful|chaotic)`, 'i');
/** In the amount's own sentence, before it: it is a bonus, a cost, a condition, or only for some. */
const NOT_PLAIN = new RegExp(
  [
    String.raw`\b(?:extra|additional|increas\w+|reduc\w+|absorb\w*|ignor\w+|(?:more|less) than|at least|temporary|maximum)\b|\bup to $`,
    String.raw`\b(?:only|otherwise|instead|also|would|can|could|may|unless|when|while|anyone|creatures? (?:that|who|with))\b`,
    String.raw`(?:^|, )you\b(?!.*\b(?:creature|target|foe|enem)).*\b(?:taking|and take) $|\bon a (?:miss|successful sav)`,
    // Only some of the creatures, such as "each flying creature".
    String.raw`\b(?:each|every|all|any) (?!other|living|affected|target|chosen|selected|such|hostile|friendly|enemy|allied|nearby|of|the|those)[\w-]+ creatures?\b`,
    String.raw`(?<!\b(?:of|around|from|than|on) )\byou (?:\w+ )?(?:take|suffer|lose)\b|\b(?:undead|evil|good|chaotic|lawful|objects? (?:takes?|made)|structures?|repairs?)\b`,
    String.raw`\bif\b(?! (?:it|they|you|the \w+(?: attack| throw)?|(?:this|your) attack) (?:hits?|fails?)\b| successful| hit)`,
  ].join('|'),
  'i',
);
/** Anywhere: a wall has no area of ours, and the amount of such a spell is only a part of it. */
const OTHER_SHAPE =
  /\b(?:an?|the) (?:[\w-]+ )?wall\b(?! of force| created)|\bhit or miss\b|\bone creature (?:per|for every)\b|\bdivided?\b[^.]{0,30}\b(?:among|between)\b/i;
/** No area of ours is centred on where the caster was. */
const LEFT_BEHIND = /\b(?:space|spot|square|point) (?:that )?you (?:just )?(?:left|leave|vacated?)\b/i;
/** Straight after the amount. */
const REPEATS =
  /^[^.;]{0,60}?\b(?:(?:each|every|per|a) (?:round|turn|minute|hour)|per \w+|for (?:each|every)|each time|whenever|when|(?:that|who) (?:starts?|begins?|ends?|enters?|moves?)|at the (?:start|end|beginning)|if (?!it (?:fails|hits)|you hit|the \w+ (?:fails|hits))|instead|to (?:an?|the) object|or (?:\d|more|fewer|less))/i;
const FOR_ALL =
  /\b(?:each|every|all) (?:\w+ ){0,2}?(?:creatures?|targets?|subjects?|enem(?:y|ies)|all(?:y|ies)|foes?)\b|(?<!two |three )\b(?:any creature|creatures|enemies|everyone|everything|those|anything) (?:and (?:\w+ )?objects )?(?:caught |standing |of your choice )?(?:(?:with)?in|inside)\b|\ba creature (?:caught )?(?:with)?in (?:the|that|this) (?:area|cone|line|sphere|radius|burst)\b/i;
const TO_MANY = /\bthe targets\b|\bto (?:\w+ ){0,2}(?:enemies|foes|allies|creatures)\b/i;
/** Our cones and lines start at the caster. */
const FROM_A_POINT = /\b(?:from|start\w* at) (?:a|that|the) point\b/i;
const AIMED = /\b(?:point|spot|(?<!saving )throw\w*|hurl\w*|toss\w*|within range)\b/i;
const FOR_ONE =
  /\b(?:choose|target|against|at|towards?) (?:one|a|a single) (?:creature|target|foe|enemy)\b|\bto (?:one|a single) (?:creature|target|foe|enemy)\b/i;
/** Straight after the amount, a part of it that could not be read, as in "+ your Strength modifier". */
const UNFINISHED = /^,? ?(?:[+×*]|x |times\b|plus\b|multiplied\b)(?![^.,]{0,20}\b(?:persistent|ongoing)\b)/i;
const PAIR = /\bor (?:choose )?two creatures [^.]{0,40}?\bwithin ([^.]{1,12}) of each other\b/i;
const HALF_ON_MISS =
  /^[^.]*\.\s*On a miss,? [^.]{0,60}\bhalf (?:(?:as much|the|that)\b[^.]{0,20} )?damage|^ on a hit,? or half as much(?: damage)? on a miss/i;
const FEEDS_CASTER =
  /^,? and you regain hit points equal to half (?:of )?the (?:amount of )?(?:\w+ )?damage dealt/i;
const FEEDS_CASTER_AFTER =
  /^You (?:then )?regain (?:a number of )?hit points equal to half (?:of )?the (?:amount of )?(?:\w+ )?damage(?: dealt)?\W*$/i;
/** A second save, where the text has left out the first. */
const SAVES_AGAIN = /^(?:(?!\bsaving\b)[^])*\b(?:another (?:\w+ )?|repeats? (?:the|its) )saving throw/i;
/** Straight after the amount, the words that the save already stands for. */
const OUTCOME = new RegExp(
  [
    String.raw`,? (?:on (?:a )?(?:failed (?:\w+ )?sav(?:e|ing throw)|failure|hit)|if it fails(?: (?:the|its) sav(?:e|ing throw))?)`,
    String.raw`,? (?:or|and) (?:takes? )?half(?: as much| the| that)?(?: damage)? (?:on a success(?:ful (?:one|(?:\w+ )?sav(?:e|ing throw)))?|(?:with|if (?:it|they|its target) makes?) a successful \w+ sav(?:e|ing throw)|if it succeeds(?: on an? \w+ sav(?:e|ing throw))?)`,
    String.raw`,? \(?(?:with an? )?basic \w+ sav(?:e|ing throw)\)?`,
    String.raw`; a successful \w+ sav(?:e|ing throw) (?:halves|negates) the damage$`,
    String.raw`^ to (?:the target|it|(?:each|every|all) (?:creatures?|targets?)(?: (?:with)?in (?:the|its) area)?)(?=$|,)`,
    String.raw`,? or half as much(?: damage)? on a miss| when you cast (?:the|this) spell| unless it (?:makes a successful|succeeds on an?) \w+ sav(?:e|ing throw)$`,
  ].join('|'),
  'gi',
);
/** Before the amount, these words tell a rule from flavour. */
const RULE =
  /\b(?:(?:dis)?advantage|bonus|penalty|terrain|obscured|cover|prone|pushed|pulled|blinded|deafened|dazed|sickened|staggered|shaken|restrained|stunned|frightened|poisoned|paralyzed|grappled|speed|teleports?|automatically|immune|ends? (?:any|all)|must be|if|unless|can['’]t|cannot|several|functions like|or more|different)\b/i;
const ON_FAILURE = /\bfail|\b(?:saving throw|save)\b[^.]* or \b/i;
const AROUND_CASTER =
  /\b(?:(?<!\b(?:point|spot|space|location|target)\b[^.]{0,40})feet of|around|cent(?:er|r)ed on|(?:emanat|originat|radiat)\w+ from) you(?:rself)?\b/i;

/** Three of 1d4+1 are 3d4+3. */
const times = (count: number, dice: string): string =>
  count === 1
    ? dice
    : dice.replace(/(?<![d\d])(\d+|(?=d))/g, (figure) => String(count * Number(figure || 1)));

function kindOf(lead: string, noun: string, rest: string): Described['kind'] | undefined {
  const heals = /\b(?:regains?|restor(?:es?|ing)|heal(?:s|ing)?|cur(?:es?|ing)|recovers?)\b[^.]{0,50}$/i.test(
    lead,
  );
  if (/\b(?:hit points|hp)(?: equal to)? $/i.test(lead) || /hit point|hp|healing/.test(noun))
    return heals && !/^ (?:of|worth)/.test(rest) ? 'healing' : undefined;
  if (!noun.includes('damage') && !/\bdamage equal to $/i.test(lead)) return undefined;
  return /\b(?:heals?|cur(?:es?|ing))(?: \w+){0,3} $/i.test(lead) ? 'healing' : 'damage';
}

/** Unclear if it gives an amount that is not simply dealt or healed as the spell lands. */
export function readDescription(description: string): Described | 'unclear' | undefined {
  const text = baseText(description);
  for (const { index } of text.slice(0, OPENING_LENGTH).matchAll(AMOUNT_START)) {
    const before = text.slice(0, index);
    const lead = before.split(/(?<!\bft)[.!?]\s*(?=[A-Z])|\n/).at(-1) ?? '';
    const amount = readOpeningAmount(text.slice(index));
    const kind = amount && kindOf(lead, amount.noun, amount.rest);
    if (!amount || !kind) continue;
    // Only the first amount can be the spell's own.
    const { rest } = amount;
    const [ending = ''] = rest.split(/(?<!\bft)[.!?](?:\s|$|(?=[A-Z]))|\n/);
    const tail = ending.replace(OUTCOME, '').replace(FEEDS_CASTER, '');
    const [ownClause = ''] = tail.split(/,? (?:and|but),? |; /);
    const jumps = findJumps(text);
    const [volley, missiles = 'one'] = VOLLEY.exec(text) ?? [];
    const recent = before
      .slice(Math.max(0, before.search(AS_CAST)))
      .replace(jumps ? /\b\w+ bolts\b/gi : /^/, '');
    const context = (
      volley ? recent.replace(volley, '').replace(/\beach (?:dart|ray|missile)/gi, '') : recent
    ).replace(HARMLESS, '');
    const area = findArea(`${before}${text.slice(index, text.length - rest.length)}${ending}`, 'last');
    const [whom = '', named] = ONE_KIND.exec(lead) ?? [];
    const trait = named ?? findTargeted(before);
    const plainLead = lead.replace(whom, '').replace(UNLESS_KIND, '').replace(HARMLESS, '');
    const isPlain =
      !ANY_KIND.test(plainLead) &&
      !TO_SOME.test(rest) &&
      !UNFINISHED.test(rest) &&
      !offersAreas(`${before}${ending}`) &&
      !SAVES_AGAIN.test(text) &&
      !LEFT_BEHIND.test(before) &&
      !(volley && /\b(?:additional|more) (?:dart|ray|missile)/i.test(before)) &&
      // Further dice would be for the other kinds.
      !(trait && new RegExp(DICE, 'i').test(rest)) &&
      !TRIGGER.test(context) &&
      (!WEAPON.test(context) || (area !== undefined && FOR_ALL.test(before))) &&
      !(/^(?:cone|line)/.test(area ?? '') && FROM_A_POINT.test(before)) &&
      !NOT_PLAIN.test(plainLead) &&
      !REPEATS.test(ownClause) &&
      !changesDamage(tail) &&
      (jumps !== undefined || !changesDamage(before)) &&
      !OTHER_SHAPE.test(`${before} ${rest.slice(0, 120)}`);
    const further = readFurtherRules(rest.slice(ending.length), isLesserOutcome);
    if (!isPlain || !further) return 'unclear';

    const sentence = `${lead}${text.slice(index, text.length - rest.length)}${ending}`.trim();
    const upToIt = `${before}${sentence.slice(lead.trimStart().length)}`;
    const save = kind === 'damage' ? findSave(before, lead, rest) : undefined;
    if (save === 'unclear') return save;
    const targets = countOf(
      /\b(?:up to|as many as) (\w+) (?:willing |different |living )?(?:creatures|targets|allies|enemies)\b/i.exec(
        upToIt,
      )?.[1] ?? '',
    );
    const pair = firstLength(PAIR.exec(upToIt)?.[1] ?? '');
    const spared = findSpared(text, upToIt).join(' or ');
    if (further.against && (trait ?? (spared || kind === 'healing'))) return 'unclear';
    const dice = times(countOf(missiles) ?? 1, amount.dice);
    // A save that is named only later may be against the riders.
    const isRiderPlain = !tail || (save ? ON_FAILURE.test(sentence) : !/\bsav(?:es?|ing)\b/i.test(rest));
    const feeding = targets ? undefined : further.left.find((each) => FEEDS_CASTER_AFTER.test(each));
    const hasRuleFirst = RULE.test(lead.replace(UNLESS_KIND, '').replace(/\bif\b/gi, ''));
    const earlier = sentencesOf(before.slice(0, before.length - lead.length)).filter(
      (each) => (RULE.test(each) || (targets && findArea(each))) && !isSparing(each, 'wholly'),
    );
    return {
      kind,
      dice: further.explodes ? dice.replace(/d\d+/g, '$&!') : dice,
      type:
        amount.type ?? new RegExp(`(${DAMAGE_TYPE}) damage equal to $`, 'i').exec(lead)?.[1]?.toLowerCase(),
      save,
      mentionsSave: /\bsav(?:es?|ing)\b/i.test(text),
      trait: trait ? asTrait(trait) : spared ? `not ${spared}` : undefined,
      side: findSide(upToIt, kind),
      touch: findTouch(upToIt),
      rollsToHit: /\b(?:spell|touch) attack\b|\bon a hit\b/i.test(upToIt),
      halfOnMiss: HALF_ON_MISS.test(rest),
      feedsCaster: FEEDS_CASTER.test(ending) || feeding !== undefined,
      isForAll:
        !targets &&
        !jumps &&
        (FOR_ALL.test(upToIt) ||
          TO_MANY.test(sentence) ||
          (trait !== undefined && /^(?:each|every|all|any)/i.test(whom))),
      area: area?.startsWith('radius') && AROUND_CASTER.test(upToIt) ? `${area}, range 0` : area,
      isAimed: AIMED.test(upToIt),
      isForOne: FOR_ONE.test(upToIt),
      isAllInRange:
        /\beach creature (?:[^.]{0,40} )?within range\b|\bground within range\. Each creature other than you in that area\b/i.test(
          upToIt,
        ),
      targets,
      against: further.against,
      jumps: pair ? { count: 1, within: pair } : jumps,
      riders: isRiderPlain && !hasRuleFirst ? readRiders(tail) : undefined,
      left: [...earlier, ...further.left.filter((each) => each !== feeding)],
      sentence,
      remainder: hasRuleFirst ? `${sentence}.` : `…${ending.replace(/^,|:$/g, '')}.`,
    };
  }
  return new RegExp(DICE, 'i').test(text) && TRIGGER.test(text.replace(HARMLESS, '')) ? 'unclear' : undefined;
}
