import { expect, test } from 'vitest';
import { openGame } from '../../support/game.js';

test('a spell’s formulas share one budget of dice', async () => {
  const { ann, gm, homebrew } = await openGame();
  await ann.do('createCharacter', { name: 'Ann' });
  await homebrew({
    name: 'Hail',
    effects: Array.from({ length: 4 }, () => ({ kind: 'damage', dice: '500d1' })),
  });
  await gm.do('grant', { character: 'Ann', spell: 'Hail' });
  const cast = await ann.do('cast', { spell: 'Hail', target: 'the door' });
  expect(cast.of('amount').map(({ roll }) => roll.total)).toEqual([500, 500]);
  expect(cast.of('dice-failed')).toHaveLength(2);
});

test('a check has at most 20 dice', async () => {
  const { gm, state } = await openGame();
  expect(await gm.refused('changeSetting', { setting: 'check-dice', value: '20d6 + d4' })).toContain(
    '20 dice',
  );
  await gm.do('changeSetting', { setting: 'check-dice', value: '20d6' });
  expect((await state()).settings['check-dice']).toBe('20d6');
});
