import { parseArgs } from 'node:util';
import { z } from 'zod';
import { contest, CONTEST_GROUNDS, LEAST_WON } from './contest.js';
import { CASTERS, survey, WIDEST_SPREAD } from './survey.js';
import { timeTurns } from './worst-turn.js';

const { values } = parseArgs({
  options: {
    duels: { type: 'string', default: '50' },
    fights: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    time: { type: 'boolean', default: false },
  },
});
const count = z.coerce.number().int().min(0);
const { duels, fights, seed } = z
  .object({ duels: count, fights: count, seed: z.coerce.number().int() })
  .parse(values);

function printTable(headings: string[], cells: string[][]): void {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...cells.map((row) => row[column]?.length ?? 0)),
  );
  for (const row of [headings, widths.map((width) => '-'.repeat(width)), ...cells])
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  console.log();
}

function fail(reason: string): void {
  console.error(`${reason}\n`);
  process.exitCode = 1;
}

const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

if (values.time) {
  console.log('Milliseconds to decide a turn, with 40 combatants on the largest map.\n');
  printTable(
    ['Combatants', 'Median', 'Slowest'],
    timeTurns(seed).map(({ crowd, times }) => [
      crowd,
      ...[times[times.length >> 1], times.at(-1)].map((ms = 0) => ms.toFixed(0)),
    ]),
  );
}

if (duels) {
  const rows = survey(duels, seed);
  console.log(`Mean actions to drop an equal, over ${duels} duels each with seed ${seed}.\n`);
  printTable(
    ['Spells', 'Preset', 'Level', ...CASTERS.map(({ name }) => name), 'Spread', 'Out of MP'],
    rows.map(({ prepared, preset, level, means, spread, ranDry }) => [
      prepared ? 'prepared' : 'as made',
      preset,
      String(level),
      ...means.map((mean) => mean.toFixed(1)),
      spread.toFixed(2),
      percent(ranDry),
    ]),
  );
  if (!rows.every(({ spread }) => spread <= WIDEST_SPREAD))
    fail(`Some caster needs over ${WIDEST_SPREAD} times the actions of another.`);
}

if (fights) {
  const { tallies, won } = contest(fights, seed);
  console.log(
    `The tactician beat a random player in ${percent(won, 1)} of fights, ${fights} each with seed ${seed}.\n`,
  );
  printTable(
    ['Preset', 'Sides', ...CONTEST_GROUNDS],
    tallies.map((tally) => [tally.preset, tally.side, ...tally.won.map((share) => percent(share))]),
  );
  if (won < LEAST_WON) fail(`The tactician won under ${percent(LEAST_WON)} of its fights.`);
}
