import { POSTED_KINDS } from '../../src/service/delivery/schemas.js';
import type { Evidence } from './check.js';
import { Tally } from './tally.js';

const EVENTS = ['declared', 'counter', 'cast-ended', 'rested', 'dropped', 'turn', 'undone'];

export function interactionFigures({ sightings }: Evidence): Tally {
  const figures = new Tally([['sent', sightings.length]]);
  for (const { verdict } of sightings) figures.add(`player saw: ${verdict}`);
  return figures;
}

/** Shows that the players really played. */
export function ledgerFigures({ entries }: Evidence): Tally {
  const figures = new Tally([['entries', entries.length]]);
  for (const { body, userId } of entries) {
    if (!userId) figures.add('deadlines met');
    const { title, events } = JSON.parse(body) as { title: string; events: { type: string }[] };
    if (title.includes(' claims ')) figures.add('claims');
    for (const { type } of events) if (EVENTS.includes(type)) figures.add(`event: ${type}`);
  }
  return figures;
}

/** Stored actions whose interaction carried no answer. A live bot logs that, and turns to the channel. */
export function untoldFigures({ entries, sightings, log }: Evidence): Tally {
  const stored = new Map(entries.map(({ cause, body }) => [cause, body]));
  // An old one is a redelivery, which says nothing of what became of the first.
  const noticed = new Set(
    log.flatMap((line) => /"interactionId":"(\d+)","isOld":false/.exec(line)?.[1] ?? []),
  );
  const figures = new Tally();
  for (const { id, verdict } of sightings) {
    const body = stored.get(id);
    if (verdict !== 'nothing' || !body) continue;
    const { patches } = JSON.parse(body) as { patches: { kind: string; before: unknown }[] };
    if (noticed.has(id)) figures.add('token dead, so sent to the channel instead');
    else if (patches.some(({ kind, before }) => !before && POSTED_KINDS.some((posted) => posted === kind)))
      figures.add('killed before the reply: a cast, choice, drop or tracker, posted later');
    else figures.add('killed before the reply: told only by /log');
  }
  return figures;
}
