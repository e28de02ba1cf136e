import type { ItemChange, SpellChange } from '../../../rules/model/events.js';
import { allOf } from '../../../rules/text.js';
import { bold, code, joined, md, subtext } from '../../markdown.js';
import { checkText } from '../style.js';
import { name, type Narrators, actionTitle } from './narrator.js';
import { controlId } from '../../controls/index.js';

/** The words before and after the spell's name. */
const SPELL_CHANGES: Record<SpellChange, [string, string]> = {
  picked: ['learns', ' with a Spells Known pick'],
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
  held: 'takes in hand',
  worn: 'puts on',
  stowed: 'stows',
  discarded: 'discards',
  'used-up': 'uses up',
  bound: 'binds',
  added: 'adds',
};

const NEXT_STEPS = {
  tome: '/tome study',
  scroll: '/scroll copy',
  talisman: '/inventory hold',
  spellbook: '/spellbook show',
  item: '/inventory wear',
  plain: '/inventory show',
  potion: '/inventory use',
  weapon: '/inventory hold',
};

export const learningNarrators = {
  spell: {
    lines: ({ who, spell, how }) =>
      md`${name(who)} ${SPELL_CHANGES[how][0]} ${bold(spell)}${SPELL_CHANGES[how][1]}.`,
    hint: ({ how }, game) =>
      game.on('memory') &&
      (how === 'picked' || how === 'power') &&
      md`To have it ready in combat, use ${code('/spell memorize')}.`,
  },
  'not-yet-castable': ({ who, spell, unmet }) =>
    md`To cast ${spell}, ${name(who)} still needs ${allOf(unmet)}.`,
  levelled: ({ who, level, mage, changes }) => [
    md`⭐ ${name(who)} reaches ${mage ? 'mage level' : 'level'} **${level}**.`,
    ...(changes ?? []).map((change) => md`${change.name} ${change.before} → **${change.after}**`),
    changes?.length === 0 && subtext('No other number changes at this level.'),
  ],
  offered: {
    lines: ({ spells, passed }) => [
      md`On offer${passed ? ' from levels passed' : ''}: ${joined(spells.map(bold), ', ')}.`,
      subtext(
        passed
          ? 'These can be taken at any time.'
          : md`A spell not taken is lost. Making room can lose one too, so use ${code('/spellbook write')} first.`,
      ),
    ],
    buttons: ({ who, passed }) => [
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
    lines: ({ who, item, terms, total, minimum }) => [
      md`📖 ${joined(
        terms.map((term) => `${term.name} (${term.amount})`),
        ' + ',
      )} = **${total}** against a minimum of ${minimum}.`,
      total >= minimum
        ? md`${name(who)} **passes**.`
        : md`${name(who)} **fails**, and keeps ${item}. It can still be cast from while in hand.`,
    ],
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
  item: ({ who, item, kind, how }) => [
    md`${name(who)} ${ITEM_CHANGES[how]} ${bold(item)}.`,
    (how === 'claimed' || how === 'received') && subtext(md`Next: ${code(NEXT_STEPS[kind])}`),
  ],
  'item-given': ({ who, to, item }) => md`${name(who)} hands ${bold(item)} to ${name(to)}.`,
  'item-used': ({ who, item, target, left }) => [
    md`${name(who)} uses ${bold(item)}${target ? md` on ${name(target)}` : ''}.`,
    left !== undefined && subtext(left ? `${left} left` : 'That was the last.'),
  ],
  dropped: ({ item }) => md`${bold(item)} waits to be claimed.`,
  withdrawn: ({ item }) => md`${bold(item)} is withdrawn.`,
} satisfies Partial<Narrators>;
