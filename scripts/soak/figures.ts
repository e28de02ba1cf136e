import type { Evidence } from './check.js';
import { showings } from './shown.js';
import { Tally } from './tally.js';
import { titleText, type Title } from '../../src/rules/model/title.js';

export function interactionFigures({ sightings }: Evidence): Tally {
  const figures = new Tally([['sent', sightings.length]]);
  for (const { verdict } of sightings) figures.add(`player saw: ${verdict}`);
  return figures;
}

/** Shows that the players really played. */
export function ledgerFigures({ entries }: Evidence): Tally {
  const figures = new Tally([['entries', entries.length]]);
  for (const { body, userId, campaignId } of entries) {
    if (!/^\d+$/.test(campaignId)) figures.add('entries in named campaigns');
    if (!userId) figures.add('deadlines met');
    const { title, events } = JSON.parse(body) as { title: Title; events: { type: string }[] };
    if (titleText(title).includes(' claims ')) figures.add('claims');
    for (const { type } of events) figures.add(`event: ${type}`);
  }
  return figures;
}

export function showingFigures(evidence: Evidence): Tally {
  const figures = new Tally();
  for (const { direct, late } of showings(evidence)) {
    if (direct.length + late.length > 1)
      figures.add('twice: the first was private, deleted or in a closed channel');
    else if (late.length) figures.add('late, after a kill or with a dead token');
    else figures.add(direct.length ? 'by its own interaction' : 'by the message of a cast, turn or the like');
  }
  return figures;
}
