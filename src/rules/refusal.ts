/** A slash command as it would be typed, such as `/rest length:long`. */
export type CommandLine = `/${string}`;

/** A command that is filled in and ready to run, with the label of its button. Values are ids, never names. */
export interface Step {
  label: string;
  command: CommandLine;
}

/** An expected "no". It is shown privately, and whatever the action had changed is dropped. */
export class Refusal extends Error {
  /** What would help, best first. */
  readonly next: (CommandLine | Step)[];
  /** The character who was refused, for whom the next steps are filled in. */
  actorId: string | undefined;

  /** @param reason Plain sentences that name the cause. The view escapes them, so they may hold users' text. */
  constructor(reason: string, ...next: (CommandLine | Step)[]) {
    // A cast makes one for each bystander who cannot counter, and nobody reads their costly stacks.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason);
    Error.stackTraceLimit = stackTraceLimit;
    this.name = 'Refusal';
    this.next = next;
  }

  get helpingCommand(): CommandLine {
    const [first = '/help'] = this.next;
    return typeof first === 'string' ? first : first.command;
  }
}
