import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';

/** One figure, what it is compared with, and any target for their ratio. */
export interface Row {
  measure: string;
  unit: 'ms' | '/s' | 'MB' | 'kB';
  value: number;
  against: string;
  reference: number;
  atMost?: number;
  atLeast?: number;
}

export const count = (amount: number): string => Math.round(amount).toLocaleString('en');

export const inMs = (
  measure: string,
  value: number,
  against: string,
  reference: number,
  atMost?: number,
): Row => ({ measure, unit: 'ms', value, against, reference, atMost });

export function hardware(): string {
  const memory = `${count(totalmem() / 2 ** 30)} GB`;
  return `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'unknown'}, ${memory}, ${type()} ${machine()}, Node ${process.versions.node}`;
}

function cells({ measure, unit, value, against, reference, atMost, atLeast }: Row): string[] {
  const figure = (amount: number) =>
    `${unit === 'ms' && amount < 100 ? amount.toFixed(2) : count(amount)} ${unit}`.replace(' /', '/');
  const ratio = value / reference;
  const target = atMost ? `at most ${atMost}×` : atLeast ? `at least ${atLeast}×` : '';
  const isMet = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
  const verdict = target && (isMet ? 'yes' : 'no');
  return [
    measure,
    figure(value),
    `${figure(reference)} (${against})`,
    `${ratio.toFixed(2)}×`,
    target,
    verdict,
  ];
}

export function markdownTable(rows: Row[]): string {
  const heading = ['Measure', 'Tomekeeper', 'Against', 'Ratio', 'Target', 'Met'];
  return [heading, heading.map(() => '---'), ...rows.map(cells)]
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n');
}
