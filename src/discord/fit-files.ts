import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { File } from './card.js';
import { md, type Text } from './markdown.js';

/** Text shrinks well, and the importers unpack it. Pictures and archives do not shrink. */
const TEXT_FILE = /\.(?:csv|json|md|txt)$/;

/** The file, or its gzipped form, if either is within the limit. */
export async function fitFile<Kind extends File>(file: Kind, mostBytes: number): Promise<Kind | undefined> {
  if (Buffer.byteLength(file.data) <= mostBytes) return file;
  if (!TEXT_FILE.test(file.name)) return undefined;
  const data = await promisify(gzip)(file.data);
  return data.length <= mostBytes ? { ...file, name: `${file.name}.gz`, data } : undefined;
}

export const tooLargeLine = ({ name }: File, mostBytes: number): Text =>
  md`⚠️ ${name} is not attached: Discord takes files of up to ${Number((mostBytes / 2 ** 20).toPrecision(2))} MB here.`;
