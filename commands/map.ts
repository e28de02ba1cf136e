import { withDownload } from '../src/discord/attachments.js';
import {
  choice,
  command,
  file,
  flag,
  integer,
  required,
  text,
  type Controls,
  type Family,
  type Suggest,
} from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { mapCard, mapFigures, mapListCard, planForm } from '../src/discord/views/maps.js';
import { refusalCard } from '../src/discord/views/trouble.js';
import { LIMITS } from '../src/rules/limits.js';
import { figuresOf, nameForNewMap } from '../src/rules/map-edits/library.js';
import { DOOR_STATES, EDGES, FOG_STATES, WALL_KINDS } from '../src/rules/model/map.js';
import { Refusal } from '../src/rules/refusal.js';
import { tidyLine } from '../src/rules/text.js';
import { requireGm } from '../src/service/lookup/characters.js';
import { findSavedEncounter } from '../src/service/lookup/creatures.js';
import { NO_MAP } from '../src/service/lookup/maps.js';
import { readMapFile } from '../src/service/map-files/index.js';
import { suggestSavedEncounters } from './bestiary/suggestions.js';
import { as } from './options.js';
import { edited } from './workbench.js';
import { SECRET_DOOR } from '../src/rules/model/key.js';
import { exploringControls } from './exploring.js';
import { keyControls, keySquare } from './map-key.js';
import { keyFileCommands } from './key-files.js';

/** A map's name may give away what lies ahead. */
const suggestMaps: Suggest = ({ game, text: typed }) =>
  suggestById(typed, game.isGm ? game.records.map.peekAll() : [], (each) =>
    mapFigures(figuresOf(game, each)),
  );

const suggestMapsOrNone: Suggest = async (typing) => [
  ...(await suggestMaps(typing)),
  ...(NO_MAP.startsWith(typing.text.toLowerCase())
    ? [{ name: NO_MAP, value: NO_MAP, detail: 'the blank grid' }]
    : []),
];

const newName = text('What to call it', { longest: LIMITS.nameLength });
const fog = flag('Hide what the party has not seen; as this channel had it by default');
const square = (description: string) => required(text(description, { longest: 10 }));

/** Leaves room for the number of a second copy. */
const nameOfFile = (fileName: string): string =>
  Array.from(tidyLine(fileName.replace(/\.[^.]*$/, '').replaceAll('_', ' ')))
    .slice(0, 40)
    .join('') || 'Map';

export const map = {
  name: 'map',
  description: 'Maps with walls, doors and fog of war',
  subcommands: [
    command({
      name: 'import',
      description: 'Make a Universal VTT file or a picture this channel’s map (GM)',
      options: {
        file: required(file('A .dd2vtt, .uvtt or .df2vtt file, or a PNG, JPEG or WebP')),
        name: newName,
        columns: integer('For a picture: how many squares wide it is', 1, LIMITS.mapSide),
        fog,
        encounter: text('A saved encounter that gets the map, in place of this channel', {
          suggest: suggestSavedEncounters,
        }),
      },
      async run(context, { file: attachment, name, columns, fog: withFog, encounter: savedName }) {
        const fileName = nameOfFile(attachment.name);
        const { campaignId, encounter } = await context.read((game) => {
          requireGm(game, 'import maps');
          nameForNewMap(game, name, fileName);
          return {
            campaignId: game.campaignId,
            encounter: savedName && findSavedEncounter(game, savedName).id,
          };
        });
        const { guildId } = context.caller;
        const { layout, picture } = await withDownload(
          { guildId, attachment, command: '/map import', limit: LIMITS.pictureUploadBytes },
          (bytes) => readMapFile(guildId, bytes, columns),
        );
        const pictureId = await context.service.pictures.put(campaignId, picture);
        const outcome = await context.act('importMap', {
          name,
          fileName,
          layout,
          pictureId,
          fog: withFog,
          encounter,
        });
        // The workbench would take the place of the word about windows, and its button.
        return encounter && !layout.windows ? edited(outcome, encounter) : outcome;
      },
    }),
    command({
      name: 'draw',
      description: 'Type a plan of walls and doors, and make it this channel’s map (GM)',
      options: { name: newName, fog },
      run: (context, options) =>
        context.read((game) => {
          requireGm(game, 'draw maps');
          return {
            kind: 'form',
            form: planForm(nameForNewMap(game, options.name, 'Plan'), options.fog),
          } as const;
        }),
    }),
    command({
      name: 'use',
      description: 'Play on one of the saved maps in this channel (GM)',
      options: { name: required(text('Which map, or none', { suggest: suggestMapsOrNone })), fog },
      run: (context, options) => context.act('useMap', options),
    }),
    command({
      name: 'list',
      description: 'List the saved maps (GM)',
      run: (context) =>
        context.read((game) => {
          requireGm(game, 'list the maps');
          return mapListCard(game);
        }),
    }),
    command({
      name: 'delete',
      description: 'Delete a saved map (GM)',
      options: { name: required(text('Which map', { suggest: suggestMaps })) },
      run: (context, options) => context.act('deleteMap', options),
    }),
    command({
      name: 'show',
      description:
        'See the whole map privately: all of it for a GM, and what the party has seen for a player',
      run: (context) => context.read(mapCard),
    }),
    command({
      name: 'fog',
      description: 'Turn fog of war on or off in this channel (GM)',
      options: { state: required(choice('Reset forgets what the party has seen', FOG_STATES)) },
      run: (context, options) => context.act('setFog', options),
    }),
    command({
      name: 'wall',
      description: 'Build or remove a straight wall, a door, a window or a secret door (GM)',
      options: {
        from: square('Its first square, such as C2'),
        to: square('Its last square, such as C9'),
        remove: flag('Remove the walls, doors and windows there instead'),
        edge: choice('Along this edge of the squares, instead of filling them', EDGES),
        kind: choice('A wall by default. A window stops feet and spells, but not sight', [
          ...WALL_KINDS,
          SECRET_DOOR,
        ] as const),
        door: flag('The same as kind:door'),
      },
      run: (context, options) => context.act('changeWalls', options),
    }),
    keySquare,
    ...keyFileCommands(suggestMaps),
    command({
      name: 'door',
      description: 'Open or close a door that you stand beside, or as a GM any door',
      options: {
        square: square('The square nearest the door, such as D4'),
        state: choice('By default it opens if shut and closes if open. Only a GM can lock it', DOOR_STATES),
        as,
      },
      run: (context, options) => context.act('door', options),
    }),
  ],
} satisfies Family;

export const mapControls = {
  ...exploringControls,
  ...keyControls,
  'windows-to-doors': (context, { mapId }) => context.act('makeWindowsDoors', { mapId }),
  async 'map-plan'(context, { fog, encounter }) {
    const { plan = '', name } = context.entered;
    try {
      const outcome = await context.act('drawMap', {
        plan,
        name: name?.trim() || undefined,
        fog,
        encounter,
      });
      return encounter ? edited(outcome, encounter) : outcome;
    } catch (error) {
      if (!(error instanceof Refusal) || !plan.trim()) throw error;
      // Discord has closed the form, so this is the only copy of what was typed.
      return { ...refusalCard(error, context.links), files: [{ name: 'plan.txt', data: plan }] };
    }
  },
} satisfies Controls;
