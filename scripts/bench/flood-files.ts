// Small files that ask for much.
import { gunzipSync, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import type { Upload } from '../../src/practice/stand-in/index.js';
import { workbook } from '../../test/support/workbook.js';

const xlsx = (sheets: Parameters<typeof workbook>[0]): Upload => ({
  name: 'list.xlsx',
  data: Buffer.from(workbook(sheets)),
});

export const hugeCell = (): Upload => xlsx({ Spells: [['name'], ['a'.repeat(45_000_000)]] });

export const farCells = (): Upload =>
  xlsx(
    Object.fromEntries(
      Array.from({ length: 30 }, (_, sheet) => [
        `Sheet${sheet}`,
        '<row r="10000"><c r="ZZ10000"><v>1</v></c></row>',
      ]),
    ),
  );

export const commas = (): Upload => ({
  name: 'list.csv',
  data: Buffer.from(`name${','.repeat(10_000_000)}x`),
});

/** 48 million pixels, with some grain. */
export async function photo(): Promise<Upload> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const grain = await sharp({ create: { width: 800, height: 600, channels: 3, background: 'grey', noise } })
    .png()
    .toBuffer();
  return { name: 'photo.jpg', data: await sharp(grain).resize(8000, 6000).jpeg().toBuffer() };
}

/** A decoder must hold all 64 million pixels of it. */
export async function progressive(): Promise<Upload> {
  const flat = sharp({ create: { width: 8000, height: 8000, channels: 3, background: 'red' } });
  return {
    name: 'flat.jpg',
    data: await flat.jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
  };
}

type Line = Record<string, unknown>;

/** `edit` gets the lines before the closing count, which is then put right. */
function editedCampaign({ name, data }: Upload, edit: (lines: Line[]) => Line[]): Upload {
  const texts = gunzipSync(data).toString().trim().split('\n').slice(0, -1);
  const lines = edit(texts.map((text) => JSON.parse(text) as Line));
  const all = [...lines, { is: 'end', lines: lines.length }];
  return { name, data: gzipSync(all.map((line) => `${JSON.stringify(line)}\n`).join('')) };
}

export const manyEffects = (campaign: Upload): Upload =>
  editedCampaign(campaign, (lines) => {
    const effects = Array.from({ length: 15_000 }, (_, at) => ({
      ...{ id: `e${at}`, name: 'Blessed', substance: { kind: 'modifier', stat: 'defense', amount: 1 } },
      ...{ spellId: null, sourceId: null, rounds: 1, since: 0, channelId: '1' },
    }));
    const first = lines.find(({ kind }) => kind === 'character') ?? {};
    first.data = JSON.stringify({ ...(JSON.parse(String(first.data)) as object), effects });
    return lines;
  });

/** It unpacks to about 100 MB. */
export const repeatedHistory = (campaign: Upload): Upload =>
  editedCampaign(campaign, ([header, ...lines]) => {
    const cast = lines.filter(({ is }) => is === 'entry')[1];
    const length = Math.min(50_000, Math.floor(100e6 / JSON.stringify(cast).length));
    const entries = Array.from({ length }, (_, at) => ({
      ...cast,
      seq: length - at,
      group: length - at,
      cause: `c${at}`,
    }));
    return [{ ...header, revision: length }, ...lines.filter(({ is }) => is !== 'entry'), ...entries];
  });
