import type { RecordRow, Stored } from './database.js';
import { replayLedger } from './replay.js';
import { Tally } from './tally.js';
import type { Sighting } from './witness.js';

export interface Evidence extends Stored {
  sightings: Sighting[];
  log: string[];
  /** The bot's token and the database's password. */
  secrets: string[];
}

/** An open cast, an open choice, or a first message or last edit that is still owed. */
export function isOpen({ kind, data }: RecordRow): boolean {
  if (kind !== 'post') return /^(cast|choice)$/.test(kind);
  const { postAt, ending } = JSON.parse(data) as { postAt: unknown; ending: unknown };
  return Boolean(postAt ?? ending);
}

function checkActions({ entries, sightings }: Evidence): string[] {
  const stored = new Tally();
  for (const { cause } of entries) stored.add(cause);
  const sent = new Set(sightings.map(({ id }) => id));
  const unsent = entries.filter(({ userId, cause }) => userId && !sent.has(cause.replace(/\/.*/, '')));
  return [
    ...sightings.flatMap(({ id, summary, verdict }) => {
      const times = stored.get(id) ?? 0;
      const allowed = { confirmed: [1], refused: [0], asked: [0], unsure: [0, 1], nothing: [0, 1] }[verdict];
      return allowed.includes(times)
        ? []
        : `${summary} (${id}) was seen as ${verdict}, and stored ${times} times`;
    }),
    ...unsent.map(({ cause }) => `Nobody sent ${cause}, yet it is stored`),
  ];
}

function checkSecrets({ log, secrets, sightings }: Evidence): string[] {
  const tokens = new Set(sightings.map(({ token }) => token));
  const leaks = (line: string): boolean =>
    secrets.some((secret) => line.includes(secret)) || line.split(/[^\w-]/).some((word) => tokens.has(word));
  return log.flatMap((line, at) => (leaks(line) ? `Line ${at + 1} of the log holds a secret` : []));
}

/** Each promise, with the ways in which it was broken. */
export function check(evidence: Evidence): Record<string, string[]> {
  return {
    'Confirmed actions are stored once, and refused ones never': checkActions(evidence),
    'Replaying the ledger gives every record': replayLedger(evidence),
    'No window is left open': evidence.records
      .filter(isOpen)
      .map(({ kind, id, campaignId }) => `${kind} ${id} on ${campaignId} is still open`),
    'No secret is in the log': checkSecrets(evidence),
    'No error is in the log': evidence.log.filter((line) => !/^\{"level":[1-4]0,/.test(line)),
  };
}
