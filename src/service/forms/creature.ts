import { creatureNamed, isStarter, saveCreatures } from '../../rules/bestiary/catalog.js';
import type { RulesContext } from '../../rules/context.js';
import type { Creature } from '../../rules/model/creature.js';
import { Refusal } from '../../rules/refusal.js';
import { titleCase } from '../../rules/text.js';
import { creatureFromCells, creatureToCells, FIGURES } from '../creature-files/cells.js';
import { writeLoot } from '../creature-files/loot-notation.js';
import { SpellIndex } from '../creature-files/spell-notation.js';
import type { Cells } from '../imports/format.js';
import { spellRefsOf } from '../lookup/creatures.js';

const NEW_CREATURE: Cells = { numbers: 'level 1, hp 20, defense 10' };

/** A file's cells, but with every figure among the numbers, since a form has only five fields. */
export function creatureFormCells(game: RulesContext, creature: Creature | undefined): Cells {
  if (!creature) return NEW_CREATURE;
  const index = new SpellIndex(spellRefsOf(game));
  const cells = creatureToCells(creature, index);
  const figures = FIGURES.filter((column) => cells[column]).map((column) => `${column} ${cells[column]}`);
  return {
    ...cells,
    ...Object.fromEntries(FIGURES.map((column) => [column, ''])),
    numbers: [...figures, cells.numbers].filter(Boolean).join(', '),
    attacks: cells.attacks.replaceAll('; ', '\n'),
    loot: writeLoot(creature.items, index, '\n'),
  };
}

/** Saves one form's fields over the creature, or as a new one. Returns its name. */
export function fillCreature(game: RulesContext, edited: Creature | undefined, entered: Cells): string {
  const read = creatureFromCells(
    { ...creatureFormCells(game, edited), ...entered },
    new SpellIndex(spellRefsOf(game)),
  );
  if ('problems' in read)
    throw new Refusal(
      read.problems.map(({ column, message }) => `${titleCase(column)}: ${message}.`).join('\n'),
      '/bestiary edit',
    );
  const rival = creatureNamed(game, read.item.name);
  if (rival && rival.id !== edited?.id && !isStarter(game, rival))
    throw new Refusal(`Name: the bestiary already has a creature called ${rival.name}.`, '/bestiary edit');
  saveCreatures(game, [read.item], edited);
  return read.item.name;
}
