import { Refusal } from './refusal.js';

/** Runs a rule's checks, which change nothing, so that only what will work is offered. */
export function resultOrRefusal<T>(check: () => T): T | Refusal {
  try {
    return check();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function refusalOf(check: () => unknown): Refusal | undefined {
  const result = resultOrRefusal(check);
  return result instanceof Refusal ? result : undefined;
}
