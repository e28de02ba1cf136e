import { expect, test } from 'vitest';
import { logPage, recap, type LogPage } from '../../../src/service/history/log.js';
import { numberOf, undo } from '../../support/game-state.js';
import { twoMages } from './scenes.js';

type RulesContext = Awaited<ReturnType<typeof twoMages>>;
const ELSEWHERE = '200000000000000002';

/** The numbers of the actions on every page. */
async function pages(game: RulesContext, { caller }: RulesContext['gm'], size: number, character?: string) {
  const all: number[][] = [];
  let before: number | undefined;
  do {
    const page: LogPage = await game.service.read(caller, (play, reader) =>
      logPage(reader, play, { character, before, size }),
    );
    all.push(page.actions.map(({ number }) => number));
    before = page.older;
  } while (before !== undefined);
  return all;
}

test.each([1, 2, 3, 5])('pages of %i neither skip nor repeat a cast that spans them', async (size) => {
  const game = await twoMages();
  const numbers = [2, 1];
  for (let casts = 0; casts < 3; casts++) {
    numbers.unshift(numberOf(await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' })));
    for (let rolls = 0; rolls < 4; rolls++)
      numbers.unshift(numberOf(await game.ann.do('roll', { dice: '1d6' })));
    game.dice(1);
    await game.wait(20);
  }
  expect((await pages(game, game.ann, size)).flat()).toEqual(numbers);
  expect((await pages(game, game.ann, size, 'Ann')).flat()).toEqual(numbers.filter((each) => each !== 2));
});

test('a character’s history holds a cast that they only countered', async () => {
  const game = await twoMages();
  await game.cy.do('createCharacter', { name: 'Cy' });
  const cast = await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' });
  await game.cy.do('counterspell');
  expect((await pages(game, game.cy, 1, 'Cy')).flat()).toEqual([numberOf(cast), 3]);
});

test('a player’s pages are full despite the GM’s preparations, and the last is not empty', async () => {
  const game = await twoMages();
  await game.gm.do('createNpcs', { name: 'Dragon' });
  for (let hp = 1; hp <= 12; hp++) await game.set('Dragon', { hp });
  await undo(game.gm);
  expect(await pages(game, game.ann, 2)).toEqual([[2, 1]]);
  expect((await pages(game, game.gm, 2)).flat()).toHaveLength(16);
});

test('only their player and a GM follow a character into other channels', async () => {
  const game = await twoMages();
  const hidden = numberOf(await game.ann.in(ELSEWHERE).do('spend', { amount: 1 }));
  expect(await pages(game, game.ann, 5, 'Ann')).toEqual([[hidden, 1]]);
  expect(await pages(game, game.gm, 5, 'Ann')).toEqual([[hidden, 1]]);
  expect(await pages(game, game.bo, 5, 'Ann')).toEqual([[1]]);
  expect(await pages(game, game.gm, 5)).toEqual([[2, 1]]);
});

test('a recap holds what stands, in this channel and these hours, oldest first', async () => {
  const game = await twoMages();
  await game.wait(3601);
  const first = await game.ann.do('spend', { amount: 1 });
  await undo(game.ann, await game.ann.do('spend', { amount: 2 }));
  await game.bo.in(ELSEWHERE).do('spend', { amount: 3 });
  const redone = await game.bo.do('spend', { amount: 4 });
  await undo(game.bo, await undo(game.bo, redone));
  await game.gm.do('createNpcs', { name: 'Dragon' });
  const numbers = [];
  await game.service.read(game.gm.caller, async (play, reader) => {
    const { actions } = await recap((work) => work(reader), play, 1);
    for await (const { number } of actions) numbers.push(number);
  });
  expect(numbers).toEqual([numberOf(first), numberOf(redone)]);
});

test('a recap longer than one read keeps each cast whole and in order', async () => {
  const game = await twoMages();
  const numbers = [1, 2, numberOf(await game.ann.do('cast', { spell: 'Fireball', target: 'Bo' }))];
  for (let rolls = 0; rolls < 110; rolls++)
    numbers.push(numberOf(await game.ann.do('roll', { dice: '1d6' })));
  await game.wait(60);
  const told = [];
  await game.service.read(game.gm.caller, async (play, reader) => {
    for await (const action of (await recap((work) => work(reader), play, 1)).actions) told.push(action);
  });
  expect(told.map(({ number }) => number)).toEqual(numbers);
  expect(told[2].events.map(({ type }) => type)).toEqual(expect.arrayContaining(['declared', 'cast-ended']));
});
