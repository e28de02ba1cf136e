import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runPractice } from '../../src/practice/index.js';
import { parseDuration } from '../../src/rules/durations.js';
import { startToyBot } from './toy-bot.js';

async function practise(lines, { screen = {}, ...options } = {}) {
  const output = Object.assign(new PassThrough(), screen);
  const printed = text(output);
  const input = Readable.from([lines.join('\n')]);
  await runPractice({
    connect: startToyBot,
    input,
    output,
    tour: false,
    filesDir: tmpdir(),
    parseDuration,
    ...options,
  });
  output.end();
  return printed;
}

test('a piped script is echoed and played to its end', async () => {
  const printed = await practise([
    '# A duel',
    '/cast Fireball target:@player2',
    'as player2',
    'press counter',
    'pick 1, Option 3',
  ]);
  expect(printed.replace(/in \d+ seconds/, 'soon')).toMatchInlineSnapshot(`
    "# A duel
    gm> /cast Fireball target:@player2
    Tomekeeper (pings player2)
    @player2
    ▌ Cast Fireball
    ▌ Lands soon for ~1~ 2*3
    ▌ MP           HP
    ▌ 17/23 ███░   17/23 ███░
    [ Counter ] [ Pass ]

    gm> as player2
    player2> press counter
    Tomekeeper (only you can see this)
    How much?
    ▾ Make a selection (pick up to 2, with commas between)
      ○ Option 1
      ○ Option 2
      ○ Option 3

    player2> pick 1, Option 3
    Tomekeeper (edited) (only you can see this)
    Done.

    Tomekeeper
    Countered with 1 and 3

    Tomekeeper (edited)
    @player2
    ▌ Window closed

    "
  `);
});

test('a mistyped line is explained, and the script goes on until quit', async () => {
  const printed = await practise([
    'hello',
    '/cats',
    'press Claim',
    'as bob',
    'wait ever',
    'submit',
    'wait 0.001',
    '/roll 6',
    'help',
    'quit',
    '/roll 8',
  ]);
  expect(printed.match(/^! /gm)).toHaveLength(6);
  expect(printed.match(/Rolled/g)).toHaveLength(1);
  expect(printed).toContain('Change seats');
});

test('a form is filled field by field', async () => {
  const printed = await practise([
    '/homebrew create',
    'submit',
    'fill name: Frost: II',
    'fill 2: a, b',
    'submit',
  ]);
  expect(printed).toContain('Form: New spell');
  expect(printed).toContain('! Name is required.');
  expect(printed).toContain('Made Frost: II [a,b]');
});

test('files go both ways', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'practice-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'my notes.txt'), 'quiet');
  const lines = ['my notes.txt', 'missing.txt'].map((name) => `/homebrew shout file:${join(folder, name)}`);
  const printed = await practise(lines, { filesDir: join(folder, 'out') });
  expect(printed).toContain(`File saved: ${join(folder, 'out', 'loud.txt')}`);
  expect(await readFile(join(folder, 'out', 'loud.txt'), 'utf8')).toBe('QUIET');
  expect(printed).toContain('! Cannot attach');
});

test('channels, threads and skipped time are kept for the next run', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'practice-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const hoursAhead = [];
  const start = Date.now();
  const connect = (discord) => {
    const { clock } = discord;
    const note = async () => void hoursAhead.push(Math.round((clock.now() - start) / 3_600_000));
    const alarms = [9, 2, 30].map((hours) => clock.wakeAt(clock.now() + hours * 3_600_000, note));
    onTestFinished(() => alarms.forEach((cancel) => cancel()));
    return startToyBot(discord);
  };
  const options = { connect, keptFile: join(folder, 'table.json') };
  const lines = [
    'channel keep in games',
    'thread duel',
    'as player1',
    '/roll 6',
    'channel attic',
    'delete attic',
  ];
  const first = await practise([...lines, 'skip 12h', 'skip ever', 'delete general', 'thread keep'], options);
  expect(first).toContain('player1 #duel> /roll 6');
  expect(first).toContain('player1> skip 12h');
  expect(first.match(/^! /gm)).toHaveLength(3);
  expect(hoursAhead).toEqual([2, 9]);

  const second = await practise(['channel duel', 'channels', 'skip 3 hours'], options);
  expect(second).toContain('#general\ngames\n  #keep\n    #duel (here)\n');
  expect(hoursAhead).toEqual([2, 9, 14]);
});

test('a terminal gets colour unless NO_COLOR is set', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('NO_COLOR', '');
  expect(await practise(['/cast Fireball'], { screen: { isTTY: true } })).toContain('\x1b[38;2;255;128;0m▌');
  vi.stubEnv('NO_COLOR', '1');
  expect(await practise(['/cast Fireball'], { screen: { isTTY: true } })).not.toContain('\x1b');
});

test('without a terminal, the tour plays and reads nothing more', async () => {
  const printed = await practise(['/roll 6'], { tour: true });
  expect(printed).toContain('player1> /cast spell:Fireball');
  expect(printed).not.toContain('Rolled');
});
