import { expect, test } from 'vitest';
import { eventSchema } from '../../src/rules/model/events.js';
import { openUnopposed } from './casting/mages.js';

test('an event of an unknown type, or with a field missing, is not read', () => {
  const events = [{ type: 'round', round: 2 }, { type: 'nonsense' }, { type: 'round' }];
  expect(events.map((event) => eventSchema.safeParse(event).success)).toEqual([true, false, false]);
});

test('a rating above 99 stars is stored', async () => {
  const { ann, grant, set } = await openUnopposed();
  await grant('Ann', { name: 'Nova', stars: 99, effects: [{ kind: 'damage', dice: '1' }] });
  await set('Ann', { 'star-rating': 5 });
  const cast = await ann.do('cast', { spell: 'Nova', target: 'Bo' });
  expect(cast.of('star-check')).toMatchObject([{ rating: 104, passed: true }]);
});
