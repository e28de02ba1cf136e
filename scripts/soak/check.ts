import { doubledTurns, untoldTurns } from './automatic-turns.js';
import type { RecordRow } from './database.js';
import { replayLedger } from './replay.js';
import { repeatedActions, secretsInPublic, unshownActions, withDeadButtons, type Seen } from './shown.js';
import { Tally } from './tally.js';

export interface Evidence extends Seen {
  log: string[];
  /** The bot's token and the database's password. */
  secrets: string[];
}

/** An open cast, an open choice, or a message that is still owed. */
export function isOpen({ kind, data }: RecordRow): boolean {
  if (kind !== 'post') return /^(cast|choice|outbox)$/.test(kind);
  const { postAt, ending, waiting } = JSON.parse(data) as Record<string, unknown>;
  return Boolean(postAt ?? ending ?? waiting);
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

function checkSecrets({ log, secrets, sightings, records }: Evidence): string[] {
  const tokens = new Set(sightings.map(({ token }) => token));
  const leaks = (line: string): boolean =>
    secrets.some((secret) => line.includes(secret)) || line.split(/[^\w-]/).some((word) => tokens.has(word));
  return [
    ...log.flatMap((line, at) => (leaks(line) ? `Line ${at + 1} of the log holds a secret` : [])),
    ...records.flatMap(({ kind, id, data }) =>
      leaks(data) ? `The stored ${kind} ${id} holds a secret` : [],
    ),
  ];
}

/** Each promise, with the ways in which it was broken. */
export function check(evidence: Evidence): Record<string, string[]> {
  return {
    'Confirmed actions are stored once, and refused ones never': checkActions(evidence),
    'Replaying the ledger gives every record': replayLedger(evidence),
    'Every action is shown': [...unshownActions(evidence), ...untoldTurns(evidence)],
    'None is shown twice where the bot could have known': repeatedActions(evidence),
    'No private result is shown in public': secretsInPublic(evidence),
    'No message is left with dead buttons': withDeadButtons(evidence.records, evidence.traces).map(
      ({ id, controls }) => `Message ${id} still has ${controls.join(', ')}`,
    ),
    'No automatic turn is played twice': doubledTurns(evidence.entries),
    'No window is left open': evidence.records
      .filter(isOpen)
      .map(({ kind, id, campaignId }) => `${kind} ${id} on ${campaignId} is still open`),
    'No secret is in the log or the database': checkSecrets(evidence),
    'No error is in the log': evidence.log.filter((line) => !/^\{"level":[1-4]0,/.test(line)),
  };
}
