import { expect, test, vi } from 'vitest';
import { CONTENT } from '../../src/content/index.js';
import { ACTIONS } from '../../src/service/actions/index.js';
import { seeds } from './chance.js';
import { RandomPlayer, RULE_SETS } from './random-player.js';

const STEPS = 400;
// One test plays several whole games.
vi.setConfig({ testTimeout: 600_000 });

test.each(seeds([1]))('random games hold the invariants and use every action (seed %i)', async (seed) => {
  const unplayed = new Set(Object.keys(ACTIONS));
  // It is tried, but only a damaged database gives it anything to do.
  unplayed.delete('recoverRecords');
  // Later rounds favour the actions that have yet to find their moment, and further ones are played only for them.
  for (let round = 0; round < RULE_SETS.length || (unplayed.size && round < 20); round++) {
    const player = await RandomPlayer.open(100 * seed + round, RULE_SETS[round % RULE_SETS.length]!);
    for (let step = 0; step < STEPS && (round < RULE_SETS.length || unplayed.size); step++) {
      await player.step([], round < 2 ? undefined : unplayed);
      for (const name of player.succeeded) unplayed.delete(name);
    }
  }
  expect([...unplayed]).toEqual([]);
});

test.each([
  { preset: 'blended', inCombat: true },
  { preset: 'mage-wars', inCombat: true },
  { preset: 'fourth-crusade', inCombat: false },
] as const)('every starter spell is cast and lands under $preset', async ({ preset, inCombat }) => {
  const player = await RandomPlayer.open(1, { preset });
  const { gm, ann } = player.game;
  await player.game.set('Ann', { 'max-hp': 9999, hp: 9999 });
  if (preset !== 'mage-wars') await player.game.set('Ann', { 'max-mp': 999, mp: 999 });
  await player.game.set('Witch', { 'max-hp': 9999, hp: 9999, stars: 0, defense: 0 });
  const landed = [];
  for (const { id, name, ritual } of CONTENT.spells.values()) {
    await player.play(gm, 'grant', { character: 'Ann', spell: id });
    if (inCombat && !ritual) await gm.do('acceptFight', { casterId: 'Ann', targetId: 'Witch' });
    const begun = await player.play(ann, 'cast', { spell: id, target: 'Witch' }, { declining: 0 });
    const cast = begun?.of('ritual-begun').length ? await player.play(ann, 'joinRitual', { mp: 999 }) : begun;
    const [open] = (await player.game.state()).records.cast.peekAll();
    const ending = open ? await player.play(gm, 'resolve', { castId: open.id }) : cast;
    if (ending?.of('cast-ended').some(({ how }) => how === 'landed')) landed.push(name);
    if (inCombat && !ritual) await gm.do('endEncounter');
    await player.wait(130);
    for (const character of ['Ann', 'Witch']) await player.play(gm, 'clear', { character });
  }
  expect(landed).toEqual([...CONTENT.spells.values()].map(({ name }) => name));
});
