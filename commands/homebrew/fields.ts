import type { FormField } from '../../src/discord/card.js';
import type { Draft } from '../../src/service/state/records.js';

/** What was entered in a form, by field. Several picks are joined with commas. */
export type Entered = Partial<Record<string, string>>;

/** A piece of a spell that is built from a form's menus, and written into the draft as notation. */
export interface Part {
  label: string;
  description: string;
  /** At most five. */
  fields: (cells: Draft['cells']) => FormField[];
  /** The cells that change. */
  apply: (entered: Entered, cells: Draft['cells']) => Draft['cells'];
}

export const line = (
  id: string,
  label: string,
  hint: string,
  { value = '', required = false } = {},
): FormField => ({
  id,
  label,
  hint,
  kind: 'line',
  maxLength: 100,
  value,
  required,
});

/** `options` are pairs of a value and its label. The first is picked unless `picked` names another. */
export function menu(
  id: string,
  label: string,
  options: readonly (readonly [string, string])[],
  { picked, most = 1 }: { picked?: string | number | undefined; most?: number } = {},
): FormField {
  const [chosen] = options.find(([value]) => value === String(picked)) ?? options[0] ?? [];
  return {
    id,
    label,
    kind: 'select',
    most,
    options: options.map(([value, text]) => ({ value, label: text, selected: value === chosen })),
  };
}

export const picksIn = (entered: string | undefined): string[] => entered?.split(', ') ?? [];
