import { expect, test } from 'vitest';
import type { GameEvent } from '../../src/rules/model/events.js';
import { upgradeAction } from '../../src/service/ledger/old-entries.js';
import { eventsSeenBy } from '../../src/service/viewer/events.js';
import { EVERYONE } from '../../src/service/viewer/index.js';

const FIGHT: GameEvent[] = [
  { type: 'remarks', lines: ['Its map has been deleted, so it starts on the blank grid.'] },
  { type: 'encounter', how: 'started' },
];
const told = (events: GameEvent[]) =>
  eventsSeenBy(EVERYONE, upgradeAction('The Lair begins', events).events).map(({ type }) => type);

test('a saved encounter that an earlier release started in private stays out of the players’ log', () => {
  expect(told([{ type: 'saved-encounter', how: 'started', name: 'The Lair', npcs: 2 }, ...FIGHT])).toEqual(
    [],
  );
  expect(told(FIGHT)).toEqual(['remarks', 'encounter']);
});
