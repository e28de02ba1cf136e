import { z } from 'zod';
import { WHOLE_CAMPAIGN } from '../../rules/party.js';
import type { StoredEntry, StoredRecord } from '../../store/store.js';
import type { Place } from '../context.js';
import type { Header } from './file-format.js';

const PARTY_KINDS = ['presence', 'party'];
const fields = z.record(z.string(), z.unknown()).nullable();
const bodySchema = z.looseObject({
  patches: z.array(z.looseObject({ kind: z.string(), id: z.string(), before: fields, after: fields })),
});

/**
 * Moves an imported campaign to the channel that imports it. Whatever the file says, no record and no undo
 * is left with another channel to post in.
 */
export class Relocation {
  constructor(
    private readonly from: Header,
    private readonly to: Place,
  ) {}

  /** Text that is not JSON stays as it is, to be set aside when it is first used. */
  record(record: StoredRecord): StoredRecord {
    const id = this.#idOf(record);
    const row = fields.safeParse(this.#parse(record.data)).data;
    return { ...record, id, data: row ? JSON.stringify({ ...row, id }) : record.data };
  }

  entry(entry: StoredEntry): StoredEntry {
    const body = bodySchema.safeParse(this.#parse(entry.body)).data;
    for (const patch of body?.patches ?? []) {
      patch.id = this.#idOf(patch);
      for (const side of [patch.before, patch.after]) if (side && 'id' in side) side.id = patch.id;
    }
    return {
      ...entry,
      channelId: this.#swap(entry.channelId),
      mentions: entry.mentions.replaceAll(`:${this.from.channelId} `, `:${this.to.channelId} `),
      body: JSON.stringify(body ?? {}),
    };
  }

  #parse(text: string): unknown {
    try {
      const value: unknown = JSON.parse(text);
      this.#move(value);
      return value;
    } catch {
      return undefined;
    }
  }

  /** In place, since a reviver makes parsing several times slower. */
  #move(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const row = value as Record<string, unknown>;
    for (const part of Object.values(row)) this.#move(part);
    if (typeof row.channelId === 'string') row.channelId = this.to.channelId;
    if (typeof row.partyId === 'string') row.partyId = WHOLE_CAMPAIGN;
    if (typeof row['gm-role'] === 'string' && this.from.guildId !== this.to.guildId) row['gm-role'] = null;
  }

  /** A leyline or a map in use has its channel's id. */
  #idOf({ kind, id }: { kind: string; id: string }): string {
    if (!PARTY_KINDS.includes(kind)) return this.#swap(id);
    return id === this.from.partyId ? WHOLE_CAMPAIGN : id;
  }

  #swap(id: string): string {
    if (id === this.from.channelId) return this.to.channelId;
    return id === this.to.channelId ? this.from.channelId : id;
  }
}
