import type { Bot } from './bot.js';
import { checkLedger } from './data-sets.js';
import { count, inMs, type Row } from './report.js';
import type { Rig } from './rig.js';
import { interleaved } from './sampling.js';
import { cycle, type Table } from './tables.js';

/** Goes round `servers` of a bot's servers, picked evenly from first to last. */
function among(bot: Bot, servers: number, offset = 0): () => Table {
  const step = bot.tables.length / servers;
  return cycle(bot.tables.filter((_table, index) => index % step === offset));
}

/** One command at a time: against the baseline, and with ten times as many servers. */
export async function measureCasts(rig: Rig): Promise<Row[]> {
  const { servers, warmUp, samples } = rig.plan;
  const large = await rig.tomekeeper(await rig.dataSet(servers));
  const small = await rig.tomekeeper(await rig.dataSet(servers / 10));
  const baseline = await rig.baseline(servers / 10);

  const active = small.tables.length / 2;
  const casting = (bot: Bot, offset = 0) => {
    const nextTable = among(bot, active, offset);
    return () => bot.cast(nextTable());
  };
  const nextRoller = among(small, active);
  const warm = {
    small: casting(small),
    large: casting(large),
    baseline: casting(baseline),
    roll: () => small.roll(nextRoller()),
  };
  await interleaved(warmUp, warm);
  const usual = await interleaved(samples, warm);
  const cold = await interleaved(active, {
    small: casting(small, 1),
    large: casting(large, 1),
    cached: warm.small,
  });
  for (const bot of [large, small, baseline]) await checkLedger(bot);

  return [
    inMs('Median `/cast` that lands at once', usual.small, 'baseline', usual.baseline, 1.25),
    inMs('Median `/roll`', usual.roll, 'baseline’s cast', usual.baseline),
    inMs(`The cast with ${count(servers)} servers stored`, usual.large, 'a tenth', usual.small, 1.2),
    inMs('The same, neither campaign cached', cold.large, 'a tenth', cold.small, 1.2),
    inMs('The same, uncached against cached', cold.large, 'a tenth, cached', cold.cached),
  ];
}
