/** Keeps a statement well under both providers' limits on parameters. */
export const ROWS_PER_STATEMENT = 500;
/** Deleting overwrites the rows, and this many take a few milliseconds. */
export const ROWS_PER_DELETE = 100;

export function* inBatches<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}
