import type { Evidence } from './check.js';
import { showings } from './shown.js';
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

export function showingFigures(evidence: Evidence): Tally {
  const figures = new Tally();
  for (const { direct, late } of showings(evidence)) {
    if (direct.length + late.length > 1)
      figures.add('twice: the first was private, deleted or in a closed channel');
    else if (late.length) figures.add('late, after a kill or with a dead token');
    else figures.add(direct.length ? 'by its own interaction' : 'by a cast’s, drop’s or tracker’s message');
  }
  return figures;
}
