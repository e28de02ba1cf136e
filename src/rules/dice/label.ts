import { DiceRefusal } from './refusal.js';

const STARTS_AS_WORDS = /^(?:\p{L}|\p{Extended_Pictographic}|\d+(?:st|nd|rd|th)\b)/iu;
const STARTS_AS_NOTATION = /^(?:[psld]|x ?\d+|k[hl]\d*|d[hl]\d*|[kd]\d+)(?:$|[ )!+*×/])/i;
const HOLDS_DICE = /\b\d*d[\d%]|\b\d+df\b|\b(?:adv|dis)(?:$| )/i;
const HOLDS_ARITHMETIC = /(?:[+*×]| [-−–/÷]) ?(?:[\d(]|[psl](?:$| ))/i;

/** What other rollers put before a number to keep, reroll, explode, clamp or count dice. */
const CODES =
  'adv|dis|[bdefikrtx]|k[hlm]|d[hlfs]|i[er]|i?rg|r[aor]|tl|c[sf]|m[ias]|min|max|xo|uo|ex|sw|dn|wwc|aliens?';
/** What they write with no number, often to name a whole game's way of rolling. */
const FLAGS = 'irg|cpr|gbs|hs[nkh]|wng|mnm|fitd|bnw|cod|wod|sil|k[hlm]|d[hl]|ie|ir|ul|nr|cs|cf|uo|xo';
/** Two letters after dice are a code unless they are one of these. */
const SHORT_WORDS =
  'a[cmnopst]|b[ey]|d[cmo]|[cghmpsx]p|ft|g[mo]|he|hd|i[fnst]|lv|m[ey]|no|o[afhnr]|pc|so|to|up|vs|we';

const word = (pattern: string, flags = 'iu'): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\p{N}'’-])(?:${pattern})(?![\p{L}\p{N}'’-])`, flags);

const RANK = 'highest|lowest|higher|lower|best|worst|middle';

/** Each finds something that asks for a different roll. Straight after the dice, less is needed to suspect one. */
const INSTRUCTIONS = [
  // One letter, unless it starts a sentence or a shorthand such as "w/ shield".
  word(String.raw`^(?!(?:a|i) \p{L}{3}|w/)[a-z]`),
  word(`^(?!(?:${SHORT_WORDS})\\b)[a-z]{2}`, 'u'),
  word(`^(?:${FLAGS})`),
  // Letters run into digits, unless they make a figure such as DC15 or a name such as Orc2.
  word(String.raw`^(?![A-Z][a-z]{2,}\d+\b|(?:[ad]c|[AD]C|[Ll]vl?|level)\d+\b)[A-Za-z]+\d[A-Za-z\d]*`, 'u'),
  word(String.raw`(?:(?:${CODES})\d+)+`),
  word(String.raw`[a-z]*[<>=]+ ?\d+`),
  word(String.raw`^(?:min|max|minimum|maximum|target|plus|minus|times|divided by|repeat) \d+`),
  word(`^(?:the )?(?:${RANK})(?: of)?(?: \\d+|$)`),
  word(String.raw`(?:keep|drop|discard|take)(?:ing|ping)? (?:the )?(?:\d+ )?(?:${RANK}|high$|low$)`),
  word(String.raw`^(?:keep|drop) (?:\d+|one|two|three)`),
  word(String.raw`re-?roll(?:ing)? (?:all |any |on )?(?:\d+s?|ones|twos|below|under|${RANK})`),
  word(String.raw`explod(?:e|es|ing)(?=$| (?:on|dice|\d|sixes|tens))`),
  word(
    String.raw`^(?:twice|doubled|halved|max(?:imi[sz]ed)?|even|odd|unique|sort(?:ed)?)$|count(?:ing)? successes`,
  ),
];

const ADVANTAGE = word('(dis)?adv(?:antage)?');

/**
 * Trailing words are a label unless they look like more of the roll, which would then go unrolled.
 * `kept` is the end that the roll already keeps, which a label may describe as advantage or disadvantage.
 */
export function readTrailingLabel(rest: string, kept: 'kh' | 'kl' | undefined): string {
  const label = rest.trim();
  const words = label.replace(/^[(["'“‘]+|[)\]"'”’]+$/g, '');
  if (label.startsWith('!')) throw new DiceRefusal(`“${label}” does not fit (a label starts with #, not !)`);
  if (!rest.startsWith(' ') || !STARTS_AS_WORDS.test(words) || STARTS_AS_NOTATION.test(words)) {
    throw new DiceRefusal(`“${label}” does not fit after the rest (a sign such as + may be missing)`);
  }
  if (HOLDS_DICE.test(words) || HOLDS_ARITHMETIC.test(words)) {
    throw new DiceRefusal(`“${label}” mixes words with dice or sums (put the words last, after a #)`);
  }
  const instruction = INSTRUCTIONS.map((pattern) => pattern.exec(words)?.[0]).find(Boolean);
  if (instruction) {
    throw new DiceRefusal(`“${instruction}” is not notation here (if it is a label, put # before it)`);
  }
  const advantage = ADVANTAGE.exec(words);
  if (advantage && kept !== (advantage[1] ? 'kl' : 'kh')) {
    throw new DiceRefusal(
      `“${advantage[0]}” works straight after a roll of one die, as in 1d20+5 ${advantage[0]} stealth (if it is a label, put # before it)`,
    );
  }
  return label;
}
