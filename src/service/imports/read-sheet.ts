import { readCsv } from './csv.js';
import type { UploadedFile } from './format.js';
import { readJson } from './json.js';
import { decode, unpack, UnreadableFile } from './packing.js';
import type { Sheet, SheetReading } from './sheet.js';

const HOW_TO_SAVE =
  'In Excel choose Save As, then “CSV UTF-8” or .xlsx; in Google Sheets choose File, Download, CSV; in a text editor choose Save As with the encoding UTF-8.';

export async function readSheet(file: UploadedFile, reading: SheetReading): Promise<Sheet> {
  const { name, bytes } = unpack(file);
  if (/\.xlsx$/i.test(name)) return (await import('./workbook.js')).readWorkbook(bytes, reading);
  if (/\.json$/i.test(name)) return readJson(decode(bytes, HOW_TO_SAVE), reading);
  if (/\.(?:csv|tsv|txt)$/i.test(name)) return readCsv(decode(bytes, HOW_TO_SAVE), reading);
  throw new UnreadableFile(`The file’s name must end in .csv, .tsv, .txt, .json or .xlsx. ${HOW_TO_SAVE}`);
}
