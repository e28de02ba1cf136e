import { isNpc } from '../../src/rules/model/character.js';
import { anyone, type Moves } from './scene.js';

type Scene = Parameters<Moves['saveEncounter']>[0];

const anySquare = ({ pick, int }: Scene) => `${pick(['A', 'B', 'C', 'E', 'F'])}${int(1, 5)}`;
const anySaved = ({ pick, records }: Scene) => ({ encounter: pick(records.savedEncounter.peekAll()).id });

function anySavedNpc({ pick, prefer, records }: Scene) {
  const { id, npcs } = prefer(records.savedEncounter.peekAll(), (saved) => saved.npcs.length);
  return { encounter: id, npc: pick(npcs).characterId };
}

export const PREPARATION_MOVES = {
  saveCreature: ({ someone, maybe }) => ({ character: someone(isNpc).id, name: maybe(50, () => 'Goblin') }),
  importCreatures: ({ pick, state }) => ({
    creatures: [{ ...pick(state.content.creatures), name: pick(['Beast', 'Wolf']) }],
  }),
  editCreature: ({ maybe, pick, int, state }) => ({
    creature: maybe(60, () => pick(state.content.creatures).name),
    entered: { name: pick(['Beast', 'Wolf']), numbers: `level ${int(1, 24)}, size ${int(1, 3)}` },
  }),
  editCharacter: ({ acting, int }) =>
    acting(anyone, () => ({
      entered: { numbers: `max-hp ${int(20, 60)}, P ${int(3, 7)}`, notes: 'Owes a debt.' },
    })),
  deleteCreature: ({ pick, records }) => ({ name: pick(records.creature.peekAll()).id }),
  saveEncounter: ({ pick }) => ({ name: pick(['Ambush', 'Siege']) }),
  deleteSavedEncounter: ({ pick, records }) => ({ name: pick(records.savedEncounter.peekAll()).id }),

  setUpAdventure: () => ({}),
  newSavedEncounter: ({ pick }) => ({ name: pick(['Ambush', 'Siege', 'Lair', 'Bridge']) }),
  chooseSavedMap: (scene) => ({
    ...anySaved(scene),
    map: scene.pick([null, ...scene.records.map.peekAll().map(({ id }) => id)]),
  }),
  setSavedFog: (scene) => ({ ...anySaved(scene), fog: scene.percent(50) }),
  addSavedNpcs: (scene) => ({
    ...anySaved(scene),
    creature: scene.pick(['Goblin', 'Wolf', 'Hill Ogre']),
    squares: scene.maybe(70, () => anySquare(scene)),
    hidden: scene.percent(30),
  }),
  copySavedNpc: anySavedNpc,
  placeSavedNpc: (scene) => ({ ...anySavedNpc(scene), square: anySquare(scene) }),
  hideSavedNpc: (scene) => ({ ...anySavedNpc(scene), hidden: scene.percent(60) }),
  scaleSavedNpc: (scene) => ({ ...anySavedNpc(scene), minParty: scene.pick([undefined, 3, 6]) }),
  removeSavedNpc: anySavedNpc,
  markSavedStart: (scene) => ({ ...anySaved(scene), squares: scene.percent(85) ? anySquare(scene) : '' }),

  dropPotion: ({ maybe, int, someone }) => ({
    bonuses: maybe(40, () => 'defense +2'),
    count: int(1, 3),
    to: maybe(80, () => someone().id),
  }),
  addItem: ({ acting, pick }) => acting(anyone, () => ({ name: pick(['Rope', '12 gold pieces']) })),
  useItem: ({ acting, prefer, maybe, someone }) =>
    acting(
      ({ items }) => items.some(({ kind }) => kind === 'potion' || kind === 'plain'),
      ({ items }) => ({
        item: prefer(items, ({ kind }) => kind === 'potion' || kind === 'plain').id,
        target: maybe(30, () => someone().id),
      }),
    ),
} satisfies Partial<Moves>;
