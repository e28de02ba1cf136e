import { DiscordError } from './errors.js';
import type { Message } from './model.js';

const OLD_MS = 3_600_000;
const WINDOW_MS = 6000;
const EDITS_IN_WINDOW = 3;

/** Discord allows each channel only a few edits at a time to messages over an hour old. */
export class OldEdits {
  readonly #byChannel = new Map<string, { scripted: number; real: number }[]>();

  constructor(private readonly now: () => number) {}

  /** @throws DiscordError when this edit is one too many. */
  count({ channelId, createdAt }: Message): void {
    const now = { scripted: this.now(), real: performance.now() };
    if (now.scripted - createdAt < OLD_MS) return;
    // A client waits in real time, even while a scripted clock stands still.
    const ageOf = (edit: typeof now): number => Math.max(now.scripted - edit.scripted, now.real - edit.real);
    const recent = (this.#byChannel.get(channelId) ?? []).filter((edit) => ageOf(edit) < WINDOW_MS);
    const oldest = recent.at(-EDITS_IN_WINDOW);
    if (oldest) {
      const error = new DiscordError('tooManyOldEdits', 'the message is over an hour old', true);
      error.retryAfterSeconds = (WINDOW_MS - ageOf(oldest)) / 1000;
      throw error;
    }
    this.#byChannel.set(channelId, [...recent, now]);
  }
}
