import { randomUUID } from 'node:crypto';
import type { InteractionResponseType, InteractionType } from 'discord.js';
import type { Choice, CommandOption } from './limits/commands.js';
import type { Modal } from './limits/modal.js';
import type { Actor, Message } from './model.js';

/** What a person did, before it is sent. */
export interface Action {
  type: InteractionType;
  actor: Actor;
  /** Names the action in incidents. */
  summary: string;
  data: unknown;
  /** The message that holds the pressed component, or that the submitted form was opened from. */
  source?: Message;
  /** The option that an autocomplete asks about. */
  focused?: CommandOption;
}

function latch(): { opened: Promise<void>; open: () => void } {
  let open: () => void = () => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}

/** One interaction and all that the bot did about it. It goes on collecting follow-ups after it settles. */
export class Exchange {
  readonly token: string;
  outcome: 'pending' | 'answered' | 'unanswered' = 'pending';
  callback?: InteractionResponseType;
  choices?: Choice[];
  modal?: Modal;
  /** Real milliseconds from sending to the callback. */
  acknowledgeMs?: number;
  /** Real milliseconds from sending to the real answer. */
  latencyMs?: number;
  /** The message that `@original` names. */
  originalId?: string;
  /** An injected failure touched this exchange, which excuses a late, missing or repeated callback. */
  disturbed = false;
  expiredEarly = false;

  private readonly sentAt = performance.now();
  private readonly acknowledgement = latch();
  private readonly settlement = latch();
  private readonly touched = new Map<string, Message>();
  private readonly madeIds: string[] = [];

  constructor(
    readonly id: string,
    readonly action: Action,
    readonly createdAt: number,
  ) {
    this.token = Buffer.from(`interaction:${id}:${randomUUID()}`).toString('base64url');
  }

  /** Resolves at the callback, even a deferral, or when its deadline passes. */
  get acknowledged(): Promise<void> {
    return this.acknowledgement.opened;
  }

  /** Resolves at the first answer that is not a deferral, or when none can come any more. */
  get settled(): Promise<void> {
    return this.settlement.opened;
  }

  get elapsedMs(): number {
    return performance.now() - this.sentAt;
  }

  /** Each message that it made or changed, as it left them. */
  get messages(): Message[] {
    return [...this.touched.values()];
  }

  /** The last public message made; else the last one made, or the one updated. */
  get main(): Message | undefined {
    const made = this.madeIds.flatMap((id) => this.touched.get(id) ?? []);
    return (
      made.findLast(({ visibleTo }) => visibleTo === null) ??
      made.at(-1) ??
      this.touched.get(this.originalId ?? '')
    );
  }

  owns(messageId: string): boolean {
    return messageId === this.originalId || this.madeIds.includes(messageId);
  }

  noteMade(message: Message): void {
    this.madeIds.push(message.id);
    this.noteChanged(message);
  }

  noteChanged(message: Message): void {
    this.touched.set(message.id, message);
  }

  noteDeleted(messageId: string): void {
    this.touched.delete(messageId);
  }

  acknowledge(callback: InteractionResponseType): void {
    this.callback = callback;
    this.acknowledgeMs = this.elapsedMs;
    this.acknowledgement.open();
  }

  settle(outcome: 'answered' | 'unanswered'): void {
    if (this.outcome !== 'pending') return;
    this.outcome = outcome;
    if (outcome === 'answered') this.latencyMs = this.elapsedMs;
    this.acknowledgement.open();
    this.settlement.open();
  }
}
