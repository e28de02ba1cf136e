import { expect, test } from 'vitest';
import { openArena } from './combat/arena.js';

test('a turn’s reminder counts from the turn’s start, whatever else changes in the fight', async () => {
  const game = await openArena();
  await game.gm.do('changeSetting', { setting: 'pace', value: 'slow' });
  await game.gm.do('changeSetting', { setting: 'reminder', value: '2h' });
  const reminded = async (minutes: number) =>
    (await game.wait(60 * minutes)).filter(({ type }) => type === 'reminder');
  expect(await reminded(90)).toEqual([]);
  await game.place({ Orc: 'C3' });
  expect(await reminded(31)).toMatchObject([{ matter: 'turn', awaited: [{ name: 'Ann' }] }]);
  await game.next();
  expect(await reminded(119)).toEqual([]);
  expect(await reminded(2)).toHaveLength(1);
});
