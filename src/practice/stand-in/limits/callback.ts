import { InteractionResponseType as Callback, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { choices } from './commands.js';
import { messageBody } from './message.js';
import { modalBody } from './modal.js';

const deferral = z.object({ flags: z.literal([0, MessageFlags.Ephemeral]).nullish() });

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal(Callback.ChannelMessageWithSource), data: messageBody }),
  z.object({ type: z.literal(Callback.DeferredChannelMessageWithSource), data: deferral.nullish() }),
  z.object({ type: z.literal(Callback.DeferredMessageUpdate) }),
  z.object({ type: z.literal(Callback.UpdateMessage), data: messageBody }),
  z.object({ type: z.literal(Callback.ApplicationCommandAutocompleteResult), data: z.object({ choices }) }),
  z.object({ type: z.literal(Callback.Modal), data: modalBody }),
]);

export type CallbackBody = z.infer<typeof callbackBody>;
