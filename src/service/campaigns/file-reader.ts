import { createGunzip } from 'node:zlib';
import { Refusal } from '../../rules/refusal.js';
import { parseJson } from '../../store/json.js';
import { DATA_VERSION } from '../../store/upgrades.js';
import { pacer } from '../../workers/pacer.js';
import {
  FILE_LIMITS,
  FILE_VERSION,
  headerSchema,
  lineSchema,
  type Header,
  type Line,
} from './file-format.js';

/** Each chunk waits for a turn of the event loop, and on a busy bot the turns cost more than the reading. */
const CHUNK_BYTES = 256 * 1024;

export const badFile = (why: string): Refusal =>
  new Refusal(`${why} Nothing was imported.`, '/campaign export');
export const tooMuch = (what: string): Refusal =>
  badFile(`That file holds more ${what} than a campaign can.`);
export const damaged = (): Refusal =>
  badFile(
    'That file is cut short or damaged. If the export came in several parts, attach them all, in order.',
  );

/** Unpacks only as fast as lines are taken, and stops at the limits however small the file was. */
async function* textLines(bytes: Uint8Array): AsyncGenerator<string, void> {
  const chunks = createGunzip({ chunkSize: CHUNK_BYTES })
    .end(bytes)
    .setEncoding('utf8') as AsyncIterable<string>;
  let [rest, length] = ['', 0];
  for await (const chunk of chunks) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [rest + first, ...others];
    length += chunk.length;
    if (length > FILE_LIMITS.length || rest.length > FILE_LIMITS.lineLength)
      throw badFile('That file unpacks to more than a campaign can hold.');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

async function* checkedLines(texts: AsyncGenerator<string, void>): AsyncGenerator<Line, void> {
  const pause = pacer();
  let count = 1;
  let promised: number | undefined;
  try {
    for await (const text of texts) {
      await pause();
      const line = lineSchema.parse(JSON.parse(text));
      // Postgres stores no NUL in text.
      if (Object.values(line).some((value) => typeof value === 'string' && value.includes('\0')))
        throw damaged();
      if (line.is === 'end') promised = line.lines;
      else count++;
      yield line;
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
  if (promised !== count) throw damaged();
}

/** @throws Refusal, from `lines` too, and possibly after the last of them. */
export async function readCampaignFile(
  parts: Uint8Array[],
): Promise<{ header: Header; lines: AsyncGenerator<Line, void> }> {
  const texts = textLines(Buffer.concat(parts));
  const first = await texts.next().catch(() => undefined);
  const header = headerSchema.safeParse(parseJson(first?.value ?? '')).data;
  if (!header) throw badFile('That is not a file that /campaign export made, or not its first part.');
  if (header.version > FILE_VERSION || header.dataVersion > DATA_VERSION)
    throw badFile(
      'That file was made by a newer version of Tomekeeper, which this bot’s host must install first.',
    );
  return { header, lines: checkedLines(texts) };
}
