import { DiscordAPIError, RESTJSONErrorCodes as Codes } from 'discord.js';

/** For now, neither the bot's own token nor any interaction's can reach the channel. */
export class Unreachable extends Error {}

export const failedWith = (error: unknown, ...codes: Codes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** The thread is locked or archived, which a moderator may undo. */
export const threadWasClosed = (error: unknown): boolean =>
  failedWith(error, Codes.ThreadLocked, Codes.InvalidActionOnArchivedThread);

/** The message must wait for the next interaction in its channel. */
export const mustWait = (error: unknown): boolean => error instanceof Unreachable || threadWasClosed(error);

/** Discord said no, so trying the same again is pointless. */
export const wasRejected = (error: unknown): boolean => error instanceof DiscordAPIError;

export const wasForbidden = (error: unknown): boolean =>
  failedWith(error, Codes.MissingAccess, Codes.MissingPermissions);

/** The interaction can no longer be answered, whatever is sent. */
export const tokenFailed = (error: unknown): boolean =>
  failedWith(
    error,
    Codes.UnknownInteraction,
    Codes.InteractionHasAlreadyBeenAcknowledged,
    Codes.UnknownWebhook,
    Codes.InvalidWebhookToken,
  );

/** A body that Discord finds invalid is a bug in the bot. */
export const levelOf = (error: unknown): 'error' | 'warn' =>
  failedWith(error, Codes.InvalidFormBodyOrContentType) ? 'error' : 'warn';
