import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import type { File } from './card.js';
import { DISCORD } from './limits.js';
import { pacer } from '../workers/pacer.js';

const isList = (value: unknown): value is Iterable<unknown> | AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && (Symbol.iterator in value || Symbol.asyncIterator in value);

/** An object whose lists may be generators, written an element at a time. */
export class LongJson {
  constructor(readonly fields: object) {}

  async *text(): AsyncGenerator<string> {
    for (const [at, [key, value]] of Object.entries(this.fields).entries()) {
      yield `${at ? ',' : '{'}\n${JSON.stringify(key)}: `;
      if (isList(value)) yield* listText(value);
      else yield JSON.stringify(value);
    }
    yield '\n}';
  }
}

async function* listText(list: Iterable<unknown> | AsyncIterable<unknown>): AsyncGenerator<string> {
  let separator = '';
  const pause = pacer();
  yield '[';
  for await (const element of list) {
    yield separator;
    if (element instanceof LongJson) yield* element.text();
    else yield JSON.stringify(element, null, 1);
    separator = ',\n';
    await pause();
  }
  yield ']';
}

/** Gzipped if it would be too large for Discord, and undefined if even then. */
export async function jsonFile(
  name: string,
  content: LongJson,
  mostBytes: number = DISCORD.fileBytes,
): Promise<File | undefined> {
  const gzip = createGzip();
  const [packed] = await Promise.all([buffer(gzip), pipeline(content.text(), gzip)]);
  if (gzip.bytesWritten < mostBytes) return { name, data: await promisify(gunzip)(packed) };
  return packed.length < mostBytes ? { name: `${name}.gz`, data: packed } : undefined;
}
