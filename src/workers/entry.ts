import { Refusal } from '../rules/refusal.js';

/** A call of an exported function. */
export interface Job {
  moduleUrl: string;
  name: string;
  args: unknown[];
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Outcome = { value: unknown } | { refused: string; next: Refusal['next'] };

export function valueOf(outcome: Outcome): unknown {
  if ('refused' in outcome) throw new Refusal(outcome.refused, ...outcome.next);
  return outcome.value;
}

/** What every worker runs. */
export default async function runJob({ moduleUrl, name, args }: Job): Promise<Outcome> {
  const { [name]: task } = (await import(moduleUrl)) as Record<string, (...args: unknown[]) => unknown>;
  if (!task) throw new Error(`${moduleUrl} does not export ${name}.`);
  try {
    return { value: await task(...args) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message, next: error.next };
    throw error;
  }
}
