import { DiscordError } from '../errors.js';
import type { Exchange } from '../exchange.js';
import { APPLICATION_ID } from '../ids.js';
import { messagePayload } from '../payloads.js';
import { editReply, makeReply } from './reply.js';
import { NO_CONTENT, ok, readDraft, type Route, type World } from './route.js';

const FOLLOW_UP = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)$`);
const MESSAGE = new RegExp(`^/webhooks/${APPLICATION_ID}/([^/]+)/messages/(@original|\\d+)$`);

function liveExchange({ exchanges }: World, token: string): Exchange {
  const exchange = exchanges.find(token);
  if (exchange?.callback === undefined) {
    throw new DiscordError(
      'unknownWebhook',
      'no acknowledged interaction has this token',
      exchange?.disturbed,
    );
  }
  if (exchanges.hasExpired(exchange)) {
    exchange.settle('unanswered');
    throw new DiscordError(
      'expiredToken',
      `the token of ${exchange.action.summary} has expired`,
      exchange.expiredEarly,
    );
  }
  return exchange;
}

function ownMessageId(exchange: Exchange, name: string): string {
  const id = name === '@original' ? exchange.originalId : name;
  if (id === undefined || !exchange.owns(id)) {
    throw new DiscordError('unknownMessage', `${name} is not a message of ${exchange.action.summary}`);
  }
  return id;
}

/** What an interaction's token can do after the callback. */
export function webhookRoutes(world: World): Route[] {
  const { messages } = world;
  return [
    {
      method: 'POST',
      path: FOLLOW_UP,
      open: true,
      handle(request, token) {
        const exchange = liveExchange(world, token);
        const draft = readDraft(world, request);
        const original = messages.get(exchange.originalId ?? '');
        const message = original?.loading
          ? editReply(world, exchange, original.id, draft)
          : makeReply(world, exchange, draft.body.flags ?? 0, draft);
        exchange.settle('answered');
        return ok(messagePayload(message));
      },
    },
    {
      method: 'GET',
      path: MESSAGE,
      open: true,
      handle: (_request, token, name) =>
        ok(messagePayload(messages.require(ownMessageId(liveExchange(world, token), name)))),
    },
    {
      method: 'PATCH',
      path: MESSAGE,
      open: true,
      handle(request, token, name) {
        const exchange = liveExchange(world, token);
        const message = editReply(world, exchange, ownMessageId(exchange, name), readDraft(world, request));
        exchange.settle('answered');
        return ok(messagePayload(message));
      },
    },
    {
      method: 'DELETE',
      path: MESSAGE,
      open: true,
      handle(_request, token, name) {
        const exchange = liveExchange(world, token);
        const id = ownMessageId(exchange, name);
        messages.delete(id);
        exchange.noteDeleted(id);
        return NO_CONTENT;
      },
    },
  ];
}
