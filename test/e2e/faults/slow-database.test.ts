import { InteractionResponseType } from 'discord.js';
import { expect, test } from 'vitest';
import { stallDatabase, tableOfTwo, titles } from './support.js';

async function whileStalled(table, send) {
  const release = await stallDatabase(table.databaseUrl);
  const exchange = send();
  await exchange.acknowledged;
  await release();
  return table.reply(exchange);
}

test('a command is acknowledged while the database stalls, and its public result follows', async () => {
  // The stand-in itself fails the test if the acknowledgement misses Discord's deadline.
  const table = await tableOfTwo({ discord: { acknowledgeWithinMs: 3000 } });

  const cast = await whileStalled(table, () => table.ann.send.type('/cast spell:Fireball target:Bo'));

  expect(cast.exchange.callback).toBe(InteractionResponseType.DeferredChannelMessageWithSource);
  expect(cast.shown.map((message) => message.private)).toEqual([true, false]);
  expect(cast.buttons).toContain('Counter');
  await table.advance(20);
  expect(table.current(cast).buttons).toEqual([]);
});

test('a slow refusal stays private', async () => {
  const table = await tableOfTwo();

  const refusal = await whileStalled(table, () => table.ann.send.type('/drop tome'));

  expect(refusal.shown.map((message) => message.private)).toEqual([true]);
  expect(refusal.text).toContain('GM');
});

test('a slow button still updates its message', async () => {
  const table = await tableOfTwo();
  const drop = await table.gm.type('/drop item');

  const claim = await whileStalled(table, () => table.ann.send.press('Claim'));

  expect(claim.exchange.callback).toBe(InteractionResponseType.DeferredMessageUpdate);
  expect(table.current(drop).text).toContain('Ann claims Charm');
});

test('a stall that outlasts the bot’s patience ends in a refusal, with nothing stored', async () => {
  const table = await tableOfTwo();
  const release = await stallDatabase(table.databaseUrl);

  const refusal = await table.ann.type('/cast spell:Heal');
  await release();

  expect(refusal.text).toContain('The database is not answering, so nothing was changed.');
  expect(await titles(table.databaseUrl)).toHaveLength(2);
  expect((await table.ann.type('/cast spell:Heal')).text).toContain('MP 21/23');
});
