import { join } from 'node:path';
import { pino } from 'pino';
import { startBot, type RunningBot } from '../../src/main.js';
import { Seat } from '../../src/practice/seat/seat.js';
import { StandIn } from '../../src/practice/stand-in/index.js';
import { squareName, type Square } from '../../src/rules/model/grid.js';
import { SAMPLE_MAP, sampleMap } from '../sample-map.js';
import type { Row } from './report.js';
import type { Rig } from './rig.js';
import { interleaved } from './sampling.js';

const WARM_UP = 3;
const MOST_KILOBYTES = 500;

/** Ten heroes and ten enemies. In each pair of squares the enemy's is in the hero's sight. */
const PAIRS = {
  /** As far apart as the blank grid allows. */
  near: 'B6 E10 I3 R11 V2 Y7 F15 R18 C21 L26 W12 Z12 W24 Z24 M13 N13 S16 V16 G8 H9',
  wide: 'B6 E10 I3 R11 V2 Y7 F15 R18 C21 L26 W12 AF12 AG2 AT8 AK13 AT13 AK25 AT25 G8 H9',
};

/** The first hero's walk: every square of the first room, so that no picture repeats and none comes from the cache. */
const WALK = Array.from({ length: 30 }, (_, step): Square => ({
  column: 1 + (step % 5),
  row: 5 + Math.floor(step / 5),
}));

const processorMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

/** Sets up one server's fight. Gives a probe that makes a move, and the sizes of the pictures that followed. */
async function openFight(discord: StandIn, bot: RunningBot, squares: string, map?: Buffer) {
  const server = discord.servers.add();
  const gm = new Seat(
    discord,
    discord.servers.addMember(server, { name: 'gm', manageServer: true }),
    server.general,
  );
  const type = async (line: string): Promise<void> => {
    await gm.type(line, (name) => ({ name, data: map ?? Buffer.alloc(0) })).settled;
    await bot.idle();
  };
  const names = squares.split(' ').map((_, index) => `${index % 2 ? 'Ghoul' : 'Hero'} ${(index >> 1) + 1}`);
  for (const name of names)
    await type(`${name.startsWith('Hero') ? '/character create' : '/gm npc'} name:${name}`);
  if (map) await type('/map import file:crypt.dd2vtt fog:true');
  // Fog lifts only where a player has played.
  const player = new Seat(discord, discord.servers.addMember(server, { name: 'player' }), server.general);
  await player.type('/character create name:Onlooker').settled;
  await type('/encounter start');
  await type(`/encounter join as:${names.join(', ')}`);
  for (const [index, square] of squares.split(' ').entries())
    await type(`/encounter move square:${square} as:${names[index] ?? ''}`);

  const bytes: number[] = [];
  let moves = 0;
  const probe = async (): Promise<number> => {
    const to = squareName(WALK[++moves % WALK.length] ?? { column: 1, row: 5 });
    const started = processorMs();
    await type(`/encounter move square:${to} as:Hero 1`);
    const spent = processorMs() - started;
    const picture = gm.messages.find(({ visibleTo, files }) => !visibleTo && files.length)?.files[0];
    if (!picture?.description?.includes(` at ${to}.`))
      throw new Error(`The tracker does not show the move to ${to}.`);
    bytes.push(picture.data.length);
    return spent;
  };
  return { probe, bytes };
}

/** Out of sight from the first room, so that no step is cut short. */
const SLEEPERS = 'V2 Y7 F15 R18 C21 L26 W12 AF12 AG2 AT8 AK13 AT13 AK25 AT25 W24 Z24'.split(' ');

/** A party of four and sixteen enemies. The probe is a player's step: of the party, or in a fight of one hero. */
async function openParty(discord: StandIn, bot: RunningBot, map: Buffer, isFighting: boolean) {
  const server = discord.servers.add();
  const seat = (name: string, manageServer = false): Seat =>
    new Seat(discord, discord.servers.addMember(server, { name, manageServer }), server.general);
  const [gm, player] = [seat('gm', true), seat('player')];
  const type = async (by: Seat, line: string): Promise<void> => {
    await by.type(line, (name) => ({ name, data: map })).settled;
    await bot.idle();
  };
  for (const [index, by] of [player, seat('second'), seat('third'), seat('fourth')].entries())
    await type(by, `/character create name:Hero ${index + 1}`);
  await type(gm, '/map import file:crypt.dd2vtt fog:true');
  await type(gm, '/party move square:D8');
  if (isFighting) await type(gm, '/encounter start');
  await type(gm, `/gm npc name:Ghoul squares:${SLEEPERS.join(', ')}`);

  let steps = 0;
  return async (): Promise<number> => {
    // Seven at a time, so that a step crosses the room and no picture repeats.
    const to = squareName(WALK[(7 * ++steps) % WALK.length] ?? { column: 1, row: 5 });
    const started = processorMs();
    await type(player, `${isFighting ? '/encounter' : '/party'} move square:${to}`);
    const spent = processorMs() - started;
    const picture = gm.messages.findLast(({ visibleTo, files }) => !visibleTo && files.length)?.files[0];
    if (!picture?.description?.includes(` at ${to}.`))
      throw new Error(`The map does not show the step to ${to}.`);
    return spent;
  };
}

/** Processor time over all threads, from a move's command to its tracker's edit. It needs no idle machine. */
export async function measureRedraw({ folder, plan }: Rig): Promise<Row[]> {
  const discord = await StandIn.start({ acknowledgeWithinMs: 60_000 });
  const bot = await startBot({
    token: discord.token,
    apiUrl: discord.apiUrl,
    databaseUrl: `file:${join(folder, 'maps.db')}`,
    logger: pino({ level: 'warn' }),
  });
  try {
    const map = sampleMap();
    const [blank, near, wide] = await Promise.all([
      openFight(discord, bot, PAIRS.near),
      openFight(discord, bot, PAIRS.near, map),
      openFight(discord, bot, PAIRS.wide, map),
    ]);
    const [step, move] = await Promise.all([
      openParty(discord, bot, map, false),
      openParty(discord, bot, map, true),
    ]);
    const probes = { blank: blank.probe, near: near.probe, wide: wide.probe, step, move };
    await interleaved(WARM_UP, probes);
    const medians = await interleaved(plan.redraws, probes);
    const { columns, rows, walls } = SAMPLE_MAP;
    const against = { unit: 'ms', against: 'blank grid', reference: medians.blank, atMost: 2 } as const;
    return [
      {
        measure: `Processor time of a move and redraw: ${columns} by ${rows}, ${walls} walls, 20 tokens, fog`,
        value: medians.near,
        ...against,
      },
      { measure: 'The same, with tokens across the whole map', value: medians.wide, ...against },
      {
        measure: 'A step of a party of four on that map',
        unit: 'ms',
        value: medians.step,
        against: 'a move in a fight',
        reference: medians.move,
        atMost: 1,
      },
      {
        measure: 'The largest of those pictures',
        unit: 'kB',
        value: Math.max(...near.bytes, ...wide.bytes) / 1000,
        against: 'limit',
        reference: MOST_KILOBYTES,
        atMost: 1,
      },
    ];
  } finally {
    await bot.stop();
    await discord.close();
  }
}
