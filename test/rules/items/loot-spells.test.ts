import { expect, test } from 'vitest';
import { holdersOf, sweepRetired } from '../../../src/rules/spells/homebrew.js';
import { openGame } from '../../support/game.js';

test('a deleted spell is kept while a tome of it lies in unclaimed loot', async () => {
  const { homebrew, state } = await openGame();
  await homebrew({ name: 'Zap' });
  const game = await state();
  const [spell] = game.records.spell.peekAll();
  game.records.spell.put({ ...spell, retired: true });
  const items = [{ name: 'Tome of Zap', spellIds: [spell.id] }];
  game.records.loot.put({ id: 'pile', channelId: game.channelId, items, story: [] });
  expect(holdersOf(game, spell.id)).toEqual(['the unclaimed Tome of Zap']);
  sweepRetired(game, [spell.id]);
  expect(game.records.spell.peekAll()).toHaveLength(1);
  game.records.loot.delete('pile');
  sweepRetired(game, [spell.id]);
  expect(game.records.spell.peekAll()).toEqual([]);
});
