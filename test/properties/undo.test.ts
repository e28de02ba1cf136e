import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/rules/refusal.js';
import { readEntry } from '../../src/service/ledger/entry.js';
import { numberOf, storedState, undo } from '../support/game-state.js';
import type { TestGame } from '../support/game.js';
import { seeds } from './chance.js';
import { RandomPlayer, RULE_SETS } from './random-player.js';

const GAMES = seeds([1]).flatMap((seed) =>
  RULE_SETS.map((rules, index) => ({ seed: 100 * seed + 50 + index, rules })),
);

/** The actions that stand and changed something, newest first. Undos are left out. */
async function standing({ store, gm }: TestGame) {
  const stored = await store.read(gm.caller.guildId, (reader) => reader.entries({ undone: false }, 10_000));
  const entries = stored.map(readEntry).filter(({ patches, flips }) => patches.length && !flips);
  return [...new Set(entries.map(({ group }) => group))];
}

/** Undoes whatever the refusals name, as a GM would, until this action is undone or has gone with another. */
async function undoByFollowingRefusals(game: TestGame, action: number) {
  const trail = [action];
  for (let tries = 0; trail.length; tries++) {
    expect(tries, 'undos never end').toBeLessThan(1000);
    const refusal = await undo(game.gm, trail.at(-1)).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    if (!(refusal instanceof Refusal) || refusal.message.includes('already')) {
      trail.pop();
      continue;
    }
    const named = Number(/action:(\d+)/.exec(refusal.helpingCommand)?.[1]);
    expect(named, refusal.message).not.toBeNaN();
    expect(trail, 'the refusals go round in a circle').not.toContain(named);
    trail.push(named);
  }
}

describe.each(GAMES)('$rules, seed $seed', ({ seed, rules }) => {
  test('an undo restores the state exactly, and so does undoing the undo', async () => {
    const player = await RandomPlayer.open(seed, rules);
    const { game, chance } = player;
    let checked = 0;
    for (let step = 0; step < 120; step++) {
      const before = await storedState(game);
      const { revision } = (await game.state()).snapshot;
      const result = await player.step(['undo', 'eraseData']);
      // What joins an earlier cast is undone with that cast.
      if (!result || numberOf(result) <= revision) continue;
      const action = numberOf(result);
      const cast = (await game.state()).records.cast.peekAll().find(({ group }) => group === action);
      for (const seat of cast ? [game.ann, game.bo, game.cy, game.gm] : []) {
        const reply = chance.pick(['counterByMenu', 'extendWindow', 'pass', 'resolve']);
        await player.play(seat, reply, { castId: cast?.id });
      }
      for (const { id, group } of (await game.state()).records.choice.peekAll())
        if (group === action) await player.play(game.gm, 'choose', { choiceId: id, byDefault: false });
      const after = await storedState(game);
      if (JSON.stringify(after) === JSON.stringify(before)) continue;

      const undone = await undo(game.gm, action);
      expect(await storedState(game)).toEqual(before);
      await undo(game.gm, undone);
      expect(await storedState(game)).toEqual(after);
      checked++;
    }
    expect(checked).toBeGreaterThan(30);
  });

  test('a whole game can be walked back in any order by following the refusals', async () => {
    const player = await RandomPlayer.open(seed + 10, rules);
    const { game, chance } = player;
    for (let step = 0; step < 200; step++) await player.step(['eraseData']);
    expect((await standing(game)).length).toBeGreaterThan(50);
    for (let left; (left = await standing(game)).length;)
      await undoByFollowingRefusals(game, chance.pick(left));
    expect(await storedState(game)).toEqual({});
  });
});
