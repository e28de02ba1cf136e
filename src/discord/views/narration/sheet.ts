import { allOf, counted, titleCase } from '../../../rules/text.js';
import { joined, md, subtext } from '../../markdown.js';
import { effectText, healthWord, poolBar, rollText, roundsText, COLOURS } from '../style.js';
import { name, seesFigures, type Narrators, actionTitle, inAFight } from './narrator.js';
import type { EventOf } from '../../../rules/model/events.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import type { Button } from '../../card.js';
import { restButton } from '../next-steps.js';
import { POOLS, resistanceName } from '../../../rules/model/stats.js';
import { earlyEndOf, rulesOf, untilText } from '../../../rules/model/effect-kinds.js';
import { copyStem } from '../../../rules/characters/names.js';
import { facetName, isFacet } from '../../../rules/characters/talents.js';
import { stepButton } from '../steps.js';
import { sheetCard } from '../sheet.js';
import { titleText } from '../../../rules/model/title.js';

const AUTO_TURN_MEANINGS: Partial<Record<string, string>> = {
  ask: 'wait for a person',
  'if-late': 'are played by Auto if their deadline runs out',
  always: 'are always played by Auto',
};

const ENDINGS = {
  expired: 'wears off',
  dismissed: 'is dismissed',
  dispelled: 'is dispelled',
  cured: 'is cured',
  cleared: 'is cleared',
  'left-behind': 'ends with their part in the fight',
  unsustained: 'ends, as its caster can no longer keep it up',
  'left-zone': 'ends, as they have left it',
  saved: 'is shaken off',
  damaged: 'is broken by the damage',
  'crowded-out': 'gives way to a newer effect',
};

/** After one character's short rest that left MP wanting. A party's rest is the GM's to lengthen. */
const offerOfLongRest = ({ who }: EventOf<'rested'>, game: SeenGame): Button[] =>
  game.events.filter(({ type }) => type === 'rested').length === 1 ? restButton(game, who) : [];

const isDeath = (substance: EventOf<'effect-began'>['substance']): boolean =>
  substance.kind === 'condition' && substance.condition === 'dead';

const NOT_RESTED = {
  dead: 'is dead and cannot rest',
  fighting: 'cannot rest in combat',
  casting: 'is in the middle of a spell, and can rest once it is over',
};

/** Sheets, pools, effects and mana. */
export const sheetNarrators = {
  character: {
    lines: ({ who, how, occupation }) =>
      ({
        created: md`${name(who)}${occupation === copyStem(who.name) ? '' : `, ${occupation},`} is ready to play.`,
        imported: md`${name(who)}, ${occupation}, is ready to play.`,
        summoned: md`${name(who)} appears.`,
        activated: md`${name(who)} is now their player’s active character.`,
        deleted: md`${name(who)} is gone.`,
      })[how],
    recap: ({ who, how, occupation }) =>
      how === 'summoned'
        ? { kind: 'fighter', who, isSummoned: true }
        : (how === 'created' || how === 'imported') && { kind: 'newcomer', who, occupation },
    card({ who, how }, game) {
      const newcomer = how === 'created' && game.records.character.peek(who.id);
      return newcomer ? { ...sheetCard(game, newcomer), title: titleText(game.title) } : undefined;
    },
  },
  field({ who, field, before, after }) {
    if (field === 'notes') return md`${name(who)}’s notes: ${after}`;
    const turns = field === 'auto-turn' && AUTO_TURN_MEANINGS[after];
    if (turns)
      return [
        md`${name(who)}’s turns ${turns}.`,
        subtext('Details, on the tracker, changes that in a fight.'),
      ];
    if (before === after) return md`${name(who)}’s ${titleCase(field)} is ${after} already.`;
    // The pool's bar follows, with both figures.
    if (POOLS.some((pool) => pool === field)) return md`${name(who)}’s ${titleCase(field)} is set by hand.`;
    if (!isFacet(field)) return md`${name(who)}’s ${titleCase(field)}: ${before} → **${after}**`;
    if (after !== '0') return md`${name(who)} now has the facet **${facetName(field, Number(after))}**.`;
    return md`${name(who)} no longer has the facet ${facetName(field, Number(before))}.`;
  },
  awarded: {
    lines: ({ members, name: number, amount }) =>
      md`🏆 **${amount} ${number}** for ${allOf(members.map((member) => member.name))}.`,
    recap: ({ members, name: number, amount }) =>
      members.map((who) => ({ kind: 'number', who, name: number, amount })),
  },
  renumbered: ({ who, was }) =>
    md`${was} is now called ${name(who)}, as numbers go by the order in which the players meet them.`,
  'still-seated': ({ who }) =>
    md`${who.name} is in this channel’s fight, and goes on acting here until it ends.`,
  'import-adjusted': ({ spells, usesKept, poolsLowered }) => [
    spells.length > 0 && md`This campaign has its own ${allOf(spells)}, which the character now uses.`,
    usesKept !== null && `Only the last ${usesKept} uses of limited spells are remembered.`,
    poolsLowered && 'Pools above their maximum were lowered to it. Only a GM can grant more.',
  ],
  pool: {
    lines({ who, pool, before, after, max }, reader, subject) {
      if (!seesFigures(reader, who))
        return before <= 0 && after <= 0 ? [] : md`${name(who)} is ${healthWord(after, max)}.`;
      if (before === after) return [];
      const falls = pool === 'hp' && after <= 0 && before > 0;
      return [
        md`${poolBar(pool, after, max)} (${subject === who.id ? '' : `${who.name}, `}was ${before})`,
        falls && md`${name(who)} is down.`,
      ];
    },
    offersUndo: inAFight,
    recap: ({ who, pool, before, after }) =>
      pool === 'hp' && before > 0 !== after > 0 && { kind: 'health', who, state: after > 0 ? 'up' : 'down' },
  },
  damage({ who, amount, resisted, from }, reader) {
    if (from === 'overcast')
      return md`⚠️ ${name(who)} overcasts, and takes ${seesFigures(reader, who) ? md`**${amount}** ` : ''}damage.`;
    if (!resisted) return md`${name(who)} takes **${amount}** damage.`;
    const sum = joined(
      resisted.parts.map(
        ({ resistance, percent }) => md`${String(percent).replace('-', '−')}% ${resistanceName(resistance)}`,
      ),
      ' + ',
    );
    return [
      md`${name(who)} takes **${amount}** damage: ${resisted.rolled} ${resisted.percent < 0 ? `and ${-resisted.percent}% more, for a weakness` : `less ${resisted.percent}% resistance`}.`,
      subtext(sum),
    ];
  },
  restored: ({ who, pool, amount }) => md`${name(who)} regains up to **${amount}** ${titleCase(pool)}.`,
  drained: ({ who, pool, amount }) => md`${name(who)} is drained of **${amount}** ${titleCase(pool)}.`,
  'effect-began': {
    lines({ who, name: effect, substance, rounds }) {
      if (isDeath(substance)) return md`💀 ${name(who)} is dead.`;
      const lasting = rounds === null ? '' : ` for ${roundsText(rounds)}`;
      if (substance.kind === 'concentration') return md`${name(who)} concentrates on ${effect}${lasting}.`;
      if (rulesOf(substance).anchor) return md`${effect} lasts${lasting || ' until it is ended'}.`;
      const isState = substance.kind === 'condition' && effect.toLowerCase() === substance.condition;
      const until = untilText(earlyEndOf(substance));
      const early = until && `${lasting && ', or'} ${until}`;
      return isState
        ? md`${name(who)} is ${effect.toLowerCase()}${lasting}${early}.`
        : md`${name(who)} gets ${effectText(effect, substance)}${lasting}.`;
    },
    offersUndo: inAFight,
    recap: ({ who, substance }) => isDeath(substance) && { kind: 'health', who, state: 'dead' },
  },
  'effect-ended': {
    lines({ who, name: effect, substance, why }) {
      if (why === 'stood') return md`${name(who)} is back on their feet.`;
      if (why === 'woke') return md`${name(who)} comes to.`;
      if (isDeath(substance)) return md`${name(who)} lives again.`;
      if (substance.kind === 'concentration') return md`${name(who)} stops concentrating on ${effect}.`;
      if (rulesOf(substance).anchor) return md`${name(who)}’s ${effect} ${ENDINGS[why]}.`;
      return md`${effectText(effect, substance)} on ${name(who)} ${ENDINGS[why]}.`;
    },
    recap: ({ who, substance }) =>
      isDeath(substance) && [
        { kind: 'health', who, state: 'up' },
        { kind: 'moment', text: md`✨ ${name(who)} lived again.` },
      ],
  },
  'effect-acts': ({ who, name: effect }) => md`${effect} works on ${name(who)}.`,
  rested: {
    lines: ({ who, hours, newDay }) =>
      md`🌙 ${name(who)} rests for ${counted(hours, 'hour')}${newDay === null ? '' : `, and begins day ${newDay}`}.`,
    startsParagraph: true,
    colour: () => COLOURS.good,
    hint: (event, game) =>
      offerOfLongRest(event, game).length > 0 &&
      'An hour gives back a tenth of your MP, and a long rest all of it.',
    buttons: offerOfLongRest,
  },
  'not-rested': ({ who, why, reason = '' }) => (why ? md`${who.name} ${NOT_RESTED[why]}.` : reason),
  sacrificed: ({ who, victim }) =>
    md`${name(who)} spends a minute sacrificing ${victim ?? 'a living creature'}.`,
  spent: ({ who, amount, reason }) =>
    md`${name(who)} spends **${amount}** MP${reason === null ? '' : `: ${reason}`}.`,
  siphoned: {
    lines: ({ who, from, roll, amount }, reader) => [
      md`🎲 Siphon ${rollText(roll)}`,
      md`${name(who)} draws ${seesFigures(reader, who) ? md`**${amount}** ` : ''}MP from ${from}.`,
    ],
    title: actionTitle,
  },
  reservoir: {
    lines: ({ name: source, before, after, max }) =>
      md`${poolBar('mp', after, max)} (${source}, was ${before})`,
    title: actionTitle,
  },
  leyline: {
    lines: ({ mp, dice }) =>
      mp
        ? md`A leyline holding **${mp}** MP runs through this channel, and gives ${dice} a draw.`
        : 'This channel has no leyline now.',
    buttons: ({ mp }) => (mp ? [stepButton({ label: 'Siphon it', command: '/siphon leyline' })] : []),
  },
} satisfies Partial<Narrators>;
