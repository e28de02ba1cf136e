import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Setting } from './format.js';

// Node's own decoder reads no byte-order mark but its own, and some versions misread Windows-1252.

const ENCODINGS = {
  'windows-1252': 'Western European (Excel on Windows)',
  macintosh: 'Western European (Excel on a Mac)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

export const ENCODING = 'encoding';

/** As its byte-order mark says, or else as chosen, or else as UTF-8. Undefined when it is not valid UTF-8. */
export function decode(bytes: Uint8Array, chosen?: string): string | undefined {
  const encoding = getBOMEncoding(bytes) ?? (chosen && Object.hasOwn(ENCODINGS, chosen) ? chosen : 'utf-8');
  try {
    return new TextDecoder(encoding, { fatal: encoding !== chosen }).decode(bytes);
  } catch {
    return undefined;
  }
}

export const hasByteOrderMark = (bytes: Uint8Array): boolean => getBOMEncoding(bytes) !== null;

/** One character for each byte, which is enough to find the cells before the encoding is known. */
export const asBytes = (bytes: Uint8Array): string => Buffer.from(bytes).toString('latin1');

/** @param sample Text from `asBytes`, which each option shows as it would read. */
export function encodingSetting(chosen: string | undefined, sample = ''): Setting {
  const bytes = Buffer.from(sample, 'latin1');
  const options = Object.entries(ENCODINGS).map(([value, label]) => ({
    value,
    label,
    description: decode(bytes, value) || undefined,
  }));
  return { key: ENCODING, label: 'Encoding', value: chosen ?? '', options };
}
