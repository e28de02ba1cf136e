import { expect, test } from 'vitest';
import { offering, showing, tableOfTwo } from './support.js';

/** Ann's Fireball at Bo waits for an hour, so every interaction's token is dead when it falls due. */
async function castInThread(window = '1h') {
  const table = await tableOfTwo();
  const thread = table.addThread('duel');
  const [ann, bo] = [table.ann.in(thread), table.bo.in(thread)];
  await table.gm.type(`/settings set setting:counter-window value:${window}`);
  await ann.type('/cast spell:Fireball target:Bo');
  expect(offering(bo, 'Counter')).toHaveLength(1);
  return { table, bo, change: (state) => table.discord.servers.changeThread(thread, state) };
}

const results = (seat) => showing(seat, /Bo takes \d+/).filter((shown) => !shown.private);

test.each([
  ['locked', { locked: true }, '1h', 2],
  ['locked and archived', { locked: true, archived: true }, '1h', 2],
  ['locked while a token still lives', { locked: true }, '20', 1],
])(
  'a result that falls due in a thread that is %s is shown once it opens',
  async (_how, state, window, copies) => {
    const { table, bo, change } = await castInThread(window);
    change(state);
    await table.advance(7200);
    await table.restart(60);
    expect(results(bo)).toEqual([]);
    const refused = table.discord.setbacks.length;
    await table.advance(7200);
    expect(table.discord.setbacks).toHaveLength(refused);

    change({ locked: false, archived: false });
    await bo.type('/help');
    await bo.type('/help');
    expect(offering(bo, 'Counter')).toEqual([]);
    // After a long wait, a result is posted as well as added to its cast.
    expect(results(bo)).toHaveLength(copies);
  },
);

test('a result that falls due in an archived thread reopens it, and its cast stops offering Counter', async () => {
  const { table, bo, change } = await castInThread();
  change({ archived: true });
  await table.advance(3600);
  expect(results(bo)).not.toEqual([]);
  expect(offering(bo, 'Counter')).toEqual([]);
});
