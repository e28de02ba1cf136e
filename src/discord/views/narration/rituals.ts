import { bold, md } from '../../markdown.js';
import { name, type Narrators } from './narrator.js';

export const ritualNarrators = {
  'ritual-begun': ({ who, spell, cost }) =>
    md`🕯️ ${name(who)} begins ${bold(spell)}, a ritual of ${cost} MP.`,
  'ritual-share': ({ who, spell, mp, needed }) =>
    md`${name(who)} puts **${mp}** MP into ${spell}${needed ? `, which needs ${needed} more` : ''}.`,
  'ritual-refund': ({ who, spell, mp }) => md`${name(who)} gets **${mp}** MP back from ${spell}.`,
  'ritual-ended': ({ spell, how }) =>
    md`🕯️ ${bold(spell)} is ${how === 'complete' ? 'paid for' : 'called off'}.`,
} satisfies Partial<Narrators>;
