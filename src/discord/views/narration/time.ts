import { durationText } from '../../../rules/durations.js';
import { allOf, counted } from '../../../rules/text.js';
import { bold, md, subtext } from '../../markdown.js';
import { name, type Narrators } from './narrator.js';

/** The party, and time passing in the story. */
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
  'time-withheld': ({ who }) => subtext(`${who.name} is in a fight, where turns count the time.`),
} satisfies Partial<Narrators>;
