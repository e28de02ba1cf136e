import type { Exchanges } from '../exchanges.js';
import type { Files } from '../files.js';
import type { RestRequest, RestResponse } from '../http.js';
import { messageBody } from '../limits/message.js';
import type { Parse } from '../limits/parse.js';
import type { Draft, Messages } from '../messages.js';
import type { Registry } from '../registry.js';
import type { Servers } from '../servers.js';

/** What the routes work on. */
export interface World {
  servers: Servers;
  messages: Messages;
  exchanges: Exchanges;
  registry: Registry;
  files: Files;
  parse: Parse;
  now: () => number;
  gatewayUrl: string;
  shardCount: () => number;
}

export interface Route {
  method: string;
  /** Its groups are handed to `handle`. */
  path: RegExp;
  /** Set where the path itself is the credential, and no bot token is needed. */
  open?: true;
  handle(request: RestRequest, ...groups: string[]): RestResponse;
}

export const ok = (body: unknown): RestResponse => ({ status: 200, body });
export const NO_CONTENT: RestResponse = { status: 204 };

export function readDraft({ parse }: World, { json, uploads }: RestRequest): Draft {
  return { body: parse(messageBody, json), uploads };
}
