import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLogger } from '../../src/cli/logger.js';

const token = 'MTIz.bot.secret-token';
const databaseUrl = 'postgresql://ann:p%40ss%22word@db/tomes';

async function logged(log, { isTTY = false, url = databaseUrl } = {}) {
  let text = '';
  const output = { isTTY, write: (line) => (text += line) };
  log(await createLogger({ token, databaseUrl: url, logLevel: undefined }, output));
  return text;
}

test.each([false, true])('no secret reaches the log (terminal: %s)', async (isTTY) => {
  const failure = (path) =>
    new DiscordAPIError(
      { code: 10062, message: 'Unknown interaction' },
      10062,
      404,
      'POST',
      `http://127.0.0.1/api/v10${path}`,
      {
        body: { content: 'a private roll' },
      },
    );

  const text = await logged(
    (logger) => {
      logger.error({ err: failure('/interactions/123/reply-token/callback?with_response=true') });
      logger.child({ cause: failure('/webhooks/456/edit-token/messages/%40original') }).warn('Not edited');
      logger.info({ interaction: { token: 'field-token' } }, 'Got aW50ZXJhY3Rpb246MTIzOmJhcmU');
      logger.error(new Error(`Bot ${token}`, { cause: new Error(`${databaseUrl} refused p@ss"word`) }));
    },
    { isTTY },
  );

  expect(text).toContain('Unknown interaction');
  expect(text).toContain('/interactions/123/[hidden]/callback');
  expect(text).not.toMatch(/-token|aW50ZXJ|private roll|p%40ss|p@ss/);
});

test('lines stay JSON even when the password looks like part of one', async () => {
  const text = await logged((logger) => logger.info('Ready'), { url: 'postgres://ann:30@db/tomes' });

  expect(JSON.parse(text)).toMatchObject({ level: 30, msg: 'Ready' });
});

test('a terminal gets words instead of JSON', async () => {
  expect(await logged((logger) => logger.info('Ready'), { isTTY: true })).toMatch(/^[^{]*INFO.*Ready/);
});
