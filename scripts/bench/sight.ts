import { createCanvas } from '@napi-rs/canvas';
import { CONTENT } from '../../src/content/index.js';
import type { OptionValues, Upload } from '../../src/practice/stand-in/index.js';
import { LIMITS } from '../../src/rules/limits.js';
import { squareName } from '../../src/rules/model/grid.js';
import { rollBeside, type Jobs } from './beside.js';
import type { Bot } from './bot.js';
import type { Row } from './report.js';
import type { Rig } from './rig.js';
import { MONSTER } from './tables.js';

const PLAYING = 1;
const SIDE = LIMITS.mapSide;
const HEROES = 24;
/** It knows every starter spell, and has the first turn. */
const SAGE = `Hero ${HEROES - 1}`;
const ANYTHING = /./;

/**
 * A forest, which is harder than rooms: its thin trunks hide little, so every view and path covers the whole map.
 * One door is on the east edge of A1.
 */
function forest(): Upload {
  let state = 1;
  const chance = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const twig = () => {
    const [x, y] = [1 + Math.floor(chance() * (SIDE - 1)), 1 + Math.floor(chance() * (SIDE - 1))];
    const from = { x: x + 0.1 + chance() * 0.2, y: y - 0.05 + chance() * 0.05 };
    return [from, { x: from.x + 0.03, y: from.y + 0.03 }];
  };
  const doors = Array.from({ length: LIMITS.doorsPerMap - 1 }, twig);
  doors.push([
    { x: 1, y: 0 },
    { x: 1, y: 1 },
  ]);
  const file = {
    resolution: { map_size: { x: SIDE, y: SIDE } },
    line_of_sight: Array.from({ length: LIMITS.wallsPerMap }, twig),
    portals: doors.map((bounds) => ({ bounds })),
    image: createCanvas(800, 800).encodeSync('png').toString('base64'),
  };
  return { name: 'forest.dd2vtt', data: Buffer.from(JSON.stringify(file)) };
}

/** A server's pictures are drawn in turn, so once this one is shown the tracker's has been too. */
const drawn = (bot: Bot) => bot.command(bot.table(PLAYING).gm, 'map show', {}, /Fog is/);

/** Fills the fight on a map with no walls or fog. Some heroes are large, so the party has as many eyes as count. */
async function gather(bot: Bot): Promise<void> {
  const { gm, mage, companions } = bot.table(PLAYING);
  const players = [mage, ...companions];
  const cast = [...players.map((by) => ({ by, as: by.member.name })), { by: gm, as: MONSTER }];
  for (let hero = players.length; hero < HEROES; hero++) {
    const [by, as] = [companions[hero % companions.length] ?? mage, `Hero ${hero}`];
    await bot.command(
      by,
      'character create',
      { name: as, template: as === SAGE ? 'mage' : 'commoner' },
      /Level/,
    );
    if (hero % 6 === 0) await bot.command(gm, 'character set', { field: 'size', value: '3', as }, /3/);
    cast.push({ by, as });
  }
  while (cast.length < LIMITS.combatants) {
    const as = `Ghoul ${cast.length}`;
    await bot.command(gm, 'gm npc', { name: as, template: 'monster' }, /Ghoul/);
    cast.push({ by: gm, as });
  }
  for (const { name } of CONTENT.spells.values())
    await bot.command(gm, 'gm grant', { character: SAGE, spell: name }, ANYTHING);
  const data = createCanvas(SIDE, SIDE).encodeSync('png');
  await bot.command(gm, 'map import', { file: { name: 'field.png', data }, columns: SIDE }, /field/);
  await bot.command(gm, 'encounter start', {}, ANYTHING);
  await bot.command(gm, 'encounter join', { as: cast.map(({ as }) => as).join(', ') }, ANYTHING);
  for (const [index, { by, as }] of cast.entries()) {
    const square = squareName({ column: (index * 37) % 96, row: (index * 23) % 96 });
    await bot.command(by, 'encounter move', { square, as }, new RegExp(square));
  }
  await bot.command(gm, 'encounter initiative', { character: SAGE, value: 99 }, /99|initiative/i);
  await drawn(bot);
}

function jobsOf(bot: Bot, file: Upload): { before: Jobs; afterRestart: Jobs } {
  const { gm, mage } = bot.table(PLAYING);
  const asGm = (path: string, values: OptionValues, expected: RegExp) => () =>
    bot.command(gm, path, values, expected);
  const asMage = (path: string, values: OptionValues, expected: RegExp) => () =>
    bot.command(mage, path, values, expected);
  return {
    before: {
      'the import of the largest map': asGm('map import', { file }, /forest/),
      'its first use in fog, by a full party': asGm('map fog', { state: 'on' }, /fog/i),
    },
    afterRestart: {
      'the first command there after a restart': asMage('map show', {}, /The map/),
      'a door': asMage('map door', { square: 'A1' }, /opens/),
      'a move from corner to corner': asMage('encounter move', { square: 'CV100' }, /CV100/),
      'suggestions of targets': () => bot.suggest(mage, 'cast', 'target', ''),
      'a cast with an area': asMage('cast', { spell: 'fireball', target: 'CS97' }, /Fireball/),
      'the building of a wall': asGm('map wall', { from: 'C50', to: 'CT50' }, /wall/i),
      'the removal of walls from corner to corner': asGm(
        'map wall',
        { from: 'A100', to: 'CV1', remove: true },
        /wall/i,
      ),
      'a turn on Auto': async () => {
        await bot.command(gm, 'encounter next', {}, ANYTHING);
        await bot.press(gm, 'Auto', /Auto plays/);
      },
    },
  };
}

/** Each job lasts until its picture is drawn. */
function measure(bot: Bot, jobs: Jobs): Promise<Row[]> {
  const untilDrawn = Object.entries(jobs).map(
    ([name, job]) => [name, () => job().then(() => drawn(bot))] as const,
  );
  return rollBeside(bot, Object.fromEntries(untilDrawn), { warmUp: 200, samples: 100 });
}

/** One server rolls dice without a pause, while another plays a full fight on the largest map. */
export async function measureSight(rig: Rig): Promise<Row[]> {
  const [data, file] = [await rig.dataSet(2), forest()];
  const first = await rig.tomekeeper(data);
  await gather(first);
  const rows = await measure(first, jobsOf(first, file).before);
  await first.stop();
  const second = await rig.tomekeeper(data);
  return [...rows, ...(await measure(second, jobsOf(second, file).afterRestart))];
}
