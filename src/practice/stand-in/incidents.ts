import type { ErrorKind } from './errors.js';

export interface Incident {
  kind: ErrorKind | 'unanswered' | 'gateway' | 'crash';
  /** Discord's JSON error code or gateway close code, and 0 where it has none. */
  code: number;
  detail: string;
}

const KEPT = 1000;

/** Everything that went wrong, split by whose fault it was. Each list keeps its first 1,000. */
export class Incidents {
  readonly faults: Incident[] = [];
  readonly setbacks: Incident[] = [];

  record(incident: Incident, excused = false): void {
    const list = excused ? this.setbacks : this.faults;
    if (list.length < KEPT) list.push(incident);
  }
}
