import { counted, titleCase } from '../../../rules/text.js';
import { code, joined, md, subtext } from '../../markdown.js';
import { effectText, healthWord, poolBar, rollText, roundsText } from '../style.js';
import { name, seesFigures, type Narrators } from './narrator.js';
import { resistanceName } from '../../../rules/model/stats.js';
import { rulesOf } from '../../../rules/model/substances.js';
import { copyStem } from '../../../rules/sheet/names.js';

const ENDINGS = {
  expired: 'wears off',
  dismissed: 'is dismissed',
  dispelled: 'is dispelled',
  cured: 'is cured',
  cleared: 'is cleared',
  'left-behind': 'ends with their part in the fight',
  unsustained: 'ends, as its caster can no longer keep it up',
  'crowded-out': 'gives way to a newer effect',
};

/** Sheets, pools, effects and mana. */
export const sheetNarrators = {
  character: ({ who, how, occupation }) =>
    ({
      created: md`${name(who)}${occupation === copyStem(who.name) ? '' : `, ${occupation},`} is ready to play.`,
      imported: md`${name(who)}, ${occupation}, is ready to play.`,
      summoned: md`${name(who)} appears.`,
      activated: md`${name(who)} is now their player’s active character.`,
      deleted: md`${name(who)} is gone.`,
    })[how],
  field: ({ who, field, before, after }) =>
    field === 'notes'
      ? md`${name(who)}’s notes: ${after}`
      : md`${name(who)}’s ${titleCase(field)}: ${before} → **${after}**`,
  pool({ who, pool, before, after, max }, reader, subject) {
    if (!seesFigures(reader, who)) return md`${name(who)} is ${healthWord(after, max)}.`;
    const falls = pool === 'hp' && after <= 0 && before > 0;
    return [
      md`${poolBar(pool, after, max)} (${subject === who.id ? '' : `${who.name}, `}was ${before})`,
      falls && md`${name(who)} is down.`,
    ];
  },
  damage({ who, amount, resisted, from }, reader) {
    if (from === 'overcast')
      return md`⚠️ ${name(who)} overcasts, and takes ${seesFigures(reader, who) ? md`**${amount}** ` : ''}damage.`;
    if (!resisted) return md`${name(who)} takes **${amount}** damage.`;
    const sum = joined(
      resisted.parts.map(({ resistance, percent }) => md`${percent}% ${resistanceName(resistance)}`),
      ' + ',
    );
    return [
      md`${name(who)} takes **${amount}** damage: ${resisted.rolled} less ${resisted.percent}% resistance.`,
      subtext(sum),
    ];
  },
  restored: ({ who, pool, amount }) => md`${name(who)} regains up to **${amount}** ${titleCase(pool)}.`,
  drained: ({ who, pool, amount }) => md`${name(who)} is drained of **${amount}** ${titleCase(pool)}.`,
  'effect-began'({ who, name: effect, substance, rounds }) {
    if (substance.kind === 'condition' && substance.condition === 'dead') return md`💀 ${name(who)} is dead.`;
    const lasting = rounds === null ? '' : ` for ${roundsText(rounds)}`;
    if (substance.kind === 'concentration') return md`${name(who)} concentrates on ${effect}${lasting}.`;
    if (rulesOf(substance).anchor) return md`${effect} lasts${lasting || ' until it is ended'}.`;
    const isState = substance.kind === 'condition' && effect.toLowerCase() === substance.condition;
    return isState
      ? md`${name(who)} is ${effect.toLowerCase()}${lasting}.`
      : md`${name(who)} gets ${effectText(effect, substance)}${lasting}.`;
  },
  'effect-ended'({ who, name: effect, substance, why }) {
    if (why === 'stood') return md`${name(who)} is back on their feet.`;
    if (why === 'woke') return md`${name(who)} comes to.`;
    if (substance.kind === 'condition' && substance.condition === 'dead')
      return md`${name(who)} lives again.`;
    if (substance.kind === 'concentration') return md`${name(who)} stops concentrating on ${effect}.`;
    if (rulesOf(substance).anchor) return md`${name(who)}’s ${effect} ${ENDINGS[why]}.`;
    return md`${effectText(effect, substance)} on ${name(who)} ${ENDINGS[why]}.`;
  },
  'effect-acts': ({ who, name: effect }) => md`${effect} works on ${name(who)}.`,
  rested: ({ who, hours, newDay }) =>
    md`🌙 ${name(who)} rests for ${counted(hours, 'hour')}${newDay === null ? '' : `, and begins day ${newDay}`}.`,
  'not-rested': ({ reason }) => reason,
  sacrificed: ({ who, victim }) =>
    md`${name(who)} spends a minute sacrificing ${victim ?? 'a living creature'}.`,
  spent: ({ who, amount, reason }) =>
    md`${name(who)} spends **${amount}** MP${reason === null ? '' : `: ${reason}`}.`,
  siphoned: ({ who, from, roll, amount }, reader) => [
    md`🎲 Siphon ${rollText(roll)}`,
    md`${name(who)} draws ${seesFigures(reader, who) ? md`**${amount}** ` : ''}MP from ${from}.`,
  ],
  reservoir: ({ name: source, before, after, max }) =>
    md`${poolBar('mp', after, max)} (${source}, was ${before})`,
  leyline: ({ mp, dice }) =>
    mp
      ? [
          md`A leyline holding **${mp}** MP runs through this channel, and gives ${dice} a draw.`,
          subtext(md`Tap it with ${code('/siphon leyline')}`),
        ]
      : 'This channel has no leyline now.',
} satisfies Partial<Narrators>;
