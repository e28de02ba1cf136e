import type { UploadedFile } from '../imports/format.js';
import { planImport, type ImportPlan, type ImportRequest } from '../imports/plan.js';
import { writeExport } from '../imports/write.js';
import { keyFormat, type KeyRow, type KeyTerms } from './format.js';

// The long work on a key's file, which commands run in a worker.

export const planKeyImport = ({
  grid,
  spells,
  ...request
}: ImportRequest<KeyRow> & KeyTerms): Promise<ImportPlan<KeyRow>> =>
  planImport(keyFormat({ grid, spells }), request);

export const writeKeyFile = (rows: readonly KeyRow[], terms: KeyTerms): UploadedFile =>
  writeExport(keyFormat(terms), rows, 'csv');
