import type { AllCollections, Kind } from '../state/records.js';
import type { KeptPlay } from '../state/kept-play.js';
import { allFights } from '../../rules/scene/encounter.js';

/** What a channel has besides its history. */
export interface Holdings {
  /** Of its fight. */
  round?: number;
  map?: string;
  drops?: number;
  /** Open casts, choices, rituals and checks. */
  waiting?: number;
  leyline?: true;
}

/** One channel's play, as a GM needs it described to know it again. */
export type ChannelPlay = KeptPlay & Holdings;

const DROPPED = ['drop', 'loot'] as const;
const WAITING = ['cast', 'choice', 'ritual', 'check'] as const;

/** All that `holdingsIn` reads. */
export const HELD_KINDS: readonly Kind[] = ['encounter', 'scene', 'map', 'leyline', ...DROPPED, ...WAITING];

/** By channel id. */
export function holdingsIn(records: AllCollections): Map<string, Holdings> {
  const all = new Map<string, Holdings>();
  const add = (channelId: string, more: Holdings): void => {
    all.set(channelId, { ...all.get(channelId), ...more });
  };
  const count = (what: 'drops' | 'waiting', rows: { channelId: string }[]): void => {
    for (const { channelId } of rows) add(channelId, { [what]: 1 + (all.get(channelId)?.[what] ?? 0) });
  };
  for (const { channelId, round } of allFights({ records })) add(channelId, { round });
  for (const { id, mapId } of records.scene.peekAll())
    if (mapId !== null) add(id, { map: records.map.peek(mapId)?.name });
  for (const { id } of records.leyline.peekAll()) add(id, { leyline: true });
  for (const kind of DROPPED) count('drops', records[kind].peekAll());
  for (const kind of WAITING) count('waiting', records[kind].peekAll());
  return all;
}

/** Fights first, since they hold characters, and then the latest. */
export const byImportance = (a: ChannelPlay, b: ChannelPlay): number =>
  Number(b.round !== undefined) - Number(a.round !== undefined) || (b.lastAt ?? 0) - (a.lastAt ?? 0);

export function keptPlayIn(records: AllCollections): ChannelPlay[] {
  const holdings = holdingsIn(records);
  return records.keptPlay
    .peekAll()
    .map((kept) => ({ ...kept, ...holdings.get(kept.id) }))
    .sort(byImportance);
}
