import type { Step } from '../../rules/refusal.js';
import type { Button } from '../card.js';
import { controlId } from '../controls/index.js';

/** A button that runs a command, already filled in. */
export const stepButton = ({ label, command }: Step, style?: Button['style']): Button => ({
  id: controlId('run', { line: command }),
  label,
  style,
});

export const createCharacterButton = (): Button =>
  stepButton({ label: 'Create a character', command: '/character create' }, 'primary');

export const tutorialButton = (): Button => stepButton({ label: 'Tutorial', command: '/tutorial' });
