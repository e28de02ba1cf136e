import { expect, test } from 'vitest';
import { open } from '../store/rows.js';
import { openTable } from '../support/table.js';
import { stored, tableOfTwo } from './faults/support.js';

const DAY = 86_400;
const names = async (table) => (await stored(table.databaseUrl, 'character')).map(({ name }) => name).sort();

async function commandsOnlyTable() {
  const table = await openTable();
  const server = table.discord.servers.add({ bot: false });
  const [gm, eve] = [table.join('gm', { server, manageServer: true }), table.join('eve', { server })];
  await eve.type('/character create name:Eve');
  return { table, server, gm, eve };
}

test('a server without the bot plays, and keeps its game through a long break', async () => {
  const { table, server, gm, eve } = await commandsOnlyTable();
  const role = table.discord.servers.addRole(server, 'Keeper');
  await gm.type('/settings gm-role role:@Keeper');
  const keeper = table.join('keeper', { server, roles: [role] });
  expect((await keeper.type('/gm damage character:Eve amount:1')).private).toBe(false);

  await keeper
    .in(table.discord.servers.addThread(server.general, 'aside'))
    .type('/character create name:Kit');
  // A thread shares its channel's party.
  expect(await stored(table.databaseUrl, 'presence')).toMatchObject([{ id: server.general.id }]);
  const cast = await eve.type('/cast spell:Fireball target:Kit');
  expect(cast.buttons).toContain('Counter');
  await table.advance(20);
  expect(table.current(cast).buttons).not.toContain('Counter');

  await table.restart(DAY);
  await table.restart(400 * DAY);
  expect(await names(table)).toEqual(['Eve', 'Kit']);
});

test('its tracker keeps up through replies alone, and its GM is offered the invite once', async () => {
  const { table, gm, eve } = await commandsOnlyTable();
  const replies = [await gm.type('/encounter start'), await eve.press('Join')];
  await table.restart(20 * 60);
  replies.push(await gm.press('Next turn'), await gm.type('/gm damage character:Eve amount:7'));

  expect(table.current(replies[0]).text).toContain('33/40');
  const notes = replies.flatMap(({ shown }) => shown).filter(({ text }) => text.includes('Invite the bot'));
  expect(notes).toMatchObject([{ private: true, text: expect.stringContaining('scope=bot') }]);
  expect(table.discord.setbacks).toEqual([]);
});

test('playing with the commands alone stops the countdown that removing the bot began', async () => {
  const table = await tableOfTwo();
  table.discord.servers.removeBot(table.server);
  await table.restart(29 * DAY);
  table.discord.servers.addCommandsOnly(table.server);
  await table.ann.type('/help');

  await table.restart(31 * DAY);
  await table.restart(31 * DAY);
  expect(await names(table)).toEqual(['Ann', 'Bo']);
});

test('a server that an earlier version took for removed is saved by the play since', async () => {
  const { table, server } = await commandsOnlyTable();
  await table.stop();
  const store = await open(table.databaseUrl);
  await store.setMembership(server.id, { removedAt: table.clock.now() - 29 * DAY * 1000 });

  await table.restart(2 * DAY);
  expect(await names(table)).toEqual(['Eve']);
});

test('once the bot has been invited, removing it counts, whatever the clock does afterwards', async () => {
  const { table, server, gm, eve } = await commandsOnlyTable();
  table.discord.servers.restore(server);
  await gm.type('/character create name:Kit');
  await gm.type('/settings set setting:counter-window value:5m');
  await eve.type('/cast spell:Fireball target:Kit');
  table.discord.servers.removeBot(server);
  await table.advance(DAY);

  await table.restart(29 * DAY);
  expect(await names(table)).toEqual([]);
});
