import { setTimeout as sleep } from 'node:timers/promises';
import { fillToLimits } from './filling.js';
import { inMs, type Row } from './report.js';
import type { Rig } from './rig.js';
import { interleaved } from './sampling.js';
import { cycle, MONSTER, type Table } from './tables.js';

/** From no letters to a whole name, and one that only the fuzzy matcher finds. */
const TYPED_SPELLS = ['', 'f', 'fi', 'fire', 'fireball', 'armor', 'frbl'];
const TYPED_UNKNOWN = ['', 'l', 'li', 'light', 'lghtn'];
const TYPED_TARGETS = ['', 'b', 'bra', 'old tom', 'brnd'];
/** A turn edits two messages, and Discord takes 50 such requests a second. */
const BETWEEN_TURNS_MS = 60;

/** The same people do the same things in a campaign at its limits and in a small one. */
export async function measureLargest(rig: Rig): Promise<Row[]> {
  const data = await rig.dataSet(2);
  await fillToLimits(data.databaseUrl, 1);
  const bot = await rig.tomekeeper(data);
  const compare = async (what: string, probeAt: (table: Table) => () => Promise<number>): Promise<Row> => {
    const probes = { small: probeAt(bot.table(0)), largest: probeAt(bot.table(1)) };
    await interleaved(rig.plan.samples / 2, probes);
    const { small, largest } = await interleaved(rig.plan.samples / 2, probes);
    return inMs(`${what} in the largest campaign`, largest, 'a small one', small, 2);
  };
  const typing = (path: string, option: string, texts: string[]): Promise<Row> =>
    compare(`Autocomplete of \`/${path} ${option}\``, ({ mage }) => {
      const nextText = cycle(texts);
      return () => bot.suggest(mage, path, option, nextText());
    });

  const rows = [
    await compare('`/cast`', (table) => () => bot.cast(table)),
    await typing('cast', 'spell', TYPED_SPELLS),
    await typing('cast', 'target', TYPED_TARGETS),
    await typing('spell show', 'spell', TYPED_SPELLS),
    await typing('spell learn', 'spell', TYPED_UNKNOWN),
  ];
  for (const { gm, mage, companions } of bot.tables) {
    const names = [mage, ...companions].map(({ member }) => member.name);
    await bot.command(gm, 'encounter start', {}, /Join/);
    await bot.command(gm, 'encounter join', { as: [...names, MONSTER].join(', ') }, /initiative/i);
  }
  const nextTurn =
    ({ gm }: Table) =>
    async () => {
      await sleep(BETWEEN_TURNS_MS);
      return (await bot.command(gm, 'encounter next', {}, /turn/i)).latencyMs ?? NaN;
    };
  return [...rows, await compare('Next turn', nextTurn)];
}
