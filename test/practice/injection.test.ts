import { expect, test } from 'vitest';
import { connect } from './connect.js';

function failOnce(discord, failure) {
  const failures = [failure];
  discord.intercept(() => failures.pop());
}

test.each([
  ['a 429', { status: 429, retryAfterSeconds: 0.001 }, {}, 1],
  ['a 502 before the request is applied', { status: 502 }, {}, 1],
  ['a 502 after it', { status: 502, afterApplying: true }, { nonce: 'n' }, 2],
  [
    'a 502 after it, with an enforced nonce',
    { status: 502, afterApplying: true },
    { nonce: 'n', enforce_nonce: true },
    1,
  ],
])('discord.js retries %s', async (_name, failure, extra, posted) => {
  const { discord, ann, post } = await connect();
  failOnce(discord, failure);
  await post({ content: 'hello', ...extra });
  expect(ann.messages).toHaveLength(posted);
});

test('errors that the bot could not avoid are setbacks, not faults', async () => {
  const { discord, server, ann, receive, post } = await connect();
  const { exchange, interaction } = await receive(ann.type('/roll 6'));
  failOnce(discord, { status: 500, afterApplying: true });
  await expect(interaction.reply('lost')).rejects.toThrow();
  discord.messages.delete(exchange.main.id);
  await expect(interaction.webhook.editMessage('@original', 'gone')).rejects.toThrow();
  discord.exchanges.expire(exchange);
  await expect(interaction.webhook.send('late')).rejects.toThrow();

  const thread = discord.servers.addThread(server.general, 'duel');
  server.general.denied = ['SendMessages'];
  await post({ content: 'threads have their own permission' }, thread);
  await expect(post({ content: 'x' })).rejects.toThrow();
  server.general.denied = ['ViewChannel'];
  await expect(post({ content: 'x' }, thread)).rejects.toThrow();
  discord.servers.deleteChannel(server.general);
  await expect(post({ content: 'x' }, thread)).rejects.toThrow();

  expect(discord.setbacks.map(({ code }) => code)).toEqual([40060, 10008, 50027, 50013, 50001, 10003]);
  expect(discord.faults).toEqual([]);
  expect(JSON.stringify(discord.setbacks)).not.toContain(exchange.token);
});

test('a redelivered interaction has the same id and token', async () => {
  const { discord, ann, receive } = await connect();
  const { exchange } = await receive(ann.type('/roll 6'));
  discord.exchanges.redeliver(exchange);
  const { interaction } = await receive(exchange);
  expect([interaction.id, interaction.token]).toEqual([exchange.id, exchange.token]);
});
