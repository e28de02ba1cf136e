import { once } from 'node:events';
import { Events } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { shardOf } from '../../src/practice/stand-in/index.js';
import { startDiscord } from '../support/discord.js';
import { connect, connectClient } from './connect.js';
import { logIn } from './toy-bot.js';

async function closeCodeFor(discord, identify) {
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 1, ...identify } }));
  return (await once(socket, 'close'))[0];
}

test('a wrong token gets 401 and close 4004', async () => {
  const discord = await startDiscord();
  await expect(logIn({ apiUrl: discord.apiUrl, token: 'wrong' })).rejects.toMatchObject({
    code: 'TokenInvalid',
  });
  expect(await closeCodeFor(discord, { token: 'wrong' })).toBe(4004);
});

test('a bad shard, a privileged intent and an overfull shard are refused', async () => {
  const discord = await startDiscord();
  expect(await closeCodeFor(discord, { shard: [2, 2] })).toBe(4010);
  expect(await closeCodeFor(discord, { intents: 2 })).toBe(4014);
  for (let count = 0; count <= 2500; count++) discord.servers.add();
  expect(await closeCodeFor(discord, {})).toBe(4011);
});

test('a client takes the recommended number of shards', async () => {
  const discord = await startDiscord({ shardCount: 3 });
  for (let count = 0; count < 9; count++) discord.servers.add();
  const client = await connectClient(discord, { shards: 'auto' });
  expect(discord.gateway.connectedShards.toSorted()).toEqual([0, 1, 2]);
  expect(client.guilds.cache.size).toBe(9);
});

test('two clients each get only the servers of their shard', async () => {
  const discord = await startDiscord();
  const servers = [discord.servers.add(), discord.servers.add()];
  const heard = [[], []];
  for (const shard of [0, 1]) {
    const client = await connectClient(discord, { shards: [shard], shardCount: 2 });
    client.on(Events.InteractionCreate, ({ guildId }) => heard[shard].push(shardOf(guildId, 2)));
  }
  for (const server of servers) {
    discord.people.command(
      { member: discord.servers.addMember(server, { name: 'a' }), channel: server.general },
      'crash',
    );
  }
  await discord.gateway.delivered();
  expect(heard).toEqual([[0], [1]]);
});

test('a resume replays what was missed, after any duplicates', async () => {
  const { discord, client, ann, receive, callBack } = await connect();
  const first = await receive(ann.type('/roll 6'));
  await first.interaction.reply('once');
  const heard = [];
  client.on(Events.InteractionCreate, ({ id }) => heard.push(id));
  discord.gateway.drop({ duplicates: 1 });
  const missed = ann.type('/roll 8');
  await once(client, Events.ShardResume);
  await discord.gateway.delivered();
  expect(heard).toEqual([first.exchange.id, missed.id]);
  expect(discord.gateway.identifies).toBe(1);
  await expect(callBack(first.exchange, { type: 5 })).rejects.toMatchObject({ code: 40060 });
  expect(discord.faults).toEqual([]);
});

test('servers, channels and threads come and go', async () => {
  const { discord, client, server } = await connect();
  const { servers } = discord;
  const events = [
    'channelCreate',
    'threadCreate',
    'threadDelete',
    'channelDelete',
    'guildUnavailable',
    'guildAvailable',
    'guildDelete',
    'guildCreate',
  ];
  const heard = [];
  for (const event of events) client.on(event, () => heard.push(event));
  const channel = servers.addChannel(server, 'side');
  servers.deleteChannel(servers.addThread(channel, 'duel'));
  servers.deleteChannel(channel);
  servers.startOutage(server);
  servers.restore(server);
  servers.removeBot(server);
  servers.restore(server);
  await discord.gateway.delivered();
  expect(heard).toEqual(events);
});

test('an interaction names a thread’s channel and a channel’s category, and a channel takes its threads along', async () => {
  const { discord, client, server, ann, receive } = await connect();
  const { servers } = discord;
  const games = servers.addCategory(server, 'games');
  const keep = servers.addChannel(server, 'keep', { category: games });
  const duel = servers.addThread(keep, 'duel');
  const heard = [];
  client.on(Events.Raw, ({ t, d }) => heard.push([t, d?.channel?.parent_id]));

  const { interaction } = await receive(
    discord.people.command({ member: ann.member, channel: duel }, 'crash'),
  );
  expect(interaction.channel.parent.parent).toMatchObject({ id: games.id, name: 'games', type: 4 });
  await receive(discord.people.command({ member: ann.member, channel: keep }, 'crash'));
  servers.deleteCategory(games);
  await receive(discord.people.command({ member: ann.member, channel: keep }, 'crash'));
  servers.deleteChannel(keep);
  await discord.gateway.delivered();

  expect(heard.filter(([event]) => event).slice(-6)).toEqual([
    ['INTERACTION_CREATE', keep.id],
    ['INTERACTION_CREATE', games.id],
    ['CHANNEL_DELETE', undefined],
    ['CHANNEL_UPDATE', undefined],
    ['INTERACTION_CREATE', null],
    ['CHANNEL_DELETE', undefined],
  ]);
  expect(servers.channel(duel.id)).toBeUndefined();
});
