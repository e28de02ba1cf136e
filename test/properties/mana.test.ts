import { expect, test } from 'vitest';
import { repertoire } from '../../src/rules/casting/sources.js';
import { playerOf, type Character } from '../../src/rules/model/character.js';
import { isSummoned } from '../../src/rules/sheet/summoned.js';
import type { ActionName } from '../../src/service/actions/index.js';
import type { ActionContext } from '../../src/service/state/context.js';
import { written } from '../rules/notation/written.js';
import { NoSuchMove, seeds } from './chance.js';
import { RandomPlayer } from './random-player.js';
import { sceneOf } from './scene.js';

const STEPS = 350;

/** Each would be a way to make MP, were a rule missing. None of them says that it restores any. */
const SPELLS = [
  written('Long Rite', '', { mp: '60', ritual: 'yes' }),
  written('Call a Witch', 'summon 1 Hedge Witch', { duration: '9' }),
  written('Deep Well', 'modify bonus-mp +20', { duration: '2' }),
  written('Thrift', 'modify cost -9', { duration: '3' }),
  written('Dull', 'modify reason -3', { duration: '2' }),
];

/** A summoned creature's MP is its own, and counts only once it has been passed on. */
function totalMp(game: ActionContext): number {
  const { character, ritual, leyline, drop } = game.records;
  const people = character.peekAll().filter((each) => !isSummoned(game, each));
  return [
    ...people.map(({ pools }) => pools),
    ...people.flatMap(({ items }) => items),
    ...ritual.peekAll().flatMap(({ shares }) => shares),
    ...leyline.peekAll(),
    ...drop.peekAll().map(({ item }) => item),
  ].reduce((sum, { mp }) => sum + mp, 0);
}

test.each(seeds([1, 2]))('no run of players’ actions raises the table’s MP (seed %i)', async (seed) => {
  const player = await RandomPlayer.open(seed, { preset: 'blended' });
  const { game, chance } = player;
  const { gm } = game;
  await game.homebrew(...SPELLS);
  await gm.do('placeLeyline', { mp: 150 });
  for (const character of ['Ann', 'Bo', 'Cy']) {
    for (const { name } of SPELLS) await gm.do('grant', { character, spell: name });
    await gm.do('dropItem', { name: `Opal of ${character}`, mp: 30, to: character });
    await game.set(character, { 'max-stamina': 999, 'max-hp': 900 });
  }

  let total = totalMp(await game.state());
  for (let step = 0; step < STEPS; step++) {
    const state = await game.state();
    const { someone, seatOf, pick, int, records } = sceneOf(game, state, chance);
    const actor = pick(records.character.peekAll().filter((each: Character) => playerOf(each)));
    const cast = () => ({ spell: pick(repertoire(state, actor)).id, target: someone().id, overcast: false });
    const moves: [ActionName, () => object][] = [
      ['cast', cast],
      ['cast', () => ({ spell: pick(SPELLS).name, overcast: false })],
      ['joinRitual', () => ({ mp: int(1, 12) })],
      ['cancelRitual', () => ({})],
      ['siphonAlly', () => ({ ally: someone().id })],
      ['siphonItem', () => ({ item: pick(actor.items.filter(({ mp }) => mp)).id })],
      ['siphonLeyline', () => ({})],
      ['wear', () => ({ item: pick(actor.items).id })],
      ['give', () => ({ item: pick(actor.items).id, to: someone().id })],
      ['counterspell', () => ({})],
      ['dismiss', () => ({})],
      ['join', () => ({})],
    ];
    try {
      const [name, args] = pick(moves);
      const luck = chance.int(1, 100);
      if (luck <= 8) await player.play(gm, pick(['startEncounter', 'nextTurn', 'endEncounter']), {});
      else if (luck <= 16) await player.wait(130);
      else await player.play(seatOf(playerOf(actor)), name, { as: actor.id, ...args() });
      const now = totalMp(await game.state());
      expect(now, `step ${step}, ${name}`).toBeLessThanOrEqual(total);
      total = now;
    } catch (error) {
      if (!(error instanceof NoSuchMove)) throw error;
    }
  }
  expect([...player.succeeded]).toEqual(
    expect.arrayContaining(['cast', 'joinRitual', 'cancelRitual', 'siphonAlly', 'siphonLeyline']),
  );
});
