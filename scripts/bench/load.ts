import { checkLedger } from './data-sets.js';
import { count, type Row } from './report.js';
import type { Rig } from './rig.js';
import { AT_ONCE, interleaved, Load, median } from './sampling.js';

/** Many casts at once: how fast they go, and how much memory they take. */
export async function measureLoad(rig: Rig): Promise<Row[]> {
  const { servers, castsPerBurst, sharedBursts, bursts } = rig.plan;
  const bot = await rig.tomekeeper(await rig.dataSet(servers / 10));
  const baseline = await rig.baseline(servers / 10);
  const idle = { ours: await bot.residentMegabytes(), theirs: await baseline.residentMegabytes() };
  const [ours, theirs] = [new Load(bot), new Load(baseline)];
  const rates = await interleaved(sharedBursts, {
    ours: () => ours.burst(castsPerBurst),
    theirs: () => theirs.burst(castsPerBurst),
  });
  while (ours.megabytes.length < bursts) await ours.burst(castsPerBurst);
  for (const each of [bot, baseline]) await checkLedger(each);

  const sizeOver = ({ megabytes }: Load, from: number, to: number) => median(megabytes.slice(from, to));
  const settled = sharedBursts >> 1;
  const fifth = bursts / 5;
  return [
    {
      measure: 'Resident memory when idle',
      unit: 'MB',
      value: idle.ours,
      against: 'baseline',
      reference: idle.theirs,
      atMost: 1.2,
    },
    {
      measure: `Casts a second, ${AT_ONCE} at a time`,
      unit: '/s',
      value: rates.ours,
      against: 'baseline',
      reference: rates.theirs,
      atLeast: 0.8,
    },
    {
      measure: 'Resident memory under load',
      unit: 'MB',
      value: sizeOver(ours, settled, sharedBursts),
      against: 'baseline',
      reference: sizeOver(theirs, settled, sharedBursts),
      atMost: 1,
    },
    {
      measure: `Resident memory in the last fifth of ${count(bursts * castsPerBurst)} casts`,
      unit: 'MB',
      value: sizeOver(ours, 4 * fifth, bursts),
      against: 'second fifth',
      reference: sizeOver(ours, fifth, 2 * fifth),
      atMost: 1.1,
    },
  ];
}
