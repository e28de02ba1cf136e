import type { EventOf, ItemChange, SpellChange } from '../../../rules/model/events.js';
import type { ItemKind } from '../../../rules/model/item.js';
import { allOf, counted } from '../../../rules/text.js';
import { spellsInPlay } from '../../../rules/spells/catalog.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { spellLine } from '../spell.js';
import { afterFailedStudy, afterHandling, afterLearning } from '../next-steps.js';
import { bold, joined, md, subtext, type Text } from '../../markdown.js';
import { checkText } from '../style.js';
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

const ITEM_CHANGES: Record<ItemChange, string> = {
  received: 'receives',
  claimed: 'claims',
  held: 'holds',
  worn: 'puts on',
  stowed: 'stows',
  discarded: 'discards',
  'used-up': 'uses up',
  bound: 'binds',
  added: 'adds',
};

/** The bot names these itself. Any other name may have its own article, or an owner's name. */
const TAKES_THE: ItemKind[] = ['tome', 'scroll', 'talisman'];

/** The offer lists this many in full, which is what fits a phone. */
const MOST_DESCRIBED = 8;

function offerLines({ spells, passed }: EventOf<'offered'>, game: SeenGame): Text[] {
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
  },
  'not-yet-castable': ({ who, spell, unmet }) =>
    md`To cast ${spell}, ${name(who)} still needs ${allOf(unmet)}.`,
  levelled: ({ who, level, mage, changes }) => [
    md`⭐ ${name(who)} reaches ${mage ? 'mage level' : 'level'} **${level}**.`,
    ...(changes ?? []).map((change) => md`${change.name} ${change.before} → **${change.after}**`),
    changes?.length === 0 && subtext('No other number changes at this level.'),
  ],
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
              label: 'Take a spell',
              style: 'primary',
            },
            ...(passed ? [] : [{ id: controlId('finish', { characterId: who.id }), label: 'Finish' }]),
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
  item: {
    lines: ({ who, item, kind, how }) =>
      md`${name(who)} ${ITEM_CHANGES[how]} ${TAKES_THE.includes(kind) ? 'the ' : ''}${bold(item)}.`,
    buttons: afterHandling,
  },
  'item-given': ({ who, to, item }) => md`${name(who)} hands ${bold(item)} to ${name(to)}.`,
  'item-used': ({ who, item, target, left }) => [
    md`${name(who)} uses ${bold(item)}${target ? md` on ${name(target)}` : ''}.`,
    left !== undefined && subtext(left ? `${left} left` : 'That was the last.'),
  ],
  dropped: ({ item }) => md`${bold(item)} waits to be claimed.`,
  withdrawn: ({ item }) => md`${bold(item)} is withdrawn.`,
} satisfies Partial<Narrators>;
