import type { EventOf, SpellChange } from '../../../rules/model/events.js';
import { allOf, counted } from '../../../rules/text.js';
import { spellsInPlay } from '../../../rules/spells/catalog.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { spellLine } from '../spell.js';
import { afterFailedStudy, afterLearning } from '../next-steps.js';
import { bold, joined, md, subtext, type Text } from '../../markdown.js';
import { checkText } from '../style.js';
import { itemNarrators } from './items.js';
import { name, type Narrators, actionTitle } from './narrator.js';
import { controlId } from '../../controls/index.js';

/** The words before and after the spell's name. */
const SPELL_CHANGES: Record<SpellChange, [string, string]> = {
  picked: ['learns', ''],
  power: ['takes', ' as a Spell Power'],
  granted: ['is granted', ', which is always ready to cast'],
  gained: ['gains', ', and memorizes it'],
  learned: ['now knows', ''],
  memorized: ['memorizes', ''],
  unmemorized: ['lets', ' go from memory, but still knows it'],
  forgotten: ['forgets', ''],
  'taken-back': ['gives up', ', and has that pick to spend again'],
  revoked: ['no longer knows', ''],
};

const LOSSES: SpellChange[] = ['forgotten', 'taken-back', 'revoked'];

/** The offer lists this many in full, which is what fits a phone. */
const MOST_DESCRIBED = 8;

/** Several level up in one message, so each gets only a few lines. */
const isPartyLevel = ({ events }: SeenGame): boolean =>
  events.filter(({ type }) => type === 'levelled').length > 1;

const reaches = ({ who, level, mage }: EventOf<'levelled'>): Text =>
  md`⭐ ${name(who)} reaches ${mage ? 'mage level' : 'level'} **${level}**.`;

const levelLines = (event: EventOf<'levelled'>): Text[] => [
  reaches(event),
  ...(event.changes ?? []).map((change) => md`${change.name} ${change.before} → **${change.after}**`),
  ...(event.changes?.length === 0 ? [subtext('No other number changes at this level.')] : []),
];

function offerLines({ spells, passed }: EventOf<'offered'>, game: SeenGame): Text[] {
  if (isPartyLevel(game)) return passed ? [] : [`${counted(spells.length, 'spell')} on offer.`];
  // After one has been taken, the rest were described a message ago.
  if (game.events.some(({ type }) => type === 'spell')) return [subtext(`Still on offer: ${allOf(spells)}.`)];
  if (passed && hasNewOffers(game))
    return [
      subtext(`${counted(spells.length, 'spell')} from earlier levels can also be taken, at any time.`),
    ];
  const offered = new Map(spellsInPlay(game).map((spell) => [spell.name, spell]));
  const described = spells.slice(0, MOST_DESCRIBED).flatMap((each) => offered.get(each) ?? []);
  const more = spells.length - described.length;
  return [
    '',
    passed ? 'On offer from earlier levels, at any time:' : 'On offer now, and lost if not taken:',
    ...described.map((spell) => spellLine(game, spell)),
    ...(more ? [`and ${more} more`] : []),
  ];
}

const hasNewOffers = ({ events }: SeenGame): boolean =>
  events.some((event) => event.type === 'offered' && !event.passed);

export const learningNarrators = {
  spell: {
    lines: ({ who, spell, how }) =>
      md`${name(who)} ${SPELL_CHANGES[how][0]} ${bold(spell)}${SPELL_CHANGES[how][1]}.`,
    hint: ({ how }, game) =>
      game.on('memory') &&
      (how === 'picked' || how === 'power') &&
      'Only a memorized spell can be cast from memory in a fight.',
    buttons: afterLearning,
    recap: ({ who, spell, how }) =>
      how !== 'memorized' &&
      how !== 'unmemorized' && { kind: 'spell', who, spell, isKnown: !LOSSES.includes(how) },
  },
  'not-yet-castable': ({ who, spell, unmet }) =>
    md`To cast ${spell}, ${name(who)} still needs ${allOf(unmet)}.`,
  levelled: {
    lines: levelLines,
    linesInResult: (event, game) =>
      isPartyLevel(game) && event.changes?.length
        ? [reaches(event), subtext(joined(event.changes.map((change) => `${change.name} ${change.after}`)))]
        : levelLines(event),
    recap: ({ who, level, mage }) => ({ kind: 'level', who, name: mage ? 'mage level' : 'level', level }),
  },
  offered: {
    lines: ({ spells, passed }) =>
      md`On offer${passed ? ' from earlier levels' : ''}: ${joined(spells.map(bold), ', ')}.`,
    linesInResult: offerLines,
    buttons: ({ who, passed }, game) =>
      passed && hasNewOffers(game)
        ? []
        : [
            {
              id: controlId(passed ? 'passed' : 'offer', { characterId: who.id }),
              label: isPartyLevel(game) ? `Take a spell: ${who.name}` : 'Take a spell',
              style: 'primary',
            },
            ...(passed
              ? []
              : [
                  {
                    id: controlId('finish', { characterId: who.id }),
                    label: isPartyLevel(game) ? `Finish: ${who.name}` : 'Finish',
                  },
                ]),
          ],
  },
  'offers-lost': ({ who, spells }) => md`${name(who)} lets ${allOf(spells)} go.`,
  'tome-check': {
    lines: ({ who, terms, total, minimum }) => [
      md`📖 ${joined(
        terms.map((term) => `${term.name} (${term.amount})`),
        ' + ',
      )} = **${total}**, and the tome needs ${minimum}.`,
      total >= minimum && md`${name(who)} **passes**.`,
      total < minimum &&
        md`${name(who)} **fails**, and needs ${minimum - total} more Lore or Intelligence. No die is rolled, so trying again cannot help.`,
    ],
    hint: ({ total, minimum }) => total < minimum && 'Levels, gear and some spells raise them.',
    buttons: afterFailedStudy,
    title: actionTitle,
  },
  'scroll-check': {
    lines: ({ who, item, check, difficulty, passed }) => [
      md`🎲 ${checkText(check)}, and must beat ${difficulty}.`,
      passed ? md`${name(who)} **succeeds**.` : md`${name(who)} **fails**, and keeps ${item}.`,
    ],
    title: actionTitle,
  },
  'daily-action': ({ left, of }) => subtext(`Daily actions left: ${left}/${of}`),
  inscribed: ({ who, spell, item }) => md`${name(who)} writes ${bold(spell)} into ${item}.`,
  erased: ({ who, spell, item }) => md`${name(who)} erases ${bold(spell)} from ${item}.`,
  ...itemNarrators,
} satisfies Partial<Narrators>;
