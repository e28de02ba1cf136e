import { MessageFlags } from 'discord.js';
import { DiscordError } from '../errors.js';
import type { Exchange } from '../exchange.js';
import type { Draft } from '../messages.js';
import type { Message } from '../model.js';
import { pingsOf } from '../pings.js';
import { openForMessage, requireEditable } from '../threads.js';
import type { World } from './route.js';

/** Makes a message in answer to an interaction, which needs no channel permission. No draft makes a placeholder. */
export function makeReply(world: World, exchange: Exchange, flags: number, draft?: Draft): Message {
  const { member, channel } = exchange.action.actor;
  if (!world.servers.channel(channel.id))
    throw new DiscordError('unknownChannel', 'the channel is gone', true);
  const visibleTo = flags & MessageFlags.Ephemeral ? member.id : null;
  if (visibleTo === null) openForMessage(world.servers, channel);
  const mentioned = draft ? pingsOf(draft.body, 'interaction') : [];
  const pings = mentioned.filter((id) => visibleTo === null || id === visibleTo);
  const message = world.messages.make(channel, { visibleTo, pings, interactionId: exchange.id }, draft);
  exchange.noteMade(message);
  return message;
}

export function editReply({ messages }: World, exchange: Exchange, messageId: string, draft: Draft): Message {
  if (messages.get(messageId)?.visibleTo === null) requireEditable(exchange.action.actor.channel);
  const message = messages.edit(messageId, draft);
  exchange.noteChanged(message);
  return message;
}
