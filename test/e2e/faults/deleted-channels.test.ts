import { beforeEach, expect, test, vi } from 'vitest';
import { openTable } from '../../support/table.js';

// A command waits only a moment to hear whether a channel is gone, which a busy machine could miss.
beforeEach(() => {
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => new AbortController().signal);
  return () => timeout.mockRestore();
});

async function openFightInThread() {
  const table = await openTable();
  const dungeon = table.addChannel('dungeon');
  const thread = table.addThread('crypt', dungeon);
  await table.ann.in(thread).type('/character create name:Ann');
  await table.gm.in(thread).type('/encounter start');
  await table.ann.in(thread).press('Join');
  expect((await table.ann.type('/rest')).text).toContain('Ann cannot rest in combat');
  return { table, dungeon, thread };
}

test('a fight in a thread ends with the thread’s channel', async () => {
  const { table, dungeon } = await openFightInThread();
  await table.deleteChannel(dungeon);
  expect(await table.ann.type('/rest')).toMatchObject({ private: false });
  expect(await table.ann.type('/cast spell:Fireball target:the door')).toMatchObject({ private: false });
});

test('a fight ends whose channel was deleted while the bot was offline', async () => {
  const { table, dungeon } = await openFightInThread();
  await table.stop();
  await table.deleteChannel(dungeon);
  await table.start();
  expect(await table.ann.type('/rest')).toMatchObject({ private: false });
});

test('a fight outlasts a restart, and the bot losing sight of its channel', async () => {
  const { table, dungeon } = await openFightInThread();
  dungeon.denied = ['ViewChannel'];
  await table.restart();
  expect((await table.ann.type('/rest')).text).toContain('Ann cannot rest in combat');
});

test.each(['online', 'offline'])(
  'a ritual is called off whose channel is deleted with the bot %s',
  async (when) => {
    const table = await openTable();
    const circle = table.addChannel('circle');
    const ann = table.ann.in(circle);
    await table.gm.type('/homebrew import file:s.csv', {
      's.csv': 'name,mp,effects,ritual\nVigil,28,heal 10,yes',
    });
    await ann.type('/character create name:Ann');
    await table.gm.type('/gm grant character:Ann spell:Vigil');
    await ann.type('/cast spell:Vigil');
    await ann.type('/ritual join mp:5');

    if (when === 'offline') await table.stop();
    await table.deleteChannel(circle);
    if (when === 'offline') await table.start();

    expect((await table.ann.type('/character show')).text).toContain('MP 23/23');
    expect((await table.ann.type('/cast spell:Vigil')).buttons).toContain('Put in MP');
  },
);
