import { readPlan } from '../../src/rules/maps/plan.js';
import { DOOR_STATES, EDGES, FOG_STATES, WALL_KINDS } from '../../src/rules/model/map.js';
import { anyone, type Moves } from './scene.js';

/** A room with a door at D2, in a field as large as the blank grid so that other moves still find their squares. */
export const PLAN = ['...#' + '.'.repeat(22), '...+', '...#', '####', ...Array(46).fill('.')].join('\n');
const PICTURE = `pic${'0'.repeat(32)}`;

export const MAP_MOVES = {
  importMap: ({ percent }) => ({
    fileName: 'Crypt',
    layout: { ...readPlan(PLAN), windows: [[6000, 0, 6000, 1000]] },
    pictureId: PICTURE,
    fog: percent(30),
  }),
  drawMap: ({ percent }) => ({ plan: PLAN, fog: percent(30) }),
  useMap: ({ pick, percent, records }) => ({ name: percent(50) ? 'none' : pick(records.map.peekAll()).id }),
  deleteMap: ({ pick, records }) => ({ name: pick(records.map.peekAll()).id }),
  setFog: ({ pick }) => ({ state: pick(FOG_STATES) }),
  changeWalls: ({ pick, maybe, percent, int }) => ({
    from: `F${int(1, 9)}`,
    to: `F${int(1, 9)}`,
    edge: maybe(50, () => pick(EDGES)),
    remove: percent(30),
    door: percent(20),
    kind: maybe(30, () => pick(WALL_KINDS)),
  }),
  makeWindowsDoors: ({ pick, records }) => ({ mapId: pick(records.map.peekAll()).id }),
  door: ({ pick, maybe }) => ({ square: 'D2', state: maybe(40, () => pick(DOOR_STATES)) }),
  setPortrait: ({ acting, percent }) => acting(anyone, () => ({ pictureId: percent(70) ? PICTURE : null })),
} satisfies Partial<Moves>;
