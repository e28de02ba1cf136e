import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Server, StandIn } from '../stand-in/index.js';

const namedSchema = z.object({ id: z.string(), name: z.string() });

/** What a kept game needs besides its database: its channels, and how far its clock has been skipped. */
const keptSchema = z.object({
  skippedMs: z.number().default(0),
  categories: z.array(namedSchema).default([]),
  /** A thread comes after its channel. `parentId` is a thread's channel, or a channel's category. */
  channels: z.array(namedSchema.extend({ parentId: z.string().optional() })).default([]),
});
export type KeptTable = z.infer<typeof keptSchema>;

export const readKeptTable = (file: string | undefined): KeptTable =>
  keptSchema.parse(file !== undefined && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

export function writeKeptTable(file: string, { categories, channels }: Server, skippedMs: number): void {
  const kept: KeptTable = {
    skippedMs,
    categories: categories.map(({ id, name }) => ({ id, name })),
    channels: channels.map(({ id, name, parent, category }) => ({
      id,
      name,
      parentId: (parent ?? category)?.id,
    })),
  };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(kept));
}

export function restoreChannels({ servers }: StandIn, server: Server, kept: KeptTable): void {
  for (const { id, name } of kept.categories) servers.addCategory(server, name, { id });
  for (const { id, name, parentId } of kept.channels) {
    const parent = server.channels.find((one) => one.id === parentId);
    const category = server.categories.find((one) => one.id === parentId);
    if (id === server.general.id) servers.moveChannel(server.general, category);
    else if (parent) servers.addThread(parent, name, { id });
    else servers.addChannel(server, name, { id, category });
  }
}
