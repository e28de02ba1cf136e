import { expect, test } from 'vitest';
import { counterOdds } from '../../src/service/lookup/odds.js';
import { openGame } from '../support/game.js';

test('having no Resolve counts in the odds of a counterspell, on either side', async () => {
  const game = await openGame();
  await game.ann.do('createCharacter', { name: 'Ann' });
  await game.bo.do('createCharacter', { name: 'Bo' });
  const odds = async (counterer, caster, extra) =>
    counterOdds(await game.state(), await game.sheet(counterer), await game.sheet(caster), [extra]).chances;
  const [even, twoAhead] = [await odds('Ann', 'Bo', 0), await odds('Ann', 'Bo', 2)];
  expect([even, twoAhead]).toEqual([['47.5%'], ['57.25%']]);

  await game.set('Ann', { resolve: 0 });
  expect([await odds('Ann', 'Bo', 2), await odds('Bo', 'Ann', 0)]).toEqual([even, twoAhead]);
});
