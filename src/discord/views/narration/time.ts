import { durationText } from '../../../rules/durations.js';
import { allOf, counted } from '../../../rules/text.js';
import { bold, countdown, md, subtext } from '../../markdown.js';
import { name, type Narrators } from './narrator.js';
import { autoButton, buttonsOfTurn } from '../turn-buttons.js';
import { encounterIn } from '../../../rules/scene/encounter.js';
import { statName } from '../../../rules/model/stats.js';
import { controlId } from '../../controls/index.js';
import { lendButton } from '../loans.js';
import { nextTurnButton } from '../tracker.js';
import { turnIdOf } from '../../../service/lookup/turns.js';

/** The party, story time and reminders. */
export const timeNarrators = {
  party: ({ who, how }) =>
    ({
      added: md`${name(who)} joins the party.`,
      removed: [
        md`${name(who)} leaves the party.`,
        who.ownerId !== null && subtext('Playing here rejoins it.'),
      ],
      rejoined: subtext(`${who.name} is back in the party.`),
    })[how],
  'not-seated': ({ who, why }) =>
    subtext(`${who.name} is ${why === 'dead' ? 'dead' : 'fighting in another channel'}, and does not join.`),
  'time-passed': ({ seconds, days, members }) => [
    md`⏳ Time passes for ${allOf(members.map((member) => member.name))}: ${bold(durationText(seconds))}.`,
    days > 0 && subtext(`Daily and weekly limits move on by ${counted(days, 'day')}.`),
  ],
  reminder: {
    lines({ matter, spell, deadline, check, awaited }) {
      const people = allOf([...new Set(awaited.map((who) => who?.name ?? 'the GM'))]);
      if (matter === 'turn') return md`⏰ It is still ${bold(people)}’s turn.`;
      if (check)
        return md`⏰ The ${bold(`${statName(check.stat)} check`)} is still waiting for ${people} to roll.`;
      const ends = deadline !== null && countdown(deadline);
      return matter === 'window'
        ? [
            md`⏰ ${bold(spell ?? '')} is still waiting for ${people} to counter or pass.`,
            ends && md`It lands ${ends}.`,
          ]
        : [
            md`⏰ A choice about ${bold(spell ?? '')} is still waiting for ${people}.`,
            ends && md`It takes its default ${ends}.`,
          ];
    },
    // By now the turn's or the check's own message has often scrolled away.
    buttons({ matter, check }, game) {
      if (check)
        return [{ id: controlId('check-roll', { checkId: check.id }), label: 'Roll', style: 'primary' }];
      return matter === 'turn' ? buttonsOfTurn(game) : [];
    },
  },
  overdue: {
    lines: ({ who }) => md`⏰ ${name(who)}’s turn is still waiting, though their player has been reminded.`,
    buttons({ who }, game) {
      const [encounter, character] = [encounterIn(game, game.channelId), game.records.character.peek(who.id)];
      if (!character || encounter?.turnId !== who.id) return [];
      return [
        { ...nextTurnButton(encounter), label: 'Pass the turn' },
        autoButton(turnIdOf(encounter)),
        ...lendButton(game, character),
      ];
    },
  },
  'time-withheld': ({ who }) => subtext(`${who.name} is in a fight, where turns count the time.`),
} satisfies Partial<Narrators>;
