import { APIVersion, DefaultRestOptions, DefaultUserAgent, Routes, type RESTOptions } from 'discord.js';
import type { Clock } from '../service/state/clock.js';

/** A Date header leaves out the milliseconds. */
const SECOND_MS = 1000;
/** Discord's own machines do not agree exactly. */
const SLACK_MS = 250;
const WORTH_A_WARNING_MS = 500;
const ASK_WITHIN_MS = 10_000;
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', SECOND_MS],
] as const;

interface Parts {
  /** Measures the time between readings of Discord's clock. */
  steady: Clock;
  /** What the host believes the time to be. */
  hostTime: () => number;
  /** Told in a sentence when the host's clock is found to be wrong, or wrong by another amount. */
  onWrong: (problem: string) => void;
}

interface Alarm {
  time: number;
  wake: () => Promise<void>;
  cancel?: () => void;
}

/** Discord's time, read from its ids and Date headers. When it must guess, it errs on the early side. */
export class DiscordClock implements Clock {
  readonly #parts: Parts;
  readonly #alarms = new Set<Alarm>();
  #offset = 0;
  #reportedError: number | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  now(): number {
    return this.#parts.steady.now() + this.#offset;
  }

  wakeAt(time: number, wake: () => Promise<void>): () => void {
    const alarm: Alarm = { time, wake };
    this.#alarms.add(alarm);
    this.#arm(alarm);
    return () => {
      this.#alarms.delete(alarm);
      alarm.cancel?.();
    };
  }

  /** Takes a time that Discord has reached, such as the one in an id. */
  notePassed(time: number): void {
    if (time > this.now()) this.#set(time);
  }

  /** discord.js's own way to send a request, with a look at the answer's date. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const { steady, hostTime } = this.#parts;
    const sentAt = steady.now();
    const response = await DefaultRestOptions.makeRequest(url, init);
    const earliest = dateOf(response);
    if (Number.isNaN(earliest)) return response;

    const latest = earliest + SECOND_MS + (steady.now() - sentAt);
    if (this.now() < earliest || this.now() > latest + SLACK_MS) this.#set(earliest);
    const host = hostTime();
    if (Math.max(earliest - host, host - latest) > WORTH_A_WARNING_MS) {
      this.#report(host - (earliest + latest) / 2, latest - earliest);
    }
    return response;
  };

  /** Asks afresh, for a step that cannot be taken back. Rejects unless Discord tells the time. */
  async ask(apiUrl: string = DefaultRestOptions.api): Promise<number> {
    const response = await this.makeRequest(`${apiUrl}/v${APIVersion}${Routes.gateway()}`, {
      method: 'GET',
      headers: { 'User-Agent': DefaultUserAgent },
      signal: AbortSignal.timeout(ASK_WITHIN_MS),
    });
    await response.arrayBuffer();
    const time = dateOf(response);
    if (!response.ok || Number.isNaN(time)) throw new Error('Discord did not tell the time.');
    return time;
  }

  #set(time: number): void {
    this.#offset = time - this.#parts.steady.now();
    for (const alarm of this.#alarms) this.#arm(alarm);
  }

  #arm(alarm: Alarm): void {
    alarm.cancel?.();
    alarm.cancel = this.#parts.steady.wakeAt(alarm.time - this.#offset, () => {
      this.#alarms.delete(alarm);
      return alarm.wake();
    });
  }

  #report(error: number, doubt: number): void {
    if (this.#reportedError !== undefined && Math.abs(error - this.#reportedError) < 2 * doubt) return;
    this.#reportedError = error;
    const [unit, size] = UNITS.find(([, size]) => Math.abs(error) >= 0.99 * size) ?? UNITS[3];
    const amount = new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(
      Math.round(Math.abs(error) / size),
    );
    this.#parts.onWrong(
      `This host's clock is about ${amount} ${error > 0 ? 'ahead of' : 'behind'} Discord's. Turn on its automatic time setting (NTP).`,
    );
  }
}

function dateOf({ headers }: Awaited<ReturnType<RESTOptions['makeRequest']>>): number {
  return Date.parse(headers.get('date') ?? '');
}
