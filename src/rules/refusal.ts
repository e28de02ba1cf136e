/** An expected "no". It is shown privately, and whatever the action had changed is dropped. */
export class Refusal extends Error {
  /**
   * @param reason Plain sentences that name the cause. The view escapes them, so they may hold users' text.
   * @param helpingCommand The slash command to try next, such as `/rest`.
   */
  constructor(
    reason: string,
    readonly helpingCommand: `/${string}`,
  ) {
    // A cast makes one for each bystander who cannot counter, and nobody reads their costly stacks.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(reason);
    Error.stackTraceLimit = stackTraceLimit;
    this.name = 'Refusal';
  }
}
