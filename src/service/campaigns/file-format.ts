// A campaign's file is gzipped JSON lines: a header, records, pictures, history newest first, and a closing count.
// One that is too large for Discord is cut into parts, which joined together are the file.
import { z } from 'zod';
import { RECORD_SCHEMAS } from '../../rules/model/records.js';
import { bytesAsText, entryRow, recordRow } from '../../store/backup-rows.js';
import type { Kind } from '../state/records.js';

const MEGABYTE = 1024 * 1024;

export const FORMAT = 'tomekeeper-campaign';
export const FILE_VERSION = 1;

/** The export keeps within these and the import holds files to them, so whatever one writes the other reads. */
export const FILE_LIMITS = {
  partBytes: 8 * MEGABYTE,
  parts: 3,
  lineLength: 6 * MEGABYTE,
  recordsLength: 48 * MEGABYTE,
  length: 128 * MEGABYTE,
  entries: 50_000,
  channelNames: 150,
};

/** The game itself. Questions, drafts and the whereabouts of messages belong to where it was played. */
export const isExported = (kind: string): kind is Kind =>
  Object.hasOwn(RECORD_SCHEMAS, kind) || kind === 'setAside' || kind === 'keptPlay';

const discordId = z.string().regex(/^\d{1,20}$/);

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  dataVersion: z.int().min(1),
  name: z.string().nullable(),
  guildId: discordId,
  /** The channel that exported it, or one with a fight, and its party. */
  channelId: discordId,
  partyId: z.string(),
  revision: z.int().min(0).max(1e9),
  gmIds: z.array(discordId),
});
export type Header = z.infer<typeof headerSchema>;

export const lineSchema = z.discriminatedUnion('is', [
  recordRow.omit({ dueAt: true }).extend({ is: z.literal('record') }),
  z.object({ is: z.literal('picture'), bytes: bytesAsText }),
  entryRow.extend({ is: z.literal('entry') }),
  z.object({
    is: z.literal('end'),
    lines: z.int(),
    /** By which a GM can tell them apart on any server. */
    channels: z
      .array(
        z.object({
          id: discordId,
          name: z
            .string()
            .max(100)
            .refine((name) => !name.includes('\0')),
        }),
      )
      .max(FILE_LIMITS.channelNames)
      .default([]),
  }),
]);
export type Line = z.output<typeof lineSchema>;
