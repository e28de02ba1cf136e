import { expect, onTestFinished, test, vi } from 'vitest';
import { select } from '../../scripts/soak/database.js';
import { ServerLocks } from '../../src/service/campaigns/server-locks.js';
import { Pictures } from '../../src/service/transactions/pictures.js';
import { twoRooms } from '../support/pictures.js';
import { openTable } from '../support/table.js';
import { offering, showing, startFight, stored, tableOfTwo, until } from './faults/support.js';

const playedIn = async (seat) => /Campaign: (.*)/.exec((await seat.type('/campaign show')).text)?.[1];

/** A fight of the default campaign in a channel, and a category that plays Ashes. */
async function fightBesideAshes() {
  const table = await tableOfTwo();
  const category = table.addCategory('Ashes');
  await table.gm.in(table.addChannel('ash', category)).type('/campaign create name:Ashes where:category');
  await startFight(table);
  return { table, move: () => table.discord.servers.moveChannel(table.server.general, category) };
}

test.each(['online', 'offline'])(
  'a channel moved in mid-fight while the bot is %s keeps its fight',
  async (bot) => {
    const { table, move } = await fightBesideAshes();
    if (bot === 'offline') await table.stop();
    move();
    await (bot === 'offline' ? table.start() : table.idle());

    expect((await table.ann.press('Next turn', offering(table.ann, 'Join')[0])).allText).toContain(
      'Bo’s turn',
    );
    expect(await playedIn(table.gm)).toBe('Default');
    expect(showing(table.bo, /has moved to another category[^]*bound to Default/)).toHaveLength(1);

    await table.gm.type('/encounter end');
    await table.gm.press('Unbind');
    expect(await playedIn(table.gm)).toBe('Ashes');
  },
);

test('a channel moved with nothing under way plays its new category’s campaign', async () => {
  const { table, move } = await fightBesideAshes();
  await table.gm.type('/encounter end');
  move();
  await table.idle();
  expect(await playedIn(table.gm)).toBe('Ashes');
  expect(showing(table.gm, /has moved/)).toEqual([]);
});

test('a double click deletes a campaign once, and the second is told so', async () => {
  const table = await openTable();
  await table.gm.type('/campaign create name:Ashes');
  await table.gm.type('/campaign delete');
  const replies = await table.replies([1, 2].map(() => table.gm.send.press('Delete for good')));
  expect(replies.map(({ allText }) => allText).join()).toMatch(
    /Ashes has been deleted[^]*already been deleted/,
  );
});

test('deleting a campaign waits for its running export', async () => {
  const table = await openTable();
  await table.gm.type('/campaign create name:Ashes');
  await table.ann.type('/character create name:Ann');
  const question = await table.gm.type('/campaign delete');
  const { run } = ServerLocks.prototype;
  let deleting;
  const locking = vi.spyOn(ServerLocks.prototype, 'run').mockImplementationOnce(function (guildId, work) {
    return run.call(this, guildId, async () => {
      deleting = table.gm.send.press('Delete for good', question.message);
      await until(() => locking.mock.calls.length === 2);
      return work();
    });
  });
  onTestFinished(() => locking.mockRestore());
  const exported = await table.gm.type('/campaign export');
  const deleted = await table.reply(deleting);
  expect(exported.files.map(({ name }) => name)).toEqual(['ashes.campaign.gz']);
  expect(deleted.allText).toContain('Ashes has been deleted');
});

test('after a rebind, an old Undo or Reveal button does nothing to the new campaign', async () => {
  const table = await tableOfTwo();
  const { gm, ann } = table;
  await gm.type('/settings set setting:counterspell value:off');
  await startFight(table);
  await ann.type('/cast spell:Fireball target:Bo');
  const [result] = offering(gm, 'Undo').slice(-1);
  const blind = await ann.type('/roll dice:1d6 secret:blind');
  await gm.type('/encounter end');
  await gm.type('/campaign create name:Ashes');
  await ann.type('/character create name:Zed');
  for (let action = 0; action < 12; action++) await ann.type('/spend amount:1');

  expect((await gm.press('Undo', result)).text).toContain('no longer plays');
  expect((await gm.press('Reveal', blind.message)).text).toContain('no longer plays');
  // As a release that did not name the campaign posted it.
  const [{ value }] = await gm.suggest('/undo action:Zed spends');
  expect((await gm.forge(`undo:${value}`)).text).toContain('no longer plays');
  await select(
    table.databaseUrl,
    `UPDATE "Entry" SET "body" = replace("body", '"version":3', '"version":2')`,
  );
  expect((await gm.forge(`undo:${value}`)).text).toContain('Undo “Zed spends 1 MP”?');

  await gm.type('/campaign unbind');
  expect((await gm.press('Reveal', blind.message)).text).toContain('Ann’s blind roll');
});

test('a map whose channel is rebound while its file is read is not parted from its picture', async () => {
  const table = await openTable();
  const { gm, databaseUrl } = table;
  const put = Pictures.prototype.put;
  const storing = vi.spyOn(Pictures.prototype, 'put').mockImplementationOnce(async function (...args) {
    await gm.send.type('/campaign create name:Ashes').settled;
    return put.apply(this, args);
  });
  onTestFinished(() => storing.mockRestore());

  const files = { 'crypt.dd2vtt': twoRooms() };
  expect((await gm.type('/map import file:crypt.dd2vtt', files)).text).toContain('changed campaign');
  expect(await stored(databaseUrl, 'map')).toEqual([]);
});

test.each(['me', 'server'])(
  'what a kill left of an import goes with an erasure of scope %s',
  async (scope) => {
    const { gm, server, databaseUrl } = await tableOfTwo();
    await gm.type('/campaign create name:Ashes');
    await gm.type('/character create name:Zed');
    await gm.type('/campaign unbind');
    await select(databaseUrl, `UPDATE "Campaign" SET "hiddenAt" = 1, "name" = NULL WHERE "id" <> "guildId"`);

    await gm.type(`/data erase scope:${scope}`);
    await gm.press('Erase for good');
    expect(await select(databaseUrl, 'SELECT "id" FROM "Campaign"')).toEqual([{ id: server.id }]);
  },
);
