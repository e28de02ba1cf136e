import { openGame } from '../../support/game.js';

/** Two mages with 23 MP and 40 HP each. */
export async function twoMages() {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.bo.do('createCharacter', { name: 'Bo' });
  return {
    ...game,
    pools: async (name: string) => (await game.sheet(name)).pools,
    records: async () => (await game.state()).records,
  };
}

export const numbered = (action: number) => ({ action: String(action) });
