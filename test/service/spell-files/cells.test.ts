import { describe, expect, it } from 'vitest';
import { spellDesignSchema } from '../../../src/rules/model/spell.js';
import { spellFromCells, spellToCells } from '../../../src/service/spell-files/index.js';

const from = (cells) => spellFromCells({ name: 'Moth Light', ...cells });

describe('reading cells', () => {
  it('needs only a name', () => {
    expect(from({}).spell).toMatchObject({
      mp: 1,
      level: 0,
      cooldown: 0,
      school: 'force',
      types: ['effect'],
      speed: 'fast',
      stars: null,
      effects: [],
    });
  });

  it.each([
    ['mp', ' 6 ', 6],
    ['mp', '6.0', 6],
    ['mp', '6,00', 6],
    ['mp', '6E+00', 6],
    ['mp', '1.20E+01', 12],
    ['mp', '６', 6],
    ['mp', "'6", 6],
    ['stars', '00', 'infinite'],
    ['stars', '∞', 'infinite'],
    ['stars', "'00", 'infinite'],
    ['stars', '="00"', 'infinite'],
    ['stars', '0', 0],
    ['stars', 'None', null],
    ['school', 'DARK', 'dark'],
    ['speed', 'ｓｌｏｗ', 'slow'],
    ['types', 'Mystical + effect', ['mystical', 'effect']],
    ['types', 'aura and Effect', ['aura', 'effect']],
    ['duration', '3 rounds', 3],
    ['duration', '10 Minutes', 100],
    ['duration', '1 hour', 600],
    ['duration', '2h', 1200],
    ['duration', '1h 30m', 900],
    ['duration', '10s', 2],
    ['limit', '2/Week', { uses: 2, per: 'week' }],
    ['limit', '3 per day', { uses: 3, per: 'day' }],
    ['area', 'radius 3', { radius: 3, range: 0, reaches: 'everyone' }],
    ['area', 'Allies, range 8 radius 2', { radius: 2, range: 8, reaches: 'allies' }],
    ['group', 'None', 'None'],
  ])('reads %s %j', (column, text, value) => {
    expect(from({ [column]: text }).spell[column]).toEqual(value);
  });

  it.each([
    ['damage 1d6 each round', { kind: 'damage', dice: '1d6', eachRound: true }],
    ['heal S + 2', { kind: 'heal', pool: 'hp', dice: 'S + 2', eachRound: false }],
    ['Heal Sanity 1d4 Every Round', { kind: 'heal', pool: 'sanity', dice: '1d4', eachRound: true }],
    ['drain stamina 1d4+S', { kind: 'drain', pool: 'stamina', dice: '1d4+S', eachRound: false }],
    ['modify defense +3', { kind: 'modify', stat: 'defense', dice: '+3' }],
    ['modify attack-1d4', { kind: 'modify', stat: 'attack', dice: '-1d4' }],
    ['modify resist genesis counter 20', { kind: 'modify', stat: 'resist-genesis-counter', dice: '20' }],
    ['condition severe illness', { kind: 'condition', condition: 'severe-illness' }],
    ['cure dead', { kind: 'cure', condition: 'dead' }],
    ['anti magic', { kind: 'anti-magic' }],
  ])('reads the effect %j', (effects, effect) => {
    expect(from({ effects }).spell.effects).toEqual([effect]);
  });

  it('puts damage first, then healing, then the listed effects', () => {
    const { spell } = from({ effects: 'dispel\r\ninterrupt; cure prone;', healing: '2', damage: '1' });
    expect(spell.effects.map((effect) => effect.kind)).toEqual([
      'damage',
      'heal',
      'dispel',
      'interrupt',
      'cure',
    ]);
  });

  it.each([
    ['name', ' ', 'cannot be empty'],
    ['name', 'n'.repeat(51), 'at most 50'],
    ['description', 'd'.repeat(1001), 'at most 1000 characters'],
    ['mp', '2.5', 'not a whole number'],
    ['mp', '-1', '0 or more'],
    ['mp', '#REF!', '“#REF!”'],
    ['mp', '1000', 'at most 999'],
    ['level', '25', 'at most 24'],
    ['stars', '100', 'at most 99'],
    ['stars', 'many', '00 or ∞'],
    ['duration', '1.000', 'not a duration'],
    ['duration', '2d4 rounds', 'not a duration'],
    ['duration', '0', 'at least 1'],
    ['school', 'Ice', 'water or dark'],
    ['types', ',', 'not one of'],
    ['types', 'elemental, physical, mystical', 'never Mystical'],
    ['combat-type', 'physical', 'one of the spell’s types'],
    ['limit', 'daily', '3 per day'],
    ['limit', '0 per day', 'at least 1'],
    ['area', 'range 4', 'not an area'],
    ['area', 'radius 2, radius 3', 'not an area'],
    ['area', 'radius 2.5', 'not an area'],
    ['area', 'radius 21', 'the radius must be at most 20'],
    ['damage', '2d', ''],
    ['effects', 'explode', 'the first word'],
    ['effects', 'damage', 'needs dice'],
    ['effects', 'drain hp 1', 'what it drains'],
    ['effects', 'modify luck 1', 'what it modifies'],
    ['effects', 'modify speed 1 each round', 'only damage'],
    ['effects', 'condition dead', '“dead” is not one of'],
    ['effects', 'dispel all', 'nothing may follow'],
    ['effects', 'dispel;'.repeat(9), 'at most 8 effects'],
  ])('refuses a bad %s (%#)', (column, text, cause) => {
    expect(from({ school: 'fire', [column]: text })).toEqual({
      problems: [{ column, message: expect.stringContaining(cause) }],
    });
  });

  it('reports every bad cell and effect, in column order', () => {
    const { problems } = from({ effects: 'fly; dispel; swim', speed: 'soon', level: '99', name: '' });
    expect(problems.map((problem) => problem.column)).toEqual([
      'name',
      'level',
      'speed',
      'effects',
      'effects',
    ]);
  });

  it('does not blame a default that stood in for an unreadable cell', () => {
    expect(from({ school: 'Fyre', types: 'elemental physical' }).problems).toHaveLength(1);
    expect(from({ types: 'fysical', 'combat-type': 'physical' }).problems).toHaveLength(1);
  });
});

describe('writing cells', () => {
  const cellsOf = (design) => spellToCells(spellDesignSchema.parse({ name: 'Moth Light', ...design }));
  const damage = { kind: 'damage', dice: '1d6' };
  const heal = { kind: 'heal', dice: '2d4' };

  it('uses the notation that a GM would type', () => {
    const design = { stars: 'infinite', area: { radius: 2, range: 9 }, limit: { uses: 1, per: 'week' } };
    expect(cellsOf(design)).toMatchObject({
      stars: '∞',
      area: 'radius 2, range 9, everyone',
      limit: '1 per week',
    });
  });

  it('uses the damage and healing columns only where the order survives', () => {
    expect(cellsOf({ effects: [damage, heal] })).toMatchObject({
      damage: '1d6',
      healing: '2d4',
      effects: '',
    });
    expect(cellsOf({ effects: [heal, damage] })).toMatchObject({
      damage: '',
      healing: '2d4',
      effects: 'damage 1d6',
    });
  });
});
