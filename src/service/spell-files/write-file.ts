import type { SpellDesign } from '../../rules/model/spell.js';
import { writeCsv } from './csv.js';
import { writeJson } from './json.js';
import { spellToCells } from './to-cells.js';

export function writeSpellFile(spells: readonly SpellDesign[], format: 'csv' | 'json'): Uint8Array {
  const rows = spells.map(spellToCells);
  return new TextEncoder().encode(format === 'csv' ? writeCsv(rows) : writeJson(rows));
}
