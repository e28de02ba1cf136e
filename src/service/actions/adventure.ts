import { ADVENTURE } from '../../content/adventure.js';
import { creatureNamed, saveCreatures } from '../../rules/bestiary/catalog.js';
import { addNpc, markStart, newSavedEncounter, placeNpc } from '../../rules/bestiary/workbench.js';
import { setKey } from '../../rules/exploring/key-edits.js';
import { addMap, nameForNewMap } from '../../rules/map-edits/library.js';
import { readSquare, readSquares } from '../../rules/maps/board.js';
import { readPlan } from '../../rules/maps/plan.js';
import type { GameMap } from '../../rules/model/map.js';
import { title } from '../../rules/model/title.js';
import { Refusal } from '../../rules/refusal.js';
import { SpellIndex } from '../creature-files/spell-notation.js';
import { keyFromCells } from '../key-files/cells.js';
import { savedEncounterCalled, wholeAdventure } from '../lookup/creatures.js';
import type { ActionContext } from '../state/context.js';
import { noArgs } from './args.js';
import { defineAction, gmOnly } from './define.js';

const COMMAND = '/encounter edit';
const { name, ids } = ADVENTURE;

function drawMap(game: ActionContext): GameMap {
  const map = addMap(game, nameForNewMap(game, undefined, name), readPlan(ADVENTURE.plan), null, ids.map);
  // Homebrew of the same name may be a secret, or beyond a new character.
  const starters = new SpellIndex([...game.content.spells.values()]);
  const designs = ADVENTURE.key.map((row) => {
    const read = keyFromCells(row, map, starters);
    if ('problems' in read) throw new Error(`The adventure’s key is wrong: ${JSON.stringify(read.problems)}`);
    return read.design;
  });
  setKey(game, map, designs);
  return map;
}

function layOut(game: ActionContext, map: Readonly<GameMap>): void {
  let free = name;
  for (let copy = 2; savedEncounterCalled(game, free); copy++) free = `${name} ${copy}`;
  const saved = Object.assign(newSavedEncounter(game, free, ids.encounter), { mapId: map.id, fog: true });
  for (const { design, square, minParty } of ADVENTURE.creatures)
    placeNpc(game, saved, addNpc(game, saved, design, { minParty }), readSquare(map, square, COMMAND));
  markStart(game, saved, readSquares(map, ADVENTURE.start, COMMAND));
  game.emit({ type: 'saved-encounter', how: 'saved', id: saved.id, name: free, npcs: saved.npcs.length });
}

export const adventureActions = {
  /** Adds whichever of its parts the campaign lacks, and changes nothing that it has. */
  setUpAdventure: defineAction({
    args: noArgs,
    who: gmOnly('set up the adventure'),
    isPrivate: true,
    addsInBulk: true,
    run(game) {
      if (wholeAdventure(game)) throw new Refusal('The adventure is already set up.', '/encounter list');
      const designs = new Set(ADVENTURE.creatures.map(({ design }) => design));
      const unlisted = [...designs].filter((design) => !creatureNamed(game, design.name));
      if (unlisted.length) saveCreatures(game, unlisted);
      const map = game.records.map.peek(ids.map) ?? drawMap(game);
      if (!game.records.savedEncounter.peek(ids.encounter)) layOut(game, map);
      return title`The sample adventure is set up`;
    },
  }),
};
