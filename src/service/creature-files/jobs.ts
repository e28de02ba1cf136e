import type { CreatureDesign } from '../../rules/model/creature.js';
import { isOneOf } from '../../rules/typed-values.js';
import type { UploadedFile } from '../imports/format.js';
import { planImport, type ImportPlan, type ImportRequest } from '../imports/plan.js';
import { writeExport, type FileType } from '../imports/write.js';
import { FIGURES } from './cells.js';
import { creatureFormat } from './format.js';
import type { SpellRef } from '../lookup/creatures.js';

// The long work on bestiary files, which commands run in a worker.

export const planCreatureImport = ({
  spells,
  ...request
}: ImportRequest<CreatureDesign> & { spells: SpellRef[] }): Promise<ImportPlan<CreatureDesign>> =>
  planImport(creatureFormat(spells), request);

const toJson = (column: string, cell: string): string | number =>
  isOneOf(FIGURES, column) && /^-?\d+$/.test(cell) ? Number(cell) : cell;

export const writeCreatureFile = (
  creatures: readonly CreatureDesign[],
  spells: SpellRef[],
  type: FileType,
): UploadedFile => writeExport(creatureFormat(spells), creatures, type, toJson);
