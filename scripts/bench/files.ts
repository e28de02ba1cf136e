import { setTimeout as sleep } from 'node:timers/promises';
import type { Upload } from '../../src/practice/stand-in/index.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { Bot } from './bot.js';
import { lengthenHistory } from './filling.js';
import { count, inMs, type Row } from './report.js';
import type { Rig } from './rig.js';
import type { Table } from './tables.js';
import { spellList } from './uploads.js';

const MEMORY_CHECK_MS = 100;

export async function exportCampaign(bot: Bot, { gm }: Table): Promise<Upload[]> {
  return (await bot.command(gm, 'campaign export', {}, /Campaign exported/)).main?.files ?? [];
}

export async function importCampaign(bot: Bot, { gm }: Table, parts: Upload[]): Promise<void> {
  const [file, secondPart, thirdPart] = parts;
  const given = Object.entries({ file, 'second-part': secondPart, 'third-part': thirdPart });
  const options = Object.fromEntries(given.flatMap(([name, part]) => (part ? [[name, part]] : [])));
  await bot.command(gm, 'campaign import', { ...options, name: 'Copy' }, /Campaign imported/);
}

interface Cost {
  ms: number;
  megabytes: number;
}

async function costOf(bot: Bot, job: () => Promise<unknown>): Promise<Cost> {
  const cost = { ms: 0, megabytes: 0 };
  const started = performance.now();
  const watch = async (): Promise<void> => {
    for (let isLast = false; !isLast;) {
      isLast = cost.ms > 0;
      cost.megabytes = Math.max(cost.megabytes, await bot.residentMegabytes());
      await sleep(MEMORY_CHECK_MS);
    }
  };
  await Promise.all([watch(), job().finally(() => (cost.ms = performance.now() - started))]);
  return cost;
}

/** A fresh process does each job once. */
async function costsAt(rig: Rig, entries: number, spells: number): Promise<Map<string, Cost>> {
  const data = await rig.dataSet(2);
  await lengthenHistory(data.databaseUrl, 0, entries);
  const bot = await rig.tomekeeper(data);
  const [{ gm, mage }, file] = [bot.table(0), spellList(spells)];
  // Otherwise both times would be mostly the start of a worker thread.
  await bot.command(bot.table(1).gm, 'homebrew import', { file: spellList(1) }, /Lance/);
  let parts: Upload[] = [];
  const jobs = {
    [`\`/homebrew import\` of ${count(spells)} spells`]: () =>
      bot.command(gm, 'homebrew import', { file }, /Lance/),
    '`/homebrew export` of them': () => bot.command(gm, 'homebrew export', {}, /00 spells/),
    [`\`/data export\` of ${count(entries)} entries`]: () =>
      bot.command(mage, 'data export', {}, /Your data/),
    '`/campaign export` of both': async () => (parts = await exportCampaign(bot, bot.table(0))),
    '`/campaign import` of that': () => importCampaign(bot, bot.table(1), parts),
  };
  const costs = new Map<string, Cost>();
  for (const [name, job] of Object.entries(jobs)) costs.set(name, await costOf(bot, job));
  await bot.stop();
  return costs;
}

/** Exports and imports at ten times the usual size. */
export async function measureFiles(rig: Rig): Promise<Row[]> {
  const usual = [...(await costsAt(rig, rig.plan.history / 10, LIMITS.homebrewSpells / 10)).values()];
  const tenfold = await costsAt(rig, rig.plan.history, LIMITS.homebrewSpells);
  return [...tenfold].flatMap(([measure, { ms, megabytes }], index): Row[] => [
    inMs(measure, ms, 'a tenth', usual[index]?.ms ?? NaN, 12),
    {
      measure: 'Its peak resident memory',
      unit: 'MB',
      value: megabytes,
      against: 'a tenth',
      reference: usual[index]?.megabytes ?? NaN,
      atMost: 2,
    },
  ]);
}
