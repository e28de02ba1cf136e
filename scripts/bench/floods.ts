// What one server can send to hurt the others. Each job has servers of its own, so it can run alone.
import type { Upload } from '../../src/practice/stand-in/index.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { CharacterFile } from '../../src/service/character-files/format.js';
import { fightIn, KEPT_BESIDE_JOBS, rowsAgainstIdle, watch } from './beside.js';
import type { Bot } from './bot.js';
import { withStore } from './data-sets.js';
import { exportCampaign } from './files.js';
import { fillToLimits, lengthenHistory } from './filling.js';
import * as files from './flood-files.js';
import { inMs, type Row } from './report.js';
import type { Rig } from './rig.js';
import { serverIdOf, type Table } from './tables.js';
import { json, spellList } from './uploads.js';

const [DRAWING, SENDING, ALSO_SENDING, HOARDING, CHURNING, LARGEST] = [1, 2, 3, 4, 5, 6];
const REFUSAL_MS = 2000;
const UPLOADS_MEGABYTES = 600;
const MEGABYTE = 2 ** 20;

interface Flood {
  /** Untimed. It makes the files, since the stand-in shares this thread, and returns the job. */
  prepare(bot: Bot): Promise<() => Promise<unknown>>;
  /** It is an upload, with a target for memory, and for time if it is refused. */
  upload?: 'refused' | 'accepted';
  /** The server whose stored bytes have a target. */
  stores?: number;
  needsLargest?: true;
}

type Send = (bot: Bot, table: Table, file: Upload, expected: RegExp) => Promise<unknown>;
const asList: Send = (bot, { gm }, file, expected) => bot.command(gm, 'homebrew import', { file }, expected);
const asPortrait: Send = (bot, { mage }, file, expected) =>
  bot.command(mage, 'character portrait', { file }, expected);
const asCampaign: Send = (bot, { gm }, file, expected) =>
  bot.command(gm, 'campaign import', { file }, expected);

const uploading = (
  upload: Flood['upload'],
  send: Send,
  make: (bot: Bot) => Upload | Promise<Upload>,
  expected: RegExp,
  servers = [SENDING],
): Flood => ({
  upload,
  async prepare(bot) {
    const file = await make(bot);
    return () => Promise.all(servers.map((server) => send(bot, bot.table(server), file, expected)));
  },
});
const BOTH = [SENDING, ALSO_SENDING];

const ownCampaign = async (bot: Bot, server: number): Promise<Upload> =>
  (await exportCampaign(bot, bot.table(server)))[0] as Upload;

const undoIn = async (bot: Bot, { gm }: Table): Promise<unknown> =>
  bot.pressFirst(gm, await bot.command(gm, 'undo', {}, /Undo/), /Undone/);

/** `job` starts with the campaign read, since that is measured apart. */
const inLargest = (job: (bot: Bot, table: Table) => Promise<unknown>): Flood => ({
  needsLargest: true,
  async prepare(bot) {
    await bot.cast(bot.table(LARGEST));
    return () => job(bot, bot.table(LARGEST));
  },
});

const FLOODS: Record<string, Flood> = {
  'a campaign file with 15,000 effects on a character': uploading(
    'refused',
    asCampaign,
    async (bot) => files.manyEffects(await ownCampaign(bot, SENDING)),
    /limit of 60/,
  ),
  'two workbooks with a 45 MB cell': uploading('refused', asList, files.hugeCell, /at most/, BOTH),
  'a 10 MB CSV of commas': uploading('refused', asList, files.commas, /million cells/),
  '30 sheets with one far cell each': uploading('refused', asList, files.farCells, /columns|rows/),
  'two 48-megapixel photos': uploading('accepted', asPortrait, files.photo, /portrait/i, BOTH),
  'two 64-megapixel progressive JPEGs': uploading('refused', asPortrait, files.progressive, /limit/, BOTH),
  'three campaigns of repeated history': {
    stores: HOARDING,
    async prepare(bot) {
      const file = files.repeatedHistory(await ownCampaign(bot, HOARDING));
      return async () => {
        for (const name of ['First', 'Second', 'Third'])
          await bot.command(bot.table(HOARDING).gm, 'campaign import', { file, name }, /Campaign imported/);
      };
    },
  },
  'the import and deletion of 20 full characters, then `/log` and `/undo`': {
    async prepare(bot) {
      const table = bot.table(CHURNING);
      const { mage } = table;
      const [exported] = (await bot.command(mage, 'character export', {}, /Bring this/)).main?.files ?? [];
      const own = JSON.parse(String(exported?.data)) as CharacterFile;
      const items = Array.from({ length: LIMITS.itemsPerCharacter }, (_, at) => ({
        ...{ kind: 'plain', name: `Token ${at}`, carried: 'pack', description: '龍'.repeat(200) },
        ...{ spellIds: [], capacity: 0, minimum: 0, mp: 0, maxMp: 0, bonuses: {} },
      }));
      const file = json({ ...own, character: { ...own.character, items } });
      return async () => {
        for (let round = 0; round < 20; round++) {
          await bot.command(mage, 'character import', { file, name: 'Copy' }, /Copy/);
          await bot.pressFirst(
            mage,
            await bot.command(mage, 'character delete', { name: 'Copy' }, /Copy/),
            /Copy/,
          );
        }
        await bot.command(mage, 'log', {}, /Copy/);
        await undoIn(bot, table);
      };
    },
  },
  '`/undo` of an import of 2,000 spells': {
    async prepare(bot) {
      const table = bot.table(ALSO_SENDING);
      await asList(bot, table, spellList(LIMITS.homebrewSpells), /2,?000/);
      return () => undoIn(bot, table);
    },
  },
  '`/undo` in the largest campaign': inLargest(undoIn),
  'a recap in the largest campaign': inLargest((bot, { mage }) =>
    bot.command(mage, 'log', { recap: true, hours: 720 }, /Recap/),
  ),
};

const inMegabytes = (measure: string, value: number, limit: number): Row => {
  return { measure, unit: 'MB', value, against: 'limit', reference: limit, atMost: 1 };
};

const storedBytes = (databaseUrl: string, server: number): Promise<number> =>
  withStore(databaseUrl, async (store) => {
    let total = 0;
    for (const { id } of (await store.directory(serverIdOf(server))).campaigns) {
      for await (const bytes of store.bytesOf(id)) total += bytes;
      for (const { bytes } of await store.read(id, (reader) => reader.entrySizes({}, 1e6))) total += bytes;
    }
    return total;
  });

/** One server rolls dice without a pause and a second fights, while others do their worst. */
export async function measureFloods(rig: Rig): Promise<Row[]> {
  const floods = Object.entries(FLOODS).filter(([name]) => new RegExp(rig.plan.job ?? '').test(name));
  const data = await rig.dataSet(LARGEST + 1);
  if (floods.some(([, { needsLargest }]) => needsLargest)) {
    await fillToLimits(data.databaseUrl, LARGEST);
    await lengthenHistory(data.databaseUrl, LARGEST, 5000);
  }
  const bot = await rig.tomekeeper({ ...data, kept: KEPT_BESIDE_JOBS });
  const redraw = await fightIn(bot, DRAWING);
  const rowsFor = await rowsAgainstIdle(bot, rig.plan, redraw);
  const rows: Row[] = [];
  for (const [name, flood] of floods) {
    const watched = await watch(bot, name, await flood.prepare(bot), redraw);
    rows.push(...rowsFor(name, watched));
    if (flood.upload === 'refused') rows.push(inMs('Its refusal', watched.ms, 'limit', REFUSAL_MS, 1));
    if (flood.upload)
      rows.push(
        inMegabytes('Peak resident memory of all processes', watched.worst.megabytes, UPLOADS_MEGABYTES),
      );
    if (flood.stores) {
      const stored = await storedBytes(data.databaseUrl, flood.stores);
      rows.push(inMegabytes('What that server stores', stored / MEGABYTE, LIMITS.serverBytes / MEGABYTE));
    }
  }
  return rows;
}
