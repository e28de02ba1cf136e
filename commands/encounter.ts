import {
  choice,
  command,
  flag,
  integer,
  required,
  text,
  type Controls,
  type Family,
} from '../src/discord/command.js';
import { trackerDetailsCard } from '../src/discord/views/tracker.js';
import { findEncounter } from '../src/service/lookup/things.js';
import { as, severalCharacters } from './options.js';
import { editEncounter, workbenchControls } from './workbench.js';
import { SIDES } from '../src/rules/model/encounter.js';
import { suggestSavedEncounters } from './bestiary/suggestions.js';
import { savedEncountersCard } from '../src/discord/views/saved-encounters.js';
import { LIMITS } from '../src/rules/limits.js';
import { RANGES } from '../src/service/actions/args.js';
import { peekStageIn } from '../src/rules/maps/stage.js';
import { EVERYONE, seenBy } from '../src/service/viewer/index.js';

export const encounter = {
  name: 'encounter',
  description: 'Run a fight',
  subcommands: [
    command({
      name: 'start',
      description: 'Start an encounter in this channel (GM)',
      options: {
        party: flag('Seat the whole party at once, as is done by default where its start is marked'),
        saved: text('A saved encounter, whose NPCs and map it starts with', {
          suggest: suggestSavedEncounters,
        }),
      },
      run: (context, { party, saved }) => context.act('startEncounter', { withParty: party, saved }),
    }),
    command({
      name: 'join',
      description: 'Roll initiative and join',
      options: {
        as: severalCharacters('Another of your characters, or any for a GM'),
        side: choice('Which side (GM); players are blue and NPCs red by default', SIDES),
        hidden: flag('Seat an NPC unseen by the players (GM)'),
      },
      run: (context, options) => context.act('join', options),
    }),
    command({
      name: 'leave',
      description: 'Leave the encounter or the map. Leaving a running fight takes a GM',
      options: { as: severalCharacters('Another of your characters, or any for a GM') },
      run: (context, options) => context.act('leave', options),
    }),
    command({
      name: 'next',
      description: 'End your turn, or as a GM anyone’s',
      run: (context) => context.act('nextTurn', {}),
    }),
    command({
      name: 'move',
      description: 'Move to a square on the map, in a fight or between fights',
      options: { square: required(text('A column and a row, such as C7', { longest: 10 })), as },
      run: (context, options) => context.act('move', options),
    }),
    command({
      name: 'side',
      description: 'Put combatants on another side (GM)',
      options: {
        character: required(severalCharacters('Whom')),
        side: required(choice('Which side', SIDES)),
      },
      run: (context, options) => context.act('changeSide', options),
    }),
    command({
      name: 'initiative',
      description: 'Set initiative, or let several share one (GM)',
      options: {
        character: required(severalCharacters('Whose. “Goblin” means every numbered Goblin')),
        value: integer('The number; by default they all take the first one’s', ...RANGES.initiative),
      },
      run: (context, options) => context.act('setInitiative', options),
    }),
    command({
      name: 'show',
      description: 'Bring the tracker, or the map between fights, down to the bottom of the channel',
      run: (context) =>
        context.read((game) => {
          const { id } = peekStageIn(seenBy(EVERYONE, game), game.channelId) ?? findEncounter(game);
          return { kind: 'tracker', encounterId: id } as const;
        }),
    }),
    command({
      name: 'end',
      description: 'End the encounter (GM)',
      run: (context) => context.act('endEncounter', {}),
    }),
    editEncounter,
    command({
      name: 'save',
      description: 'Keep this encounter’s NPCs, squares and map, to start it later (GM)',
      options: { name: required(text('What to call it', { longest: LIMITS.nameLength })) },
      run: (context, options) => context.act('saveEncounter', options),
    }),
    command({
      name: 'list',
      description: 'List the saved encounters (GM)',
      run: (context) => context.read((game) => savedEncountersCard(game, 0)),
    }),
    command({
      name: 'delete',
      description: 'Delete a saved encounter (GM)',
      options: { name: required(text('Which one', { suggest: suggestSavedEncounters })) },
      run: (context, options) => context.act('deleteSavedEncounter', options),
    }),
  ],
} satisfies Family;

export const encounterControls = {
  ...workbenchControls,
  join: (context, { encounterId }) => context.act('join', { encounterId }),
  next: (context, { encounterId, seen }) => context.act('nextTurn', { encounterId, seen }),
  end: (context, { encounterId }) => context.act('endEncounter', { encounterId }),
  async details(context, { encounterId, page }) {
    const card = await context.read((game) =>
      trackerDetailsCard(game, findEncounter(game, encounterId), page ?? 0),
    );
    // Only the private card's own buttons carry a page.
    return page === undefined ? card : { kind: 'replace', card };
  },
  'saved-encounters': async (context, { page }) => ({
    kind: 'replace',
    card: await context.read((game) => savedEncountersCard(game, page)),
  }),
} satisfies Controls;
