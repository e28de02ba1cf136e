import { unescape } from 'node:querystring';
import { pino, type DestinationStream, type Logger } from 'pino';
import type { Environment } from './environment.js';

const HIDDEN = '[hidden]';
/** discord.js hangs the whole request on its errors, with what players wrote and any files. */
const HIDDEN_FIELDS = new Set(['token', 'authorization', 'Authorization', 'password', 'requestBody']);
/** In a REST path, or anywhere by its prefix, which is "interaction:" in base64. */
const INTERACTION_TOKEN = /(?<=\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+|aW50ZXJhY3Rpb246[\w=-]+/g;

type Settings = Pick<Environment, 'token' | 'databaseUrl' | 'logLevel'>;

/** Writes JSON, or readable lines to a terminal. Secrets are taken out last, wherever in a line they are. */
export async function createLogger(
  { token, databaseUrl, logLevel = 'info' }: Settings,
  output: DestinationStream & { isTTY?: boolean },
): Promise<Logger> {
  const secrets = [token, ...passwordsIn(databaseUrl)].filter((secret): secret is string => Boolean(secret));
  const hideSecrets = (field: string, value: unknown) => {
    if (HIDDEN_FIELDS.has(field)) return HIDDEN;
    if (typeof value !== 'string') return value;
    return secrets
      .reduce((text, secret) => text.replaceAll(secret, HIDDEN), value)
      .replace(INTERACTION_TOKEN, HIDDEN);
  };
  const format = output.isTTY
    ? (await import('pino-pretty')).prettyFactory({ ignore: 'pid,hostname' })
    : (line: string) => `${line}\n`;

  return pino(
    { level: logLevel, serializers: { error: pino.stdSerializers.err } },
    {
      write(line) {
        output.write(format(JSON.stringify(JSON.parse(line), hideSecrets)));
      },
    },
  );
}

/** As written and as decoded. A pattern finds them even in a URL too malformed to parse. */
function passwordsIn(databaseUrl: string): string[] {
  const written = [/:\/\/[^:/]*:(.+)@/.exec(databaseUrl)?.[1], /[?&]password=([^&]+)/.exec(databaseUrl)?.[1]];
  return written.flatMap((password) => (password ? [password, unescape(password)] : []));
}
