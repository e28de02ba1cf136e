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

/** By the control that was used, with what was picked in it. */
const BY_CONTROL = {
  'grimoire: casts': /^component aim:/,
  'grimoire: studies': /^component task.*\bstudy:/,
  'grimoire: rests': /^component task.*\b(long|short)-rest:/,
  'exploring: moves of the party': /^component party-go:/,
  'exploring: moves alone': /^component walk:/,
  'exploring: fights started from a sighting': /^component start-fight:/,
  'Auto: presses': /^component auto:/,
  'Auto: stops': /^component auto-stop:/,
};
const BY_EVENT = {
  'exploring: searches': 'searched',
  'exploring: finds': 'found',
  'exploring: traps sprung': 'trap-sprung',
  'exploring: doors used': 'door',
  'exploring: sightings': 'sighted',
};
const BY_CLOCK = 'Auto: turns played with no press';

/** Stored actions alone count, and a kind that never happened shows as 0. */
export function playFigures({ entries, sightings }: Evidence): Tally {
  const names = [...Object.keys({ ...BY_CONTROL, ...BY_EVENT }), BY_CLOCK];
  const figures = new Tally(names.map((name) => [name, 0]));
  const used = new Map(sightings.map(({ id, summary, picked }) => [id, [summary, ...picked].join(' ')]));
  for (const { cause, userId, body } of entries) {
    const { events } = JSON.parse(body) as { events: { type: string; how?: string }[] };
    for (const [name, control] of Object.entries(BY_CONTROL))
      if (control.test(used.get(cause) ?? '')) figures.add(name);
    for (const [name, wanted] of Object.entries(BY_EVENT))
      if (events.some(({ type }) => type === wanted)) figures.add(name);
    if (!userId && events.some(({ type, how }) => type === 'auto-turn' && how === 'played'))
      figures.add(BY_CLOCK);
  }
  return figures;
}

export function showingFigures(evidence: Evidence): Tally {
  const figures = new Tally();
  for (const { direct, late, announced } of showings(evidence)) {
    if (direct.length + late.length > 1)
      figures.add('twice: the first was private, deleted or in a closed channel');
    else if (late.length) figures.add('late, after a kill or with a dead token');
    else if (announced.length && !direct.length) figures.add('in the channel, beside a panel');
    else figures.add(direct.length ? 'by its own interaction' : 'by the message of a cast, turn or the like');
  }
  return figures;
}
