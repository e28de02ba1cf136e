import type { Card } from '../../src/discord/card.js';
import { command, type Controls } from '../../src/discord/command.js';
import { controlId } from '../../src/discord/controls/index.js';
import { spellListCard } from '../../src/discord/views/spell.js';
import { requireGm } from '../../src/service/lookup/characters.js';
import type { SeenGame } from '../../src/service/viewer/index.js';

function describedCard(game: SeenGame, page: number): Card {
  requireGm(game, 'list the spells that have no effect');
  const spells = game.records.spell
    .peekAll()
    .filter(({ retired, effects }) => !retired && !effects.length)
    .sort((a, b) => a.name.localeCompare(b.name));
  const card = spellListCard(game, 'Spells that only have a description', spells, page, (other) =>
    controlId('described-spells', { page: other }),
  );
  return spells.length ? card : { ...card, lines: ['There are none: every homebrew spell has an effect.'] };
}

export const listDescribed = command({
  name: 'described',
  description: 'List the homebrew spells that only have a description, and no effect yet',
  run: (context) => context.read((game) => describedCard(game, 0)),
});

export const describedControls = {
  'described-spells': async (context, { page }) => ({
    kind: 'replace',
    card: await context.read((game) => describedCard(game, page)),
  }),
} satisfies Controls;
