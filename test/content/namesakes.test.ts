import { expect, test } from 'vitest';
import { everySpell } from '../../src/rules/spells/catalog.js';
import { openGame } from '../support/game.js';

test('homebrew keeps a name that a later starter spell also has', async () => {
  const state = await (await openGame()).state();
  state.records.spell.put({ ...state.content.spells.get('fireball'), id: 'older', name: 'SIDESTEP' });
  expect(everySpell(state).filter(({ name }) => /^sidestep$/i.test(name))).toMatchObject([{ id: 'older' }]);
});
