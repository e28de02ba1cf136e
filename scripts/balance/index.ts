import { parseArgs } from 'node:util';
import { z } from 'zod';
import { CASTERS, survey, WIDEST_SPREAD } from './survey.js';

const { values } = parseArgs({
  options: { duels: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const { duels, seed } = z
  .object({ duels: z.coerce.number().int().min(1), seed: z.coerce.number().int() })
  .parse(values);

const rows = survey(duels, seed);
const headings = ['Spells', 'Preset', 'Level', ...CASTERS.map(({ name }) => name), 'Spread', 'Out of MP'];
const cells = rows.map(({ prepared, preset, level, means, spread, ranDry }) => [
  prepared ? 'prepared' : 'as made',
  preset,
  String(level),
  ...means.map((mean) => mean.toFixed(1)),
  spread.toFixed(2),
  `${Math.round(100 * ranDry)}%`,
]);
const widths = headings.map((heading, column) =>
  Math.max(heading.length, ...cells.map((row) => row[column]?.length ?? 0)),
);
console.log(`Mean casts to drop an equal, over ${duels} duels each with seed ${seed}.\n`);
for (const row of [headings, widths.map((width) => '-'.repeat(width)), ...cells])
  console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);

if (!rows.every(({ spread }) => spread <= WIDEST_SPREAD)) {
  console.error(`\nSome caster needs over ${WIDEST_SPREAD} times the casts of another.`);
  process.exitCode = 1;
}
