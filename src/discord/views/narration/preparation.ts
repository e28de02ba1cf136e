import { hasFog } from '../../../rules/maps/board.js';
import { playersPlayIn } from '../../../rules/played-channels.js';
import { counted } from '../../../rules/text.js';
import { controlId } from '../../controls/index.js';
import { bold, joined, md, subtext } from '../../markdown.js';
import type { Narrators } from './narrator.js';
import { sheetFormButtons } from '../sheet-forms.js';
import { UNSEEN_STAY_HIDDEN } from '../../../rules/map-edits/library.js';

const MOST_NAMED = 20;
const BESTIARY_CHANGES = {
  created: 'Added to the bestiary',
  updated: 'Changed in the bestiary',
  deleted: 'Deleted from the bestiary',
  restored: 'Back to the starter creature',
};

export const preparationNarrators = {
  'map-missing': ({ fog }) => [
    'Its map has been deleted, so it starts on the blank grid.',
    fog && UNSEEN_STAY_HIDDEN,
  ],
  bestiary({ how, names }) {
    if (!names.length) return 'The bestiary is as it was.';
    const more = names.length > MOST_NAMED && `${names.length - MOST_NAMED} more`;
    return md`${BESTIARY_CHANGES[how]}: ${joined([...names.slice(0, MOST_NAMED).map(bold), more], ', ')}.`;
  },
  'sheet-edited': {
    lines: ({ who }) => subtext(md`${who.name}’s sheet is saved.`),
    buttons: ({ who }) => sheetFormButtons('character', who.id),
  },
  'saved-encounter': {
    lines: ({ how, name, npcs }) =>
      ({
        saved: md`${bold(name)} is saved, with ${counted(npcs, 'NPC')}.`,
        edited: md`${bold(name)} is changed, and has ${counted(npcs, 'NPC')}.`,
        started: md`${bold(name)} begins.`,
        deleted: md`The saved encounter ${bold(name)} is deleted.`,
      })[how],
    hint: ({ how }, game) =>
      how === 'started' &&
      hasFog(game, game.channelId) &&
      !playersPlayIn(game, game.channelId) &&
      'The fog lifts around the party once a player plays in this channel.',
    buttons: ({ id }) => (id ? [{ id: controlId('bench', { id }), label: 'Open the workbench' }] : []),
  },
} satisfies Partial<Narrators>;
