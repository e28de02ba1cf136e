import { tmpdir } from 'node:os';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { startBot } from '../../src/main.js';
import { runPractice } from '../../src/practice/index.js';
import type { RollDie } from '../../src/rules/dice/index.js';
import { parseDuration } from '../../src/rules/durations.js';
import { seeds } from '../properties/chance.js';
import { scratchDatabaseUrl } from '../support/database.js';
import { ScriptedDice } from '../support/scripted-dice.js';

async function playTour(rollDie: RollDie) {
  const output = new PassThrough();
  const printed = text(output);
  const options = { databaseUrl: await scratchDatabaseUrl(), logger: pino({ level: 'silent' }), rollDie };
  await runPractice({
    connect: (discord) => startBot({ ...discord, ...options }),
    input: Readable.from([]),
    output,
    tour: true,
    filesDir: tmpdir(),
    parseDuration,
  });
  output.end();
  return printed;
}

test.each<[string, RollDie]>([
  ['every die at its lowest', () => 1],
  ['every die at its highest', (sides) => sides],
  ...seeds([1]).map((seed): [string, RollDie] => [`seed ${seed}`, new ScriptedDice(seed).rollDie]),
])('the tour plays the adventure to its end, with %s', async (_dice, rollDie) => {
  const printed = await playTour(rollDie);
  expect(printed.match(/^! .*/gm)).toBeNull();
  for (const shown of [
    'Auto plays Firebug’s turn',
    'Mira pays 4 MP to counter Kiln Door',
    'Mira casts Fireball at Wrecker 1',
    'Mira sets off a trap',
    'Mira rests for 8 hours',
    'Mother Snuff pays 3 MP to counter Fireball',
    'Mira now knows Sunbeam',
    'Mira’s grimoire',
    'Mira casts Sunbeam at the lamp',
    'As you step onto the gallery',
    'Overcasting takes MP to −2',
  ])
    expect(printed).toContain(shown);
  expect(printed).not.toMatch(/Auto plays (Mira|Old Tom)/);
  expect(printed.split('\n').length).toBeLessThan(980);
});
