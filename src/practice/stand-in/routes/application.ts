import { DiscordError } from '../errors.js';
import { APPLICATION_ID } from '../ids.js';
import { commandList } from '../limits/commands.js';
import { APPLICATION, BOT_USER } from '../payloads.js';
import { ok, type Route, type World } from './route.js';

const COMMANDS = new RegExp(`^/applications/${APPLICATION_ID}/commands$`);

// discord.js waits five seconds between shards that share one of `max_concurrency` buckets.
const SESSION_START_LIMIT = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1024 };

/** What a bot asks for at start-up, and the file host. */
export function applicationRoutes({ registry, files, parse, gatewayUrl, shardCount }: World): Route[] {
  return [
    { method: 'GET', path: /^\/gateway$/, open: true, handle: () => ok({ url: gatewayUrl }) },
    {
      method: 'GET',
      path: /^\/gateway\/bot$/,
      handle: () => ok({ url: gatewayUrl, shards: shardCount(), session_start_limit: SESSION_START_LIMIT }),
    },
    { method: 'GET', path: /^\/users\/@me$/, handle: () => ok(BOT_USER) },
    {
      method: 'GET',
      path: /^(?:\/oauth2)?\/applications\/@me$/,
      handle: () => ok({ ...APPLICATION, ...registry.portal }),
    },
    { method: 'GET', path: COMMANDS, handle: () => ok(registry.all) },
    {
      method: 'PUT',
      path: COMMANDS,
      handle({ json }) {
        registry.overwrite(parse(commandList, json));
        return ok(registry.all);
      },
    },
    {
      method: 'GET',
      path: /^\/attachments\/(\d+)\//,
      open: true,
      handle(_request, id) {
        const file = files.get(id);
        if (!file) throw new DiscordError('unknownRoute', 'the link has expired', true);
        const headers = {
          'content-type': file.contentType ?? 'application/octet-stream',
          'content-length': String(file.data.length),
        };
        return { status: 200, headers, body: file.data };
      },
    },
  ];
}
