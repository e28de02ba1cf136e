import type { SpellDesign } from '../../rules/model/spell.js';
import type { UploadedFile } from '../imports/format.js';
import { planImport, type ImportPlan, type ImportRequest } from '../imports/plan.js';
import { writeExport, type FileType } from '../imports/write.js';
import { splitEffects } from './effect-notation.js';
import { SPELL_FORMAT } from './format.js';

// The long work on spell files, which commands run in a worker.

const TEXT_COLUMNS = ['name', 'group', 'description', 'reminder', 'damage', 'healing'];

function toJson(column: string, cell: string): string | number | string[] {
  if (column === 'types') return cell.split(', ');
  if (column === 'effects') return splitEffects(cell);
  return !TEXT_COLUMNS.includes(column) && /^\d+$/.test(cell) ? Number(cell) : cell;
}

export const planSpellImport = (request: ImportRequest<SpellDesign>): Promise<ImportPlan<SpellDesign>> =>
  planImport(SPELL_FORMAT, request);

export function writeSpellFile(spells: readonly SpellDesign[], type: FileType): UploadedFile {
  return writeExport(SPELL_FORMAT, spells, type, toJson);
}
