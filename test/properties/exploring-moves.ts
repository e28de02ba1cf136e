import { blankEntry } from '../../src/rules/model/key.js';
import { anyone, type Moves, type Scene } from './scene.js';

/** In and around the room of the random player's map, so that walks meet what is keyed. */
const near = ({ pick, int }: Scene): string => `${pick([...'ABCEF'])}${int(1, 3)}`;

export const EXPLORING_MOVES = {
  explore: ({ pick, maybe, records }) => ({
    saved: maybe(30, () => pick(records.savedEncounter.peekAll()).id),
  }),
  stopExploring: () => ({}),
  moveParty: (scene) => ({ square: near(scene), door: scene.maybe(30, () => 'D2') }),
  walk: (scene) => scene.acting(anyone, () => ({ square: near(scene), door: scene.maybe(30, () => 'D2') })),
  search: ({ acting }) => acting(anyone, () => ({})),
  startFight: () => ({}),
  keySquare: (scene) => ({
    square: near(scene),
    remove: scene.percent(10),
    cells: scene.pick([
      { text: 'A cold draught.', note: 'It comes from the east.' },
      { trap: 'damage 1d6; condition prone' },
      { treasure: '2d6 gold pieces; Rope', difficulty: '5' },
      { 'secret-door': 'south' },
    ]),
  }),
  importKey: () => ({ designs: [{ ...blankEntry({ column: 1, row: 1 }), text: 'Bones.' }] }),
  resetKey: () => ({}),
} satisfies Partial<Moves>;
