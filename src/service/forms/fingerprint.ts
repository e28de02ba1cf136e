import { Refusal } from '../../rules/refusal.js';
import type { Cells } from '../imports/format.js';
import { shortHash } from '../imports/unknown-words.js';

/** Of what a form showed in these fields. */
export const fingerprintOf = (cells: Cells, fields: readonly string[]): string =>
  shortHash(JSON.stringify(fields.toSorted().map((field) => cells[field] ?? '')));

/** A form stays open for as long as its user likes, and must not silently write old values over new ones. */
export function requireUnchanged(
  cells: Cells,
  entered: Cells,
  seen: string | undefined,
  command: `/${string}`,
): void {
  if (seen !== undefined && seen !== fingerprintOf(cells, Object.keys(entered)))
    throw new Refusal(
      'This sheet changed while the form was open. Saving the form again writes over that change.',
      command,
    );
}
