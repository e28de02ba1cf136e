import { tokensOn } from '../../../src/rules/model/encounter.js';
import { squareName } from '../../../src/rules/model/grid.js';
import type { ArgsOf } from '../../../src/service/actions/index.js';
import { openCamp } from '../combat/arena.js';

/** A hall from A1 to E5, a door at F3, a passage from G3 to K3, and a room from L1 to P5. */
const PLAN = [
  '.....######.....',
  '.....######.....',
  '.....+..........',
  '.....######.....',
  '.....######.....',
  '################',
  '.....###########',
].join('\n');

/** Ann is on B3, and Bo and Cy are beside her. Orc and Imp are not on the map. */
export async function openDungeon({
  fog = true,
  ...options
}: Parameters<typeof openCamp>[0] & { fog?: boolean } = {}) {
  const camp = await openCamp(options);
  const { gm } = camp;
  await gm.do('drawMap', { plan: PLAN, name: 'Vault', fog });
  await camp.place({ Ann: 'B3', Bo: 'A3', Cy: 'A2' });
  const squareOf = async (name: string) => {
    const { id } = await camp.sheet(name);
    const square = tokensOn(await camp.encounter()).find((token) => token.id === id)?.square;
    return square && squareName(square);
  };
  return {
    ...camp,
    squareOf,
    squares: (...names: string[]) => Promise.all(names.map(squareOf)),
    key: (square: string, cells: ArgsOf<'keySquare'>['cells']) => gm.do('keySquare', { square, cells }),
    openDoor: () => gm.do('door', { square: 'F3', state: 'open' }),
    drops: async () => (await camp.state()).records.drop.peekAll().map(({ item }) => item.name),
  };
}
