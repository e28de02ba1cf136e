import { expect, test } from 'vitest';
import { openTable } from '../../support/table.js';
import { crash, offering, showing, startFight, tableOfTwo } from './support.js';

const ADVICE = /This is said only once/;
const refusals = (table) => table.discord.setbacks.map(({ code }) => code);

test('in a private channel a long fight’s tracker keeps up, with no refused request, and the GM is told once', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];
  await startFight(table);
  const [first] = offering(table.bo, 'Join');

  // A press on the tracker renews the token that can edit it.
  await table.advance(600);
  await table.ann.press('Next turn', first);
  await table.restart(600);
  await table.gm.type('/gm damage character:Ann amount:5');
  expect(table.current(first).text).toContain('HP 35/40');

  await table.advance(900);
  await table.gm.type('/gm damage character:Ann amount:5');
  await table.gm.type('/gm damage character:Ann amount:5');
  expect(offering(table.bo, 'Join').map(({ text }) => /HP (\d+)/.exec(text)[1])).toEqual(['35', '25']);

  await table.bo.press('Details', first);
  expect(table.current(first)).toMatchObject({ text: expect.stringContaining('has moved'), buttons: [] });
  expect(refusals(table)).toEqual([]);
  expect(showing(table.gm, ADVICE)).toMatchObject([
    { private: true, text: expect.stringContaining('give Tomekeeper View Channel here') },
  ]);
  expect(showing(table.ann, ADVICE)).toEqual([]);
});

test('there, an action killed before its reply is shown with the next command', async () => {
  const table = await tableOfTwo();
  table.server.general.denied = ['ViewChannel'];

  await crash(table, () => table.ann.send.type('/cast spell:Heal'));
  await table.advance(120);
  await table.bo.type('/help');
  await table.bo.type('/help');

  expect(showing(table.cy, /MP 21\/23/)).toHaveLength(1);
  // The new process knew nothing of the channel, and tried once.
  expect(refusals(table).filter((code) => code === 50001)).toHaveLength(1);
});

test('a voice channel’s text needs Connect, and a private thread needs the bot added', async () => {
  const table = await tableOfTwo();
  const { servers } = table.discord;
  const voice = servers.addChannel(table.server, 'voice', { voice: true });
  const thread = servers.addThread(table.server.general, 'plot', { privateThread: true });
  voice.denied = table.server.general.denied = ['Connect'];

  for (const channel of [voice, thread]) {
    const gm = table.gm.in(channel);
    await gm.type('/encounter start');
    await gm.type('/encounter join as:Ann');
    await gm.type('/encounter join as:Bo');
    expect(offering(gm, 'Join')).toMatchObject([{ text: expect.stringContaining('Bo') }]);
    await gm.type('/encounter end');
  }
  await table.gm.type('/help');

  expect(showing(table.gm.in(voice), /give Tomekeeper Connect here/)).toHaveLength(1);
  expect(showing(table.gm.in(thread), /not in this private thread/)).toHaveLength(1);
  expect(showing(table.gm, ADVICE)).toEqual([]);
  expect(refusals(table)).toEqual([50001]);
});

test('on a server without the bot no channel route is tried, and the GM gets the invite link once', async () => {
  const table = await openTable();
  const server = table.discord.servers.add({ bot: false });
  const [gm, eve] = [table.join('gm', { server, manageServer: true }), table.join('eve', { server })];
  await eve.type('/character create name:Eve');
  await gm.type('/character create name:Kit');
  await gm.type('/settings set setting:counter-window value:3600');
  await eve.type('/cast spell:Fireball target:Kit');

  await table.restart(3600);
  expect(showing(eve, /Kit takes|misses/)).toEqual([]);
  await gm.type('/help');

  expect(showing(eve, /Kit takes|misses/)).not.toEqual([]);
  expect(showing(gm, /Invite the bot \(https:\/\/discord.com\/oauth2/)).toHaveLength(1);
  expect(refusals(table)).toEqual([]);
});

test('a busy tracker over an hour old moves down the channel before Discord throttles it', async () => {
  const table = await tableOfTwo();
  await startFight(table);
  const [old] = offering(table.bo, 'Join');
  await table.advance(3600);

  await table.gm.type('/gm damage character:Ann amount:1');
  expect(table.current(old).text).toContain('HP 39/40');
  for (let made = 0; made < 5; made++) await table.gm.type('/gm damage character:Ann amount:1');

  expect(offering(table.bo, 'Join')).toMatchObject([{ text: expect.stringContaining('HP 34/40') }]);
  expect(table.current(old).text).toContain('has moved');
  expect(refusals(table)).toEqual([]);
});

test.each(['a private thread', 'a thread of a closed channel'])(
  '%s, which the gateway does not list, has its channel’s party and its category’s campaign',
  async (kind) => {
    const table = await openTable();
    const den = table.addChannel('den', table.addCategory('Marsh'));
    const privateThread = kind === 'a private thread';
    den.denied = privateThread ? [] : ['ViewChannel'];
    await table.gm.in(den).type('/campaign create name:Marsh where:category');
    await table.ann.in(den).type('/character create name:Ann');
    const thread = table.discord.servers.addThread(den, 'scene', { privateThread });

    await table.restart();

    expect((await table.gm.in(thread).type('/party show')).allText).toContain('Ann');
    expect((await table.ann.in(thread).type('/character show')).text).toContain('HP 40/40');
  },
);

test('the invite link is offered once on a server, however many campaigns it has', async () => {
  const table = await openTable();
  const server = table.discord.servers.add({ bot: false });
  const gm = table.join('gm', { server, manageServer: true });
  const inDen = gm.in(table.discord.servers.addChannel(server, 'den'));

  await gm.type('/help');
  await inDen.type('/campaign create name:Marsh');
  await inDen.type('/help');

  expect([gm, inDen].map((seat) => showing(seat, /Invite the bot/).length)).toEqual([1, 0]);
});

test('without the bot, a role’s name is refused with the true cause', async () => {
  const table = await openTable();
  const server = table.discord.servers.add({ bot: false });
  const gm = table.join('gm', { server, manageServer: true });
  table.discord.servers.addRole(server, 'Keeper');

  const { allText } = await gm.type('/settings set setting:gm-role value:Keeper');

  expect(allText).toContain('The bot cannot read this server’s roles');
});
