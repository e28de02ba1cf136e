import { isDeepStrictEqual } from 'node:util';
import type { Stored } from './database.js';

type Fields = Record<string, unknown>;

interface Patch {
  kind: string;
  id: string;
  before: Fields | null;
  after: Fields | null;
  stampBefore: number | null;
  stampAfter: number | null;
}

interface Version {
  fields: Fields;
  stamp: number | null;
}

const NOT_IN_THE_LEDGER = [
  'presence',
  'reminder',
  'turnClock',
  'question',
  'post',
  'turn',
  'outbox',
  'advice',
  'draft',
];

const namesIn = ({ before, after }: Patch): string[] => Object.keys({ ...before, ...after });

function follows(patch: Patch, last: Version | undefined): boolean {
  const { before } = patch;
  if (!before || !last) return !before && !last;
  if (patch.stampBefore !== last.stamp) return false;
  if (!patch.after) return isDeepStrictEqual(before, last.fields);
  return namesIn(patch).every((name) => isDeepStrictEqual(before[name], last.fields[name]));
}

/** Rebuilds every record from the ledger alone, and lists where that disagrees with itself or with what is stored. */
export function replayLedger({ entries, records }: Stored): string[] {
  const problems: string[] = [];
  const replayed = new Map<string, Version>();
  for (const { campaignId, seq, body } of entries) {
    for (const patch of (JSON.parse(body) as { patches: Patch[] }).patches) {
      const key = `${patch.kind} ${patch.id} on ${campaignId}`;
      const last = replayed.get(key);
      if (!follows(patch, last)) problems.push(`Entry ${seq} does not follow from the last state of ${key}`);
      const kept = Object.entries(last?.fields ?? {}).filter(([name]) => !namesIn(patch).includes(name));
      if (patch.after)
        replayed.set(key, {
          fields: { ...Object.fromEntries(kept), ...patch.after },
          stamp: patch.stampAfter,
        });
      else replayed.delete(key);
    }
  }
  for (const { campaignId, kind, id, stamp, data } of records) {
    if (NOT_IN_THE_LEDGER.includes(kind)) continue;
    const key = `${kind} ${id} on ${campaignId}`;
    if (!isDeepStrictEqual(replayed.get(key), { fields: JSON.parse(data) as Fields, stamp }))
      problems.push(`The ledger does not give the stored ${key}`);
    replayed.delete(key);
  }
  return [...problems, ...[...replayed.keys()].map((key) => `The ledger gives ${key}, which is not stored`)];
}
