const MOST_EXAMPLES = 3;

/** After a heading, the cause for a value that is only put in other words. */
export const REWORDED = ' is reworded';

/** Everything that a file gives one cause to say. Its texts may quote the file, so a view must escape them. */
export interface Remark {
  /** Only a `note` lets a file in without a preview. */
  kind: 'skipped' | 'changed' | 'note';
  cause: string;
  count: number;
  examples: string[];
}

/** Counts by cause and keeps a few examples, so that the worst file says little more than a good one. */
export class Remarks {
  readonly #byCause = new Map<string, Remark>();

  add(kind: Remark['kind'], cause: string, example: string): void {
    const remark = this.#byCause.get(cause) ?? { kind, cause, count: 0, examples: [] };
    this.#byCause.set(cause, remark);
    remark.count++;
    if (remark.examples.length < MOST_EXAMPLES && !remark.examples.includes(example))
      remark.examples.push(example);
  }

  /** The commonest first. */
  list(): Remark[] {
    return [...this.#byCause.values()].sort((a, b) => b.count - a.count);
  }
}
