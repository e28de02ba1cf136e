import type { TestGame } from './game.js';

/** Opens a game whose effects run down by 6 real seconds a round. */
export async function onRealClock<Game extends Pick<TestGame, 'gm'>>(opening: Promise<Game>): Promise<Game> {
  const game = await opening;
  await game.gm.do('changeSetting', { setting: 'clock', value: 'real' });
  return game;
}
