import { buffer } from 'node:stream/consumers';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import type { z } from 'zod';
import { Refusal } from '../../rules/refusal.js';
import type { CampaignReader, Store } from '../../store/store.js';
import { DATA_VERSION } from '../../store/upgrades.js';
import type { ActionContext } from '../state/context.js';
import type { Named } from '../lookup/names.js';
import { KINDS } from '../state/records.js';
import { Batches } from './batches.js';
import {
  FILE_LIMITS,
  FILE_VERSION,
  FORMAT,
  isExported,
  type Header,
  type lineSchema,
} from './file-format.js';
import { allFights } from '../../rules/scene/encounter.js';

const ENTRIES_PER_READ = 50;
/** For the closing line, and gzip's own framing. */
const SPARE_BYTES = 65_536;

export interface CampaignFile {
  parts: Uint8Array[];
  /** How many of the latest ledger entries it holds, if older ones did not fit. */
  historyCutAt: number | undefined;
}

class LineWriter {
  readonly #gzip = createGzip();
  readonly #bytes = buffer(this.#gzip);
  #lines = 0;
  #length = 0;
  #packed = 0;

  constructor() {
    this.#gzip.on('data', (chunk: Buffer) => (this.#packed += chunk.length));
  }

  /** Writes nothing, and returns false, unless all are sure to fit. Packing happens off the event loop. */
  async add(
    lines: (Header | z.input<typeof lineSchema>)[],
    mostLength = FILE_LIMITS.length,
  ): Promise<boolean> {
    const texts = lines.map((line) => `${JSON.stringify(line)}\n`);
    const text = texts.join('');
    // A picture's base64 packs to three quarters; other text is counted as if it did no better.
    const packed = this.#packed + 0.77 * Buffer.byteLength(text) + SPARE_BYTES;
    const fits =
      packed <= FILE_LIMITS.parts * FILE_LIMITS.partBytes &&
      this.#length + text.length + SPARE_BYTES <= mostLength &&
      texts.every(({ length }) => length <= FILE_LIMITS.lineLength);
    if (!fits) return false;
    this.#lines += lines.length;
    this.#length += text.length;
    this.#gzip.write(text);
    await new Promise<void>((resolve) => {
      this.#gzip.flush(resolve);
    });
    return true;
  }

  finish(channels: Named[]): Promise<Buffer> {
    this.#gzip.end(`${JSON.stringify({ is: 'end', lines: this.#lines, channels })}\n`);
    return this.#bytes;
  }
}

function headerOf(
  { snapshot, records, channelId, partyId }: ActionContext,
  guildId: string,
): Omit<Header, 'revision'> {
  const fights = allFights({ records }).map((encounter) => encounter.channelId);
  return {
    format: FORMAT,
    version: FILE_VERSION,
    dataVersion: DATA_VERSION,
    name: snapshot.campaign.name,
    guildId,
    channelId: fights.includes(channelId) ? channelId : (fights[0] ?? channelId),
    partyId,
    gmIds: snapshot.campaign.gmIds,
  };
}

/** Reads a little at a time, so that play goes on. The history gives way, oldest first, when the file is full. */
export async function exportCampaign(
  store: Store,
  game: ActionContext,
  guildId: string,
  channels: Named[],
): Promise<CampaignFile> {
  const read = async <T>(work: (reader: CampaignReader) => Promise<T>): Promise<T> => {
    await letOthersRun();
    return store.read(game.campaignId, work);
  };
  const { revision } = game.snapshot;
  const pictures = await read((reader) => reader.pictures());
  const writer = new LineWriter();
  const mustAdd: (...args: Parameters<LineWriter['add']>) => Promise<void> = async (...args) => {
    if (!(await writer.add(...args)))
      throw new Refusal('This campaign is too large for Discord to carry. Its host can back it up.', '/help');
  };
  await mustAdd([{ ...headerOf(game, guildId), revision }]);
  const records = new Batches<z.input<typeof lineSchema>>('records', (lines) =>
    mustAdd(lines, FILE_LIMITS.recordsLength),
  );
  const mentionedIds = new Set<string>();
  for (const { kind, id, stamp, data } of game.snapshot.stored(KINDS.filter(isExported))) {
    await records.add({ is: 'record', kind, id, stamp, data }, data.length);
    for (const [mentioned] of data.matchAll(/\d{17,20}/g)) mentionedIds.add(mentioned);
  }
  await records.flush();
  for (const { id } of pictures) {
    const bytes = await read((reader) => reader.picture(id));
    if (bytes) await mustAdd([{ is: 'picture', bytes: Buffer.from(bytes).toString('base64') }]);
  }
  let [entries, before, isWhole] = [0, revision + 1, false];
  while (!isWhole && entries < FILE_LIMITS.entries) {
    const batch = await read((reader) => reader.entries({ before }, ENTRIES_PER_READ));
    if (!(await writer.add(batch.map((entry) => ({ is: 'entry', ...entry }))))) break;
    for (const { channelId } of batch) mentionedIds.add(channelId);
    entries += batch.length;
    before = batch.at(-1)?.seq ?? 0;
    isWhole = batch.length < ENTRIES_PER_READ;
  }
  const file = await writer.finish(
    channels
      .filter(({ id }) => mentionedIds.has(id))
      .slice(0, FILE_LIMITS.channelNames)
      .map(({ id, name }) => ({ id, name })),
  );
  const { partBytes } = FILE_LIMITS;
  return {
    parts: Array.from({ length: Math.ceil(file.length / partBytes) }, (_, at) =>
      file.subarray(at * partBytes, (at + 1) * partBytes),
    ),
    historyCutAt: isWhole ? undefined : entries,
  };
}
