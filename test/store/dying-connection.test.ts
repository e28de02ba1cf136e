import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { connectPostgres } from '../../src/store/postgres.js';
import { quiet } from './rows.js';

function message(type, body) {
  const length = Buffer.alloc(4);
  length.writeInt32BE(body.length + 4);
  return Buffer.from([...Buffer.from(type), ...length, ...Buffer.from(body)]);
}

// Vitest fails the run on an uncaught exception, which is what this guards against.
test('a Postgres that shuts down in the same breath as it accepts a connection fails only that action', async () => {
  const farewell = message('E', 'SFATAL\0C57P01\0Mterminating connection\0\0');
  const greeting = Buffer.concat([message('R', '\0\0\0\0'), message('Z', 'I'), farewell]);
  const server = createServer((socket) => socket.once('data', () => socket.end(greeting)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { client } = await connectPostgres(
    `postgresql://bot@127.0.0.1:${server.address().port}/games?sslmode=disable`,
    'play',
    quiet,
  );
  onTestFinished(async () => {
    await client.$disconnect();
    server.close();
  });
  await expect(client.$transaction(async () => 'committed')).rejects.toThrow(/connection/i);
});
