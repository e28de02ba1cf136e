import { EFFECT_KINDS, type EffectKind } from '../../src/rules/model/spell-effects.js';
import { INFLICTABLE } from '../../src/rules/model/spell-effects/condition.js';
import { SCHOOLS } from '../../src/rules/model/spell.js';
import { POOLS, STATS } from '../../src/rules/model/stats.js';
import type { Cells } from '../../src/service/spell-files/index.js';
import type { Chance } from './chance.js';

const AMOUNTS = [
  '3',
  '1d6',
  '2d6+S',
  '(L/2)d4',
  '(1+X)d4+1',
  'dealt/2',
  'Lore',
  '1d4+Athletics',
  '1d4-3',
  '6/S',
];
const DISTANCES = ['1', '2', '4', '1+X', '1d4'];
const NUMBERS = [...STATS, 'Athletics'];

const ending = ({ pick }: Chance, hasSave: boolean) =>
  pick(['', '', ' each round', hasSave ? ' half if saved' : '']);

/** What follows each kind's word. The type makes a kind that no author writes a compile error. */
const WORDS: Record<EffectKind, (chance: Chance, hasSave: boolean) => string> = {
  damage: (chance, hasSave) => chance.pick(AMOUNTS) + ending(chance, hasSave),
  heal: (chance, hasSave) => `${chance.pick(POOLS)} ${chance.pick(AMOUNTS)}${ending(chance, hasSave)}`,
  drain: (chance, hasSave) =>
    `${chance.pick(['mp', 'stamina', 'sanity'])} ${chance.pick(AMOUNTS)}${ending(chance, hasSave)}`,
  modify: ({ pick }) => `${pick(NUMBERS)} ${pick(['+2', '-2', '+1d4', '-P', '+30'])}`,
  condition: ({ pick }) => pick(INFLICTABLE),
  cure: ({ pick }) => pick([...INFLICTABLE, 'dead', 'Hexed']),
  interrupt: () => '',
  'anti-magic': () => '',
  dispel: () => '',
  save: ({ pick }) => `${pick(NUMBERS)} vs ${pick(['12', '10+P', '8+1d6'])}`,
  shield: ({ pick }) => pick(AMOUNTS),
  push: ({ pick }) => pick(DISTANCES),
  pull: ({ pick }) => pick(DISTANCES),
  teleport: ({ pick }) => pick(DISTANCES),
  summon: ({ pick }) => `${pick(['1', '2', '(1+X)'])} Commoner`,
  wall: ({ pick }) => pick(DISTANCES),
  mark: () => 'Hexed',
};

/** A spell as a GM might write it in a row of a spreadsheet. Its first effect is of the given kind. */
export function writeSpell(chance: Chance, name: string, lead: EffectKind): Partial<Cells> {
  const { pick, percent, int, maybe } = chance;
  const kinds = [lead, ...Array.from({ length: int(0, 3) }, () => pick([...EFFECT_KINDS, 'save', 'damage']))];
  const effects = kinds.map((kind, index) => {
    const hasSave = kinds.slice(0, index).includes('save');
    const when = index && percent(40) ? `if ${pick(hasSave ? ['failed', 'saved'] : ['missed'])}: ` : '';
    const only = percent(15) ? pick(['if Undead: ', 'if not Undead: ', 'if hp below 30: ']) : '';
    const canEnd = (kind === 'modify' || kind === 'mark') && percent(40);
    const until = canEnd ? ` until ${hasSave ? pick(['saved', 'saved or damaged']) : 'damaged'}` : '';
    return `${when}${only}${kind} ${WORDS[kind](chance, hasSave)}${until}${percent(15) ? ' on caster' : ''}`;
  });
  const area = `${pick(['radius 2', 'radius 1, range 9', 'cone 3', 'line 5'])}, ${pick(['everyone', 'opponents', 'allies'])}`;
  return {
    name,
    effects: effects.join('; '),
    mp: String(int(1, 6)),
    school: pick(SCHOOLS),
    types: pick(['physical', 'mystical', 'effect', 'aura']),
    speed: pick(['fast', 'fast', 'fast', 'slow', 'weave']),
    stars: maybe(30, () => String(int(2, 5))),
    duration: maybe(70, () => String(int(1, 4))),
    boost: maybe(40, () => '1'),
    concentration: maybe(30, () => 'yes'),
    ...pick([{}, { range: '6' }, { targets: '3' }, { chain: '2 within 4' }, { area }, { area, zone: 'yes' }]),
  };
}
