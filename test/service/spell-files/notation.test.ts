import { describe, expect, it } from 'vitest';
import { spellFromCells, spellToCells } from '../../../src/service/spell-files/index.js';
import { SPELLS } from '../../rules/notation/written.js';

const from = (cells) => spellFromCells({ name: 'Moth Light', ...cells });
const problem = (cells) =>
  from(cells)
    .problems?.map(({ column, message }) => `${column}: ${message}`)
    .join('\n');

describe('reading', () => {
  it.each([
    ['If Missed:damage 1d4', { kind: 'damage', dice: '1d4', eachRound: false, when: 'missed' }],
    [
      'heal dealt/2 on the caster',
      { kind: 'heal', pool: 'hp', dice: 'dealt/2', eachRound: false, onCaster: true },
    ],
    ['damage 1 on caster each round', { kind: 'damage', dice: '1', eachRound: true, onCaster: true }],
    ['save common sense vs. 10 + P', { kind: 'save', stat: 'common-sense', dice: '10 + P' }],
    ['save Athletics against 12', { kind: 'save', stat: 'Athletics', dice: '12' }],
    ['modify move +6', { kind: 'modify', stat: 'move', dice: '+6' }],
    ['modify max mp -2', { kind: 'modify', stat: 'bonus-mp', dice: '-2' }],
    ['modify Sleight Of Hand 1d4', { kind: 'modify', stat: 'Sleight Of Hand', dice: '1d4' }],
    ['modify Magic Lore +1', { kind: 'modify', stat: 'Magic Lore', dice: '+1' }],
    ['modify attack Lore/2', { kind: 'modify', stat: 'attack', dice: 'Lore/2' }],
    ['modify attack Lore', { kind: 'modify', stat: 'attack', dice: 'Lore' }],
    ['modify Athletics P', { kind: 'modify', stat: 'Athletics', dice: 'P' }],
    ['push 2 squares', { kind: 'push', dice: '2' }],
    ['summon Dire Wolf', { kind: 'summon', dice: '1', creature: 'Dire Wolf' }],
    ['summon (1 + X) Wolf', { kind: 'summon', dice: '(1 + X)', creature: 'Wolf' }],
    ['cure Invisible', { kind: 'cure', condition: 'Invisible' }],
  ])('%j', (effects, effect) => {
    const { spell } = from({ effects });
    expect(spell.effects).toStrictEqual([effect]);
    expect(spellFromCells(spellToCells(spell))).toStrictEqual({ spell });
  });

  it('gives every worked spell back exactly', () => {
    expect(SPELLS.map((spell) => spellFromCells(spellToCells(spell)).spell)).toStrictEqual(SPELLS);
  });
});

describe('a mistake names the nearest right form', () => {
  it.each([
    ['temp hp 1d4', 'shield 1d4'],
    ['heal self', 'heal 2d8+P on caster'],
    ['heal self 1d6', 'heal 1d6 on caster'],
    ['Heal Self', 'heal 2d8+P on caster'],
    ['save half', 'save drive vs 10+P; damage 8d6 half if saved'],
    ['damage 3d6 save for half', 'save drive vs 10+P; damage 3d6 half if saved'],
    ['damge 2d6', 'damage 2d6'],
    ['damage 2d6 fire', 'damage 2d6'],
    ['2d6+S', 'damage 2d6+S'],
    ['prone', 'condition prone'],
    ['condition Invisible', 'mark Invisible'],
    ['condition slow', 'slowed'],
    ['mark prone', 'condition prone'],
    ['cure slowd', 'cure slowed'],
    ['+2 defense', 'modify defense +2'],
    ['modify defence +2', 'defense'],
    ['modify Defence +2', 'defense'],
    ['modify hp +5', 'max-hp'],
    ['on fail: condition prone', 'if failed: condition prone'],
    ['drive save vs 14', 'save drive vs 14'],
    ['knockback 2', 'push 2'],
    ['push 10 feet', 'push 2'],
    ['teleport 30 ft.', 'teleport 6'],
    ['damage 1d6 per level', 'damage (L)d6'],
    ['heal 2d4 per level', 'heal (2*L)d4'],
    ['heal 2d4/level', 'heal (2*L)d4'],
    ['damage 1d6 / Caster Level', 'damage (L)d6'],
    ['damage 1d6/round', 'damage 1d6 each round'],
    ['damage 2d6 and push 2', 'damage 2d6; push 2'],
    ['if failed: push 2 and prone', 'if failed: push 2; if failed: condition prone'],
    ['knock prone', 'condition prone'],
    ['stun', 'condition helpless'],
    ['modify speed +10 for 3 rounds', 'modify speed +10'],
    ['mark Invisible for 10 minutes', 'mark Invisible'],
    ['summon', 'summon 2 Wolf'],
    ['summon 2', 'summon 2 Wolf'],
    ['if failed: condition prone', 'save drive vs 10+P'],
  ])('%j', (effects, form) => {
    expect(problem({ effects })).toContain(`“${form}”`);
  });

  it.each([
    [{ chain: '3' }, 'chain: “3” is not a chain such as “3 within 4”'],
    [{ area: '15 ft cone' }, '“cone 6”'],
    [{ area: 'cone 3, range 4' }, 'area: a cone or line starts at the caster'],
    [{ zone: 'yes' }, 'zone: a zone needs an area'],
    [{ area: 'radius 2', range: '5' }, 'range: an area has its own range'],
    [{ area: 'radius 2', targets: '2' }, 'targets: a spell with an area or a chain'],
    [{ ritual: 'maybe' }, 'ritual: “maybe” is neither yes nor no'],
    [{ damage: 'Varies' }, 'damage: “Varies” is not dice'],
  ])('%j', (cells, cause) => {
    expect(problem(cells)).toContain(cause);
  });
});

it('does not guess at a slash that may mean “for each”', () => {
  expect(problem({ damage: '2d4/level' })).toBe(
    'damage: “/level” could mean for each level, or divided by it (to divide, write /L)',
  );
  expect(from({ damage: '2d4/L' }).spell.effects).toMatchObject([{ dice: '2d4/L' }]);
});
