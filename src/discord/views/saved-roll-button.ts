import { createHash } from 'node:crypto';
import { nameKey } from '../../rules/text.js';
import type { Button } from '../card.js';
import { controlId } from '../controls/index.js';

/** Stands for a name in a control's id, which cannot hold what a user typed. */
export const digestOf = (name: string): string =>
  createHash('sha256').update(nameKey(name)).digest('hex').slice(0, 16);

/** It rolls what whoever presses it has saved under that name. */
export const savedRollButton = (name: string): Button => ({
  id: controlId('roll-saved', { digest: digestOf(name) }),
  label: `Roll ${name}`,
});
