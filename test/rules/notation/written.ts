import { toMarkdown } from '../../../src/discord/markdown.js';
import { narrate } from '../../../src/discord/views/narration/index.js';
import type { GameEvent } from '../../../src/rules/model/events.js';
import { spellFromCells, type Cells } from '../../../src/service/spell-files/index.js';
import { openArena, openCamp } from '../combat/arena.js';

/** A spell as a GM writes it in a spreadsheet row. */
export function written(name: string, effects: string, cells: Partial<Cells> = {}) {
  const read = spellFromCells({ name, effects, ...cells });
  if ('problems' in read) throw new Error(JSON.stringify(read.problems));
  return read.spell;
}

export const SPELLS = [
  written('Vampiric Touch', 'damage 3d6; heal dealt/2 on caster'),
  written('Fire Bloom', 'save speed vs 10+P; damage 8d6 half if saved', { area: 'radius 3, range 15' }),
  written('Hold Fast', 'save drive vs 14; if failed: condition helpless', {
    concentration: 'yes',
    duration: '10',
  }),
  written('Darts', 'damage (1+X)d4+1', { mp: '2', boost: '1', targets: '3' }),
  written('Growing Bolt', 'damage (L/2)d6'),
  written('Arc', 'damage 4d8', { chain: '3 within 4' }),
  written('Thunderclap', 'damage 2d8; push 2', { area: 'cone 3' }),
  written('Acid Arrow', 'damage 2d4+P; if missed: damage 1d4', { types: 'physical' }),
  written('False Life', 'shield 1d4+4', { duration: '1 hour' }),
  written('Call the Pack', 'summon 2 Wolf', { duration: '10' }),
  written('Stone Wall', 'wall 5', { range: '10', duration: '10' }),
  written('Ember Field', 'damage 2d6', { area: 'radius 2, range 8', zone: 'yes', duration: '5' }),
  written('Blink', 'teleport 6 on caster'),
  written('Fade', 'mark Invisible', { duration: '10 minutes' }),
  written('Rite of Sealing', '', { mp: '60', ritual: 'yes', description: 'The door stays shut.' }),
  written('Detect Magic', '', { description: 'Anything enchanted nearby glows.' }),
];

type Spell = (typeof SPELLS)[number];

export const camp = (...more: Spell[]) => openCamp({ spells: [...SPELLS, ...more] });

/** Ann's turn in round 1, before Orc, Bo, Imp and Cy. All are level 6 Mages with P 5, S 3, 23 MP and 40 HP. */
export async function arena(squares: Record<string, string> = {}, ...more: Spell[]) {
  const game = await openArena({ spells: [...SPELLS, ...more] });
  await game.place(squares);
  return game;
}

export const told = ({ events }: { events: GameEvent[] }) =>
  narrate(events, { isGm: true, userId: null }).map(toMarkdown).join('\n').replaceAll(/[*\\]/g, '');
