import { expect, test } from 'vitest';
import { ledger, stored, tableOfTwo, titles } from './support.js';

const mpOfAnn = async (table) =>
  (await stored(table.databaseUrl, 'character')).find(({ name }) => name === 'Ann').pools.mp;

test('a redelivered interaction acts once and is answered once', async () => {
  const table = await tableOfTwo();
  const { exchange } = await table.ann.type('/cast spell:Heal');

  table.discord.exchanges.redeliver(exchange);
  await table.idle();

  expect(await mpOfAnn(table)).toBe(21);
  expect(table.ann.sees).toHaveLength(3);
  expect(table.discord.setbacks).toEqual([]);
});

test.each([0, 5])('and once across a restart that takes %i s', async (seconds) => {
  const table = await tableOfTwo();
  const { exchange } = await table.ann.type('/cast spell:Heal');

  await table.restart(seconds);
  table.discord.exchanges.redeliver(exchange);
  await table.idle();

  expect(await mpOfAnn(table)).toBe(21);
  expect((await ledger(table.databaseUrl)).filter(({ cause }) => cause === exchange.id)).toHaveLength(1);
  expect(table.ann.sees).toHaveLength(3);
});

test('a redelivery that the rules would now refuse leaves the confirmation standing', async () => {
  const table = await tableOfTwo();
  const created = await table.cy.type('/character create name:Cy');

  await table.restart(5);
  table.discord.exchanges.redeliver(created.exchange);
  await table.idle();

  expect(table.current(created).text).toContain('Cy joins the table');
});

test('a redelivery of what was refused does not act, even if it now could', async () => {
  const table = await tableOfTwo();
  const refused = await table.cy.type('/cast spell:Heal');
  await table.cy.type('/character create name:Cy');

  await table.restart(5);
  table.discord.exchanges.redeliver(refused.exchange);
  await table.idle();

  expect((await titles(table.databaseUrl)).at(-1)).toBe('Cy joins the table');
});

test('a resume acts on what was missed, and not on what it repeats', async () => {
  const table = await tableOfTwo();
  await table.ann.type('/cast spell:Heal');

  table.discord.gateway.drop({ duplicates: 3 });
  const missed = await table.ann.type('/cast spell:Heal');

  expect(missed.text).toContain('MP 19/23');
  expect(await titles(table.databaseUrl)).toHaveLength(4);
  expect(table.discord.gateway.identifies).toBe(1);
});

test('what its sender saw fail is not acted on when it arrives late', async () => {
  const table = await tableOfTwo();
  await table.stop();
  const failed = table.ann.send.type('/cast spell:Heal');
  failed.settle('unanswered');

  await table.restart(5);
  table.discord.exchanges.redeliver(failed);
  await table.idle();

  expect(await mpOfAnn(table)).toBe(23);
});
