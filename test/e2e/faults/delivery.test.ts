import { expect, test } from 'vitest';
import { showing, stallDatabase, stored, tableOfTwo } from './support.js';

const FIREBALL = '/cast spell:Fireball target:Bo';
const LANDED = /Bo takes \d+ damage/;

async function withDeadToken(table, seat, line) {
  const release = await stallDatabase(table.databaseUrl);
  const exchange = seat.send.type(line);
  await exchange.acknowledged;
  table.discord.exchanges.expire(exchange);
  await release();
  await table.idle();
}

/** The interaction is acknowledged, and then every request fails. */
async function withDiscordDown(table, seat, line) {
  const release = await stallDatabase(table.databaseUrl);
  await seat.send.type(line).acknowledged;
  table.discord.intercept(() => ({ status: 503 }));
  await release();
  await table.idle();
  table.discord.intercept();
}

test('a committed result whose token died is posted in the channel', async () => {
  const table = await tableOfTwo();

  await withDeadToken(table, table.ann, '/cast spell:Heal');

  expect(showing(table.bo, /MP 21\/23/)).toHaveLength(1);
});

test('an open cast whose token died is posted, and later brought up to date', async () => {
  const table = await tableOfTwo();

  await withDeadToken(table, table.ann, FIREBALL);
  const posted = table.bo.sees.at(-1);
  await table.advance(20);

  expect(posted.buttons).toContain('Counter');
  expect(table.current(posted).text).toMatch(LANDED);
});

test('a private result whose token died is announced without being shown', async () => {
  const table = await tableOfTwo();

  await withDeadToken(table, table.gm, '/gm npc name:Lurker');

  expect(table.bo.sees.at(-1).text).toContain('A private result was saved');
  expect(showing(table.bo, /Lurker/)).toEqual([]);
});

test('a window longer than the token’s life is closed with the bot’s own token', async () => {
  const table = await tableOfTwo();
  await table.gm.type('/settings set setting:counter-window value:3600');
  const cast = await table.ann.type(FIREBALL);

  await table.advance(3599);
  expect(table.current(cast).buttons).toContain('Counter');
  await table.advance(1);

  expect(table.current(cast).buttons).toEqual([]);
  // The edit is an hour up the channel, so the result is posted too.
  expect(showing(table.bo, LANDED)).toHaveLength(2);
});

test('a cast whose message was deleted is posted afresh when it lands', async () => {
  const table = await tableOfTwo();
  const cast = await table.ann.type(FIREBALL);

  table.discord.messages.delete(cast.message.id);
  await table.advance(20);

  expect(showing(table.bo, LANDED)).toHaveLength(1);
  expect(await stored(table.databaseUrl, 'post')).toEqual([]);
});

test('a press on a message that is deleted meanwhile is acknowledged, and its result posted', async () => {
  const table = await tableOfTwo();
  const drop = await table.gm.type('/drop item');

  const claim = table.ann.send.press('Claim');
  table.discord.messages.delete(drop.message.id);
  await table.reply(claim);

  expect(claim.callback).toBeDefined();
  expect(showing(table.bo, /Ann claims Charm/)).toHaveLength(1);
});

test('where the bot cannot see the channel, the interaction’s token closes the window', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];
  const cast = await table.ann.type(FIREBALL);

  await table.advance(20);

  expect(table.current(cast).text).toMatch(LANDED);
  expect(table.current(cast).buttons).toEqual([]);
});

test('with no way to show it, a spell still lands, and is shown with the next command', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];
  await table.ann.type(FIREBALL);

  await table.restart(900);
  await table.advance(300);

  expect(await stored(table.databaseUrl, 'cast')).toEqual([]);
  expect(showing(table.bo, LANDED)).toEqual([]);
  expect((await table.bo.type('/log')).shown[0].text).toContain('Fireball');
  expect(showing(table.ann, LANDED)).toHaveLength(1);
  expect(await stored(table.databaseUrl, 'post')).toEqual([]);
  expect(table.logs.filter(({ msg }) => msg?.includes('check the bot’s permissions'))).toHaveLength(1);
});

test('where the bot may not attach files, the tracker is posted without its map', async () => {
  const table = await tableOfTwo();
  await table.gm.type('/encounter start party:true');
  await table.gm.type('/encounter move square:C3 as:Ann');
  const tracker = table.gm.sees.find(({ buttons }) => buttons.includes('Join'));
  table.server.general.denied = ['AttachFiles'];

  table.discord.messages.delete(tracker.message.id);
  await table.gm.type('/encounter next');

  const reposted = table.gm.sees.find(({ buttons }) => buttons.includes('Join'));
  expect(tracker.files).toHaveLength(1);
  expect(reposted.files).toEqual([]);
});

test.each([
  ['by the same process', (table) => table.advance(30)],
  ['after a restart', (table) => table.restart(30)],
])('a last edit that failed is made 30 s later, %s', async (_, wait) => {
  const table = await tableOfTwo();
  const cast = await table.ann.type(FIREBALL);
  table.discord.intercept(() => ({ status: 503 }));
  await table.advance(20);
  table.discord.intercept();
  expect(table.current(cast).buttons).toContain('Counter');

  await wait(table);

  expect(table.current(cast).buttons).toEqual([]);
  expect(showing(table.bo, LANDED)).toHaveLength(1);
  expect(await stored(table.databaseUrl, 'post')).toEqual([]);
});

test.each([
  ['a drop', '/drop item', 'Claim', (table) => table.advance(30)],
  ['a drop, after a restart', '/drop item', 'Claim', (table) => table.restart(30)],
  ['a tracker, after a restart', '/encounter start', 'Join', (table) => table.restart(30)],
])('a first message that never went out is posted once, 30 s later: %s', async (_, line, button, wait) => {
  const table = await tableOfTwo();
  const offering = () => table.bo.sees.filter(({ buttons }) => buttons.includes(button));
  await withDiscordDown(table, table.gm, line);
  expect(offering()).toEqual([]);

  await wait(table);
  await table.advance(60);

  expect(offering()).toHaveLength(1);
  expect((await table.bo.press(button)).text).toContain('Bo');
});

test('a first message that the bot may not post is not retried for ever', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];
  await withDiscordDown(table, table.gm, '/drop item');

  await table.restart(900);
  await table.advance(300);

  expect(table.logs.filter(({ msg }) => msg?.includes('check the bot’s permissions'))).toHaveLength(1);
});

test('a message that missed its last edit gets it when a button is pressed', async () => {
  const table = await tableOfTwo();
  const cast = await table.ann.type(FIREBALL);
  table.server.general.denied = ['ViewChannel'];
  await table.restart(900);

  await table.bo.press('Counter');

  expect(table.current(cast).buttons).toEqual([]);
  expect(table.current(cast).text).toMatch(LANDED);
  expect(showing(table.bo, /casts Fireball/)).toHaveLength(1);
});

test('a refused press leaves the buttons of a cast that is still open', async () => {
  const table = await tableOfTwo();
  const cast = await table.ann.type(FIREBALL);

  const refusal = await table.ann.press('Counter');

  expect(refusal.message.visibleTo).not.toBeNull();
  expect(table.current(cast).buttons).toContain('Counter');
});

test.each([{ status: 429 }, { status: 502 }, { status: 502, afterApplying: true }])(
  'an answer that meets %o is shown once, and kept up to date',
  async (failure) => {
    const table = await tableOfTwo();
    const failures = [failure];
    table.discord.intercept(() => failures.pop());

    const cast = await table.ann.type(FIREBALL);
    await table.advance(20);

    expect(showing(table.bo, /casts Fireball/)).toHaveLength(1);
    expect(table.current(cast).text).toMatch(LANDED);
  },
);

test('a private edit whose panel could not be sent is told with the GM’s next command', async () => {
  const table = await tableOfTwo();
  const { gm } = table;
  await gm.type('/map draw');
  await gm.submit({ plan: '#####\n#...#\n#####' });

  await withDeadToken(table, gm, '/map key square:C2 note:A loose stone');
  await gm.type('/help');

  expect(showing(gm, /The key is set for C2/)).toHaveLength(1);
  expect(showing(table.ann, /C2/)).toEqual([]);
});
