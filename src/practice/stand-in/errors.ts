const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyOldEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointLeftOut: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
  ],
  lockedThread: [403, 160005, 'Thread is locked'],
} as const;

export type ErrorKind = keyof typeof ERRORS;

/** An error as Discord's REST API answers it. `excused` marks one that the bot could not have avoided. */
export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  retryAfterSeconds: number | undefined;

  constructor(
    readonly kind: ErrorKind,
    readonly detail: string,
    readonly excused = false,
  ) {
    const [status, code, message] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
  }

  toJSON() {
    const errors = { _errors: [{ code: 'STAND_IN', message: this.detail }] };
    return {
      code: this.code,
      message: this.message,
      retry_after: this.retryAfterSeconds,
      ...(this.kind === 'invalidBody' && { errors }),
    };
  }
}

/** Something that Discord's own app would not let a person send. The bot never hears of it. */
export class InputError extends Error {}
