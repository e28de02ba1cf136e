import { expect, test } from 'vitest';
import { openTable } from '../../support/table.js';
import { holdRequests, until } from './support.js';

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

test('a fight ends whose channel was deleted while the gateway session was lost', async () => {
  const { table, dungeon } = await openFightInThread();
  const { gateway, servers } = table.discord;

  gateway.drop({ forget: true });
  servers.deleteChannel(dungeon);
  await until(async () => gateway.identifies === 2 && (await table.bot.health()).gateway);

  expect((await table.ann.type('/rest')).text).toContain('Ann rests');
});

test('a command does not wait for slow news of a deletion, which counts once it comes', async () => {
  const { table, dungeon } = await openFightInThread();
  await table.stop();
  await table.deleteChannel(dungeon);
  await table.start();
  const { held, release } = holdRequests(table.discord, ({ path }) => /channels\/\d+$/.test(path));

  const first = table.ann.send.type('/rest');
  await until(() => held.length);
  await table.clock.advance(700);
  await first.settled;
  release();

  expect((await table.reply(first)).text).toContain('Ann cannot rest in combat');
  expect((await table.ann.type('/rest')).text).toContain('Ann rests');
});

test('an open cast fizzles whose channel was deleted while the bot was offline', async () => {
  const table = await openTable();
  const yard = table.addChannel('yard');
  await table.gm.type('/settings set setting:pace value:slow');
  await table.ann.in(yard).type('/character create name:Ann');
  await table.bo.in(yard).type('/character create name:Bo');
  await table.ann.in(yard).type('/cast spell:Fireball target:Bo');

  await table.stop();
  await table.deleteChannel(yard);
  await table.start();

  expect((await table.ann.type('/rest')).text).toContain('Ann rests');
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
