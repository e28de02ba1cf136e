import { allOf } from '../../../rules/text.js';
import { md, subtext } from '../../markdown.js';
import { name, type Narrators } from './narrator.js';

/** Turns that the bot plays or passes. */
export const autoNarrators = {
  'auto-turn': {
    lines: ({ who, how }) =>
      ({
        played: md`▶️ Auto plays ${name(who)}’s turn.`,
        finished: [],
        'played-late': md`⏰ Time is up, so Auto plays ${name(who)}’s turn.`,
        'passed-late': md`⏰ Time is up, so ${name(who)}’s turn passes.`,
      })[how],
    offersUndo: () => true,
  },
  'auto-stopped': () => subtext('Auto is stopped.'),
  'npcs-on-auto': ({ members, on }) =>
    `${on ? 'On' : 'Off'} Auto: ${allOf(members.map((member) => member.name))}.`,
} satisfies Partial<Narrators>;
