import { InteractionResponseType as Callback, InteractionType } from 'discord.js';
import { DiscordError } from '../errors.js';
import type { Action, Exchange } from '../exchange.js';
import { callbackBody, type CallbackBody } from '../limits/callback.js';
import { fitsType } from '../limits/commands.js';
import type { Message, Upload } from '../model.js';
import { messagePayload } from '../payloads.js';
import { editReply, makeReply } from './reply.js';
import { NO_CONTENT, ok, type Route, type World } from './route.js';

const DEFERRALS = [Callback.DeferredChannelMessageWithSource, Callback.DeferredMessageUpdate];

function allowedCallbacks({ type, source }: Action): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete)
    return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

function awaitingCallback({ exchanges }: World, id: string, token: string): Exchange {
  const exchange = exchanges.find(token);
  if (exchange?.id !== id)
    throw new DiscordError('unknownInteraction', 'no interaction has this id and token');
  const { action, callback, outcome, disturbed } = exchange;
  if (callback !== undefined) {
    throw new DiscordError('alreadyAcknowledged', `${action.summary} got a second callback`, disturbed);
  }
  if (outcome === 'unanswered') {
    throw new DiscordError('unknownInteraction', `${action.summary} got its callback late`, disturbed);
  }
  return exchange;
}

/** Returns the message that `@original` names from now on. */
function apply(world: World, exchange: Exchange, body: CallbackBody, uploads: Upload[]): Message | undefined {
  const { source, focused } = exchange.action;
  switch (body.type) {
    case Callback.ChannelMessageWithSource:
      return makeReply(world, exchange, body.data.flags ?? 0, { body: body.data, uploads });
    case Callback.DeferredChannelMessageWithSource:
      return makeReply(world, exchange, body.data?.flags ?? 0);
    case Callback.DeferredMessageUpdate:
      return source;
    case Callback.UpdateMessage:
      return source && editReply(world, exchange, source.id, { body: body.data, uploads });
    case Callback.ApplicationCommandAutocompleteResult:
      if (focused && !body.data.choices.every(({ value }) => fitsType(focused.type, value))) {
        throw new DiscordError('invalidBody', `a suggestion does not have the type of ${focused.name}`);
      }
      exchange.choices = body.data.choices;
      return undefined;
    case Callback.Modal:
      exchange.modal = body.data;
      return undefined;
  }
}

function callbackResponse({ id, action }: Exchange, type: Callback, message: Message | undefined) {
  return {
    interaction: {
      id,
      type: action.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message && message.visibleTo !== null,
    },
    resource: { type, message: message && !DEFERRALS.includes(type) ? messagePayload(message) : undefined },
  };
}

/** The one first answer that every interaction needs. */
export function callbackRoute(world: World): Route {
  return {
    method: 'POST',
    path: /^\/interactions\/(\d+)\/([^/]+)\/callback$/,
    open: true,
    handle({ json, uploads, query }, id, token) {
      const exchange = awaitingCallback(world, id, token);
      const body = world.parse(callbackBody, json);
      if (!allowedCallbacks(exchange.action).includes(body.type)) {
        throw new DiscordError('invalidBody', `${exchange.action.summary} cannot take callback ${body.type}`);
      }
      const message = apply(world, exchange, body, uploads);
      exchange.originalId = message?.id;
      exchange.acknowledge(body.type);
      if (!DEFERRALS.includes(body.type)) exchange.settle('answered');
      return query.get('with_response') === 'true'
        ? ok(callbackResponse(exchange, body.type, message))
        : NO_CONTENT;
    },
  };
}
