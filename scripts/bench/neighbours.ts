import { LIMITS } from '../../src/rules/limits.js';
import type { CharacterFile } from '../../src/service/character-files/format.js';
import { sampleMap } from '../sample-map.js';
import { fightIn, KEPT_BESIDE_JOBS, rollBeside, type Jobs } from './beside.js';
import type { Bot } from './bot.js';
import { exportCampaign, importCampaign } from './files.js';
import { fillToLimits, lengthenHistory } from './filling.js';
import { count, type Row } from './report.js';
import type { Rig } from './rig.js';
import { creatureList, csv, json, spellList } from './uploads.js';

const [LARGEST, LONG, IMPORTING, DRAWING] = [1, 2, 3, 4];
const MILLION = 1_000_000;

/** In the order that they run. Files are made beforehand, since the stand-in shares this thread. */
async function heavyJobs(bot: Bot, entries: number): Promise<Jobs> {
  const [largest, long, { gm, mage }] = [bot.table(LARGEST), bot.table(LONG), bot.table(IMPORTING)];
  const [exported] = (await bot.command(mage, 'character export', {}, /Bring this/)).main?.files ?? [];
  const own = JSON.parse(String(exported?.data)) as CharacterFile;
  const sheetWith = (fields: object) => json({ ...own, character: { ...own.character, ...fields } });
  const files = {
    ones: sheetWith({ items: [{ spellIds: Array<number>(MILLION).fill(1) }] }),
    uses: sheetWith({ uses: Array<object>(10_000).fill({ spellId: 'fireball', day: 1 }) }),
    spells: spellList(1000),
    cell: csv([{ name: 'Stutter', effects: 'a;'.repeat(MILLION) }]),
    creatures: creatureList(LIMITS.creatures),
    map: { name: 'crypt.dd2vtt', data: sampleMap() },
  };
  let parts: Awaited<ReturnType<typeof exportCampaign>> = [];
  return {
    [`\`/data export\` of ${count(entries)} entries`]: () =>
      bot.command(long.mage, 'data export', {}, /Your data/),
    '`/log recap:true hours:720`': () => bot.command(long.mage, 'log', { recap: true, hours: 720 }, /Recap/),
    'a character file with a million spell ids': () =>
      bot.command(mage, 'character import', { file: files.ones }, /million values/),
    '24 character files with 10,000 uses each': async () => {
      for (let copy = 1; copy < LIMITS.charactersPerPlayer; copy++)
        await bot.command(mage, 'character import', { file: files.uses, name: `Copy ${copy}` }, /Copy/);
    },
    'an import of 1,000 spells': () => bot.command(gm, 'homebrew import', { file: files.spells }, /1,?000/),
    'a cell of a million effects': () => bot.command(gm, 'homebrew import', { file: files.cell }, /effects/i),
    'an import of 500 creatures': () =>
      bot.command(gm, 'bestiary import', { file: files.creatures }, /Added/),
    'a map’s import': () => bot.command(gm, 'map import', { file: files.map }, /crypt/i),
    'the first command in the largest campaign': () =>
      bot.command(largest.mage, 'roll', { dice: '1d6' }, /1d6/),
    '`/homebrew export` there': () => bot.command(largest.gm, 'homebrew export', {}, /2,?000 spells/),
    '`/campaign export` there': async () => (parts = await exportCampaign(bot, largest)),
    '`/campaign import` of that': () => importCampaign(bot, bot.table(IMPORTING), parts),
    '`/campaign delete` of that': async () =>
      bot.pressFirst(gm, await bot.command(gm, 'campaign delete', { campaign: 'Copy' }, /Copy/), /deleted/i),
    [`\`/data erase\` of ${count(entries)} entries`]: async () =>
      bot.pressFirst(long.mage, await bot.command(long.mage, 'data erase', {}, /erase/i), /erased/i),
  };
}

/** One server rolls dice without a pause and a second fights, while another does each heavy job. */
export async function measureNeighbours(rig: Rig): Promise<Row[]> {
  const { history } = rig.plan;
  const data = await rig.dataSet(5);
  await fillToLimits(data.databaseUrl, LARGEST);
  await lengthenHistory(data.databaseUrl, LONG, history);
  const bot = await rig.tomekeeper({ ...data, kept: KEPT_BESIDE_JOBS });
  return rollBeside(bot, await heavyJobs(bot, history), rig.plan, await fightIn(bot, DRAWING));
}
