import { squareName } from '../../../rules/model/grid.js';
import { counted } from '../../../rules/text.js';
import { controlId } from '../../controls/index.js';
import { bold, code, md, subtext } from '../../markdown.js';
import { mapFigures } from '../maps.js';
import { stepButton } from '../steps.js';
import { name, type Narrators } from './narrator.js';
import { wholeMap } from '../battle-map.js';

const FOG = {
  on: '🌫️ Fog of war is on. The map shows what the party sees, and dims what it has seen.',
  off: 'Fog of war is off. Everyone sees the whole map.',
  reset: '🌫️ The fog closes in. The party sees only what is in sight now.',
};
const WALL_CHANGES = {
  wall: 'A wall is built',
  door: 'A door is hung',
  window: 'A window is set',
  remove: 'Walls, doors and windows are removed',
};

export const mapNarrators = {
  'map-used': {
    lines({ map, fog }) {
      if (!map) return 'This channel is back on the blank grid.';
      return [
        md`🗺️ This channel’s map is ${bold(map.name)}: ${mapFigures(map)}.`,
        subtext(
          fog
            ? 'Fog is on, so players get only what the party has seen.'
            : 'The tracker shows it whole. Fog hides what the party has not seen.',
        ),
      ];
    },
    buttons: ({ map, fog }) =>
      map && !fog ? [stepButton({ label: 'Turn fog on', command: '/map fog state:on' })] : [],
    map: ({ map }, game) => (map ? wholeMap(game) : undefined),
  },
  'windows-read': {
    lines: ({ count }) => [
      `🪟 It has ${counted(count, 'window')}, which sight passes and feet and spells do not.`,
      subtext(md`In a file from Arkenforge these are open doors. To change one: ${code('/map wall kind:')}`),
    ],
    buttons: ({ mapId }) => [{ id: controlId('windows-to-doors', { mapId }), label: 'Make them open doors' }],
  },
  'windows-made-doors': ({ count }) =>
    `🚪 ${counted(count, 'window')} ${count === 1 ? 'is now an open door' : 'are now open doors'}.`,
  'map-deleted': (event) => md`The map ${bold(event.name)} is deleted.`,
  'taken-off-map': ({ who }) => md`${name(who)} needs a square on this map.`,
  fog: ({ state }) => FOG[state],
  fogged: ({ who }) => subtext(md`${who.name} is hidden from the players until the party sees it.`),
  'walls-changed': {
    lines: ({ change, from, to, edge }) =>
      `${WALL_CHANGES[change]} from ${squareName(from)} to ${squareName(to)}${edge ? `, on the ${edge} edge` : ''}.`,
    map: (_event, game) => wholeMap(game),
  },
  door({ who, at, before, after }) {
    const door = `door at ${squareName(at)}`;
    if (who) return md`🚪 ${name(who)} ${after === 'open' ? 'opens' : 'closes'} the ${door}.`;
    if (after === 'locked') return `🔒 The ${door} is locked.`;
    if (after === 'open') return `🚪 The ${door} opens.`;
    return `🚪 The ${door} ${before === 'locked' ? 'is unlocked' : 'closes'}.`;
  },
  portrait: ({ who, removed }) => md`${name(who)} has ${removed ? 'no portrait' : 'a portrait'} now.`,
} satisfies Partial<Narrators>;
