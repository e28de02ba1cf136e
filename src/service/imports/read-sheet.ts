import { readCsv } from './csv.js';
import { asBytes, decode, ENCODING, hasByteOrderMark } from './encodings.js';
import type { UploadedFile } from './format.js';
import { readJson } from './json.js';
import { unpack, UnreadableFile } from './packing.js';
import type { Sheet, SheetReading } from './sheet.js';
import { isWorkbook } from './workbook-screen.js';

const HOW_TO_SAVE =
  'In Excel choose Save As, then “CSV UTF-8” or .xlsx; in Google Sheets choose File, Download, CSV; in a text editor choose Save As with the encoding UTF-8.';

/** `undecoded` says that the text is not UTF-8 and no encoding has been chosen, so its cells are still bytes. */
export async function readSheet(
  file: UploadedFile,
  reading: SheetReading,
): Promise<Sheet & { undecoded?: true }> {
  const { name, bytes } = unpack(file);
  if (isWorkbook(name)) return (await import('./workbook.js')).readWorkbook(bytes, reading);
  if (!/\.(?:json|csv|tsv|txt)$/i.test(name))
    throw new UnreadableFile(`The file’s name must end in .csv, .tsv, .txt, .json or .xlsx. ${HOW_TO_SAVE}`);
  const read = /\.json$/i.test(name) ? readJson : readCsv;
  const text = decode(bytes, reading.choices[ENCODING]);
  if (text === undefined && hasByteOrderMark(bytes))
    throw new UnreadableFile(`That file is damaged, or mixes two encodings. ${HOW_TO_SAVE}`);
  if ((text ?? asBytes(bytes)).slice(0, 200).split('\0').length > 3)
    throw new UnreadableFile(`That file is not text, or is UTF-16 without a byte-order mark. ${HOW_TO_SAVE}`);
  return text === undefined ? { ...read(asBytes(bytes), reading), undecoded: true } : read(text, reading);
}
