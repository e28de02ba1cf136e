import { z } from 'zod';
import { WHOLE_CAMPAIGN } from '../../rules/scene/party.js';
import { parseJson } from '../../store/json.js';
import type { StoredEntry, StoredRecord } from '../../store/store.js';
import type { Kind } from '../state/records.js';

// Every place in stored data that holds a channel's id. A new one must be listed here.

/** Fields, at any depth, that hold an id or a list of them. The items of a list may also be objects with an `id`. */
const CHANNEL_FIELDS = new Set(['channelId', 'channelIds', 'channels']);
/** Kinds of record whose own id is a channel's. */
const BY_CHANNEL = new Set<string>(['leyline', 'scene', 'keptPlay'] satisfies Kind[]);
/** Kinds whose id is a party's, which in a default campaign is a channel's. */
const BY_PARTY = new Set<string>(['presence', 'party'] satisfies Kind[]);

const fields = z.record(z.string(), z.unknown()).nullable();
const bodySchema = z.looseObject({
  patches: z.array(z.looseObject({ kind: z.string(), id: z.string(), before: fields, after: fields })),
});

export interface Move {
  /** The id that each channel is to have. */
  channel: (id: string) => string;
  /** The party that becomes the campaign's one. */
  partyId?: string;
  /** A role means nothing on another server. */
  dropsGmRole?: boolean;
}

/** Gives the channels in a named campaign's records and history new ids, so that no undo brings an old one back. */
export class Relocation {
  constructor(private readonly move: Move) {}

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
      channelId: this.move.channel(entry.channelId),
      mentions: entry.mentions.replace(
        /\b(\w{1,20}):([^\s:]+)(?= )/g,
        (_mark, kind: string, id: string) => `${kind}:${this.#idOf({ kind, id })}`,
      ),
      body: JSON.stringify(body ?? {}),
    };
  }

  #parse(text: string): unknown {
    const value = parseJson(text);
    try {
      this.#edit(value);
      return value;
    } catch (error) {
      // Nested too deeply to be anything that play made.
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  /** In place, since a reviver makes parsing several times slower. */
  #edit(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const row = value as Record<string, unknown>;
    for (const [field, part] of Object.entries(row)) {
      if (CHANNEL_FIELDS.has(field)) row[field] = this.#moved(part);
      else this.#edit(part);
    }
    if (typeof row.partyId === 'string') row.partyId = WHOLE_CAMPAIGN;
    if (typeof row['gm-role'] === 'string' && this.move.dropsGmRole) row['gm-role'] = null;
  }

  #moved(value: unknown): unknown {
    if (typeof value === 'string') return this.move.channel(value);
    if (Array.isArray(value)) return value.map((item) => this.#moved(item));
    const hasId = typeof value === 'object' && value !== null && 'id' in value;
    return hasId ? { ...value, id: this.#moved(value.id) } : value;
  }

  #idOf({ kind, id }: { kind: string; id: string }): string {
    if (BY_PARTY.has(kind) && (id === this.move.partyId || id === WHOLE_CAMPAIGN)) return WHOLE_CAMPAIGN;
    return BY_PARTY.has(kind) || BY_CHANNEL.has(kind) ? this.move.channel(id) : id;
  }
}
