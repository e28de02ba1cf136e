import type { Bot } from './bot.js';
import type { Plan } from './plan.js';
import { count, type Row } from './report.js';
import { AT_ONCE, interleaved, Load, median } from './sampling.js';
import { importHomebrew } from './seed.js';
import { cycle } from './tables.js';

/** From no letters to a whole name, and one that only the fuzzy matcher finds. */
const TYPED_OF_ANY = ['', 'f', 'fro', 'frost l', 'lance', 'wild ash tide', 'grtr embr'];
const TYPED_OF_OWN = ['', 'f', 'fire', 'armor', 'frbl'];

/** Casts on `servers` of a bot's servers in turn, picked evenly from first to last. */
function casting(bot: Bot, servers: number, offset = 0): () => Promise<number> {
  const step = bot.tables.length / servers;
  const nextTable = cycle(bot.tables.filter((_table, index) => index % step === offset));
  return () => bot.cast(nextTable());
}

/** Must come first, while the bots have yet to see the odd-numbered servers. */
export async function measureCasts(
  { small, large, baseline }: Record<'small' | 'large' | 'baseline', Bot>,
  plan: Plan,
): Promise<{ cast: Row; growth: Row[] }> {
  const active = small.tables.length / 2;
  const warm = {
    small: casting(small, active),
    large: casting(large, active),
    baseline: casting(baseline, active),
  };
  await interleaved(plan.warmUp, warm);
  const usual = await interleaved(plan.samples, warm);
  const cold = await interleaved(active, {
    small: casting(small, active, 1),
    large: casting(large, active, 1),
    cached: warm.small,
  });
  const inMs = (measure: string, value: number, against: string, reference: number): Row => ({
    measure,
    unit: 'ms',
    value,
    against,
    reference,
  });
  return {
    cast: {
      ...inMs('Median `/cast` that lands at once', usual.small, 'baseline', usual.baseline),
      atMost: 1.5,
    },
    growth: [
      { ...inMs('The cast with ten times the data', usual.large, 'a tenth', usual.small), atMost: 1.2 },
      { ...inMs('The same, neither server cached', cold.large, 'a tenth', cold.small), atMost: 1.2 },
      inMs('The same, uncached against cached', cold.large, 'a tenth, cached', cold.cached),
    ],
  };
}

export async function measureSuggestions(bot: Bot, baseline: Bot, plan: Plan): Promise<Row[]> {
  await importHomebrew(bot);
  const typing = (path: string, texts: string[]) => {
    const nextText = cycle(texts);
    return () => bot.suggest(bot.firstTable.mage, path, nextText());
  };
  const probes = {
    'spell show': typing('spell show', TYPED_OF_ANY),
    'spell learn': typing('spell learn', TYPED_OF_ANY),
    cast: typing('cast', TYPED_OF_OWN),
    baseline: casting(baseline, baseline.tables.length / 2),
  };
  await interleaved(plan.samples / 4, probes);
  const { baseline: reference, ...medians } = await interleaved(plan.samples, probes);
  return Object.entries(medians).map(([path, value]) => ({
    measure: `Median \`/${path}\` autocomplete, 1,000 homebrew spells`,
    unit: 'ms',
    value,
    against: 'baseline’s cast',
    reference,
    atMost: 1,
  }));
}

export async function measureLoad(
  bot: Bot,
  baseline: Bot,
  plan: Plan,
): Promise<{ rate: Row; memory: Row[] }> {
  const { castsPerBurst, sharedBursts, bursts } = plan;
  const [ours, theirs] = [new Load(bot), new Load(baseline)];
  const rates = await interleaved(sharedBursts, {
    ours: () => ours.burst(castsPerBurst),
    theirs: () => theirs.burst(castsPerBurst),
  });
  while (ours.megabytes.length < bursts) await ours.burst(castsPerBurst);

  const sizeOver = ({ megabytes }: Load, from: number, to: number) => median(megabytes.slice(from, to));
  const settled = sharedBursts >> 1;
  const fifth = bursts / 5;
  return {
    rate: {
      measure: `Casts a second, ${AT_ONCE} at a time`,
      unit: '/s',
      value: rates.ours,
      against: 'baseline',
      reference: rates.theirs,
      atLeast: 0.7,
    },
    memory: [
      {
        measure: 'Resident memory under load',
        unit: 'MB',
        value: sizeOver(ours, settled, sharedBursts),
        against: 'baseline',
        reference: sizeOver(theirs, settled, sharedBursts),
        atMost: 1.3,
      },
      {
        measure: `Resident memory in the last fifth of ${count(bursts * castsPerBurst)} casts`,
        unit: 'MB',
        value: sizeOver(ours, 4 * fifth, bursts),
        against: 'second fifth',
        reference: sizeOver(ours, fifth, 2 * fifth),
        atMost: 1.1,
      },
    ],
  };
}
