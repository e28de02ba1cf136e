import { SECONDS } from '../../src/rules/durations.js';
import { AREA_REACH } from '../../src/rules/model/area.js';
import { Unreadable } from '../../src/rules/model/notation.js';
import { counted, tidyLine, titleCase } from '../../src/rules/text.js';
import {
  durationCell,
  readArea,
  readBoost,
  readChain,
  readLimit,
} from '../../src/service/spell-files/field-notation.js';
import { EFFECT_PARTS } from './effect-parts.js';
import { line, menu, type Part } from './fields.js';
import { arranging, narrowing } from './effect-edits.js';
import { LIMIT_SPANS } from '../../src/rules/model/spell.js';

// The forms behind the preview's menu. Each opens on what the draft has.

/** Undefined for a cell that is empty or has a problem, which the preview already shows. */
function readIfAble<Value>(read: (text: string) => Value, text = ''): Value | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

const upTo = (most: number, label: (count: number) => string): [string, string][] =>
  Array.from({ length: most }, (_, index) => [String(index + 1), label(index + 1)]);

const yesOrNo = (id: string, label: string, yes: string, cell: string | undefined) =>
  menu(
    id,
    label,
    [
      ['no', 'No'],
      ['yes', `Yes: ${yes}`],
    ],
    { picked: cell },
  );

const USUAL_RANGE = '10';

const area: Part = {
  label: 'Area or zone',
  description: 'A circle, cone or line, which may stay on the map',
  fields(cells) {
    const now = readIfAble(readArea, cells.area);
    const shapes = [
      ['point', 'A circle around a chosen point'],
      ['caster', 'A circle around the caster'],
      ['cone', 'A cone from the caster'],
      ['line', 'A line from the caster'],
      ['none', 'No area'],
    ] as const;
    return [
      menu('shape', 'Shape', shapes, { picked: now && (now.shape ?? (now.range ? 'point' : 'caster')) }),
      menu(
        'size',
        'Radius or length',
        upTo(20, (count) => counted(count, 'square')),
        { picked: now?.radius ?? 2 },
      ),
      line('distance', 'How far away the point can be', 'In squares, for a circle around a chosen point', {
        value: now?.range ? String(now.range) : USUAL_RANGE,
      }),
      menu(
        'reaches',
        'It affects',
        AREA_REACH.map((each) => [each, titleCase(each)]),
        { picked: now?.reaches },
      ),
      yesOrNo('zone', 'Does it stay?', 'it acts on whoever is in it, for the duration', cells.zone),
    ];
  },
  apply({ shape = 'none', size = '', distance = '', reaches = '', zone = '' }): Record<string, string> {
    if (shape === 'none') return { area: '', zone: '' };
    const range = shape === 'point' ? tidyLine(distance) || USUAL_RANGE : '0';
    const extent =
      shape === 'point' || shape === 'caster' ? `radius ${size}, range ${range}` : `${shape} ${size}`;
    return { area: `${extent}, ${reaches}`, zone, range: '', targets: '', chain: '' };
  },
};

const targets: Part = {
  label: 'Targets, chain and range',
  description: 'Several named targets, or jumps from one to the next',
  fields(cells) {
    const chain = readIfAble(readChain, cells.chain);
    const ways = [
      ['named', 'The caster names each one'],
      ['chain', 'The caster names one, and it jumps to the others'],
    ] as const;
    return [
      menu('count', 'How many targets at most', upTo(21, String), {
        picked: chain ? chain.jumps + 1 : cells.targets,
      }),
      menu('way', 'How they are chosen', ways, { picked: chain && 'chain' }),
      line('within', 'The longest jump', 'In squares, if it jumps', { value: String(chain?.within ?? 4) }),
      line('range', 'Range', 'In squares. Empty for as far as the caster sees', { value: cells.range }),
    ];
  },
  apply({ count = '1', way, within = '', range = '' }) {
    const jumps = way === 'chain' ? Number(count) - 1 : 0;
    const chain = jumps ? `${jumps} within ${tidyLine(within)}` : '';
    return { chain, targets: jumps ? '' : count, range, area: '', zone: '' };
  },
};

const UNITS = ['round', 'minute', 'hour', 'day'] as const;

const lasting: Part = {
  label: 'Duration and concentration',
  description: 'How long its effects last',
  fields(cells) {
    const rounds = readIfAble(durationCell, cells.duration);
    const seconds = (rounds ?? 0) * SECONDS.round;
    const unit = rounds ? UNITS.findLast((each) => seconds % SECONDS[each] === 0) : undefined;
    const count = unit ? String(seconds / SECONDS[unit]) : '';
    return [
      line('count', 'It lasts', 'A number. Empty for one round, or for a weave until it is ended', {
        value: count,
      }),
      menu(
        'unit',
        'Counted in',
        UNITS.map((each) => [each, titleCase(`${each}s`)]),
        { picked: unit },
      ),
      yesOrNo('concentration', 'Concentration', 'one such spell at a time', cells.concentration),
    ];
  },
  apply: ({ count = '', unit = '', concentration = '' }) => ({
    duration: tidyLine(count) && `${tidyLine(count)} ${unit}s`,
    concentration,
  }),
};

const paying: Part = {
  label: 'Boost, ritual and limit',
  description: 'Paying more, paying together, and how often',
  fields(cells) {
    const limit = readIfAble(readLimit, cells.limit);
    const boost = readIfAble(readBoost, cells.boost);
    return [
      line('boost', 'MP for each step of boost', 'Empty if it cannot be boosted', {
        value: boost ? String(boost.boost) : cells.boost,
      }),
      line('most', 'The most steps of boost', 'Empty for 3, and one more for each Rank', {
        value: String(boost?.mostBoost ?? ''),
      }),
      yesOrNo('ritual', 'Ritual', 'the party pays for it together', cells.ritual),
      line('uses', 'Casts allowed', 'Empty for no limit', { value: String(limit?.uses ?? '') }),
      menu(
        'per',
        'In each',
        LIMIT_SPANS.map((span) => [span, titleCase(span)]),
        { picked: limit?.per },
      ),
    ];
  },
  apply: ({ boost = '', most = '', ritual = '', uses = '', per = '' }) => ({
    boost: tidyLine(boost) && tidyLine(most) ? `${tidyLine(boost)}, up to ${tidyLine(most)}` : boost,
    ritual,
    limit: tidyLine(uses) && `${tidyLine(uses)} per ${per}`,
  }),
};

/** By the key that control ids carry. */
export const PARTS: ReadonlyMap<string, Part> = new Map(
  Object.entries({ area, targets, lasting, paying, ...EFFECT_PARTS, narrowing, arranging }),
);
