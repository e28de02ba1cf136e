import { describe, expect, it } from 'vitest';
import { writeSpellFile } from '../../../src/service/spell-files/jobs.js';
import { described, doing, read, readJson } from './files.js';

const SAVE = 'save speed vs 10+P';

describe('a further rule that changes the damage or who takes it', () => {
  it.each([
    [
      'It takes 2d6 damage. An undead creature takes 4d6 damage.',
      'if not Undead: damage 2d6; if Undead: damage 4d6',
    ],
    [
      'It takes 2d6 damage. If the target is a fey or fiend, it takes an extra 1d6 damage.',
      'damage 2d6 | if Fey or Fiend: damage 1d6',
    ],
    ['It takes 2d8 damage. If you roll an 8 on a d8, you can roll another d8.', 'damage 2d8!'],
    [
      'Sparks leap to as many as three other targets within 30 feet of the first. Each target takes 4d8 damage.',
      'damage 4d8 | 4 targets',
    ],
    [
      'Each undead creature within 10 feet of you must duck. A target takes 2d6 damage.',
      'if Undead: damage 2d6 | radius 2, range 0, everyone',
    ],
    ['Choose a creature that isn’t a construct. It takes 2d6 damage.', 'if not Construct: damage 2d6'],
  ])('is read where the notation can say it: %s', async (text, expected) => {
    expect(doing(await described(text))).toBe(expected);
  });

  it('is a chain when each jump starts from the last', async () => {
    const text =
      'It takes 4d8 damage. The spark then jumps to up to two more creatures within 15 feet of the last.';
    expect((await described(text)).chain).toEqual({ jumps: 2, within: 3 });
  });

  it.each([
    'It takes 4d8 damage. The spark then arcs to another creature, and so on.',
    'It takes 4d8 damage. This can’t reduce the target’s hit points below 1.',
    'It takes 1d8 damage. If you roll an 8 on a d8, you can roll another d8, up to three times.',
    'It takes 1d8 damage. If it is hurt, it instead takes 1d12 damage.',
    'It takes 1d8 damage. A creature that fears light takes double damage.',
    'It takes 1d8 damage. Undead take 2d8 damage. Oozes take 1d4 damage.',
    'It takes 1d8 damage. Each creature near it must make a Dexterity save or take 1d8 damage.',
    'It takes 1d8 damage, plus an additional 1d8 fire damage to undead.',
    'It takes damage equal to 2d6 + your Strength modifier.',
    'Each flying creature in a 10-foot radius takes 2d6 damage.',
    'As you chant, you cut your hand and take 1d4 slashing damage.',
    'A rock falls 1d4 rounds later, dealing 5d6 damage.',
    'Sand fills a 15-foot cone or a 30-foot line. Each creature in the area takes 2d6 damage.',
    'You blink away. Each creature within 10 feet of the space you left takes 2d6 damage.',
    'You make four hot beads. One bursts in a 10-foot radius. Each creature in the area takes 2d6 damage.',
    'A coal appears. A friend can carry it and throw it. It deals 2d6 damage.',
    'It takes 1d4 damage. At dawn it can make another Wisdom saving throw.',
    'It makes a Dexterity save, taking 2d6 damage on a failure. Oozes automatically succeed on the save.',
  ])('otherwise leaves the spell as described: %s', async (text) => {
    expect(await described(text)).toMatchObject({ effects: [] });
  });

  it('overrules the dice of another game’s column, but not those of a list with costs', async () => {
    const text = 'It takes 1d8 damage. If it is hurt, it instead takes 1d12 damage.';
    expect(doing(await described(text, { damage: '1d8' }))).toBe('');
    expect(doing(await described(text, { damage: '1d8' }, { choices: { prose: 'off' } }))).toBe('damage 1d8');
    const priced = await described(text, { damage: '1d8', mp: 2 });
    expect([doing(priced), priced.reminder]).toEqual(['damage 1d8', text]);
  });
});

describe('a rider', () => {
  it.each([
    [
      'It must make a Dexterity save or take 1d6 damage and be knocked prone.',
      `${SAVE}; if failed: damage 1d6; if failed: condition prone`,
    ],
    [
      'It makes a Dexterity save. On a failed save, it takes 2d8 damage and is pushed 10 feet away from you. On a success, it takes half as much damage and isn’t pushed.',
      `${SAVE}; damage 2d8 half if saved; if failed: push 2`,
    ],
    [
      'On a hit, it takes 1d8 damage, and its speed is reduced by 10 feet until the start of your next turn.',
      'damage 1d8 | modify move -2',
    ],
    ['On a hit, it takes 1d8 damage and is blinded for 1 round.', 'damage 1d8 | mark Blinded'],
  ])('that is plain is applied, with no reminder: %s', async (text, expected) => {
    const spell = await described(text);
    expect([doing(spell), spell.reminder]).toEqual([expected, undefined]);
  });

  it.each([
    ['It takes 1d8 damage and is blinded for 1 minute.', {}, '… and is blinded for 1 minute.'],
    [
      'It takes 1d8 damage and is blinded for 1 round.',
      { duration: '1 minute' },
      '… and is blinded for 1 round.',
    ],
    ['It takes 1d8 damage and falls prone if it is Small.', {}, '… and falls prone if it is Small.'],
    [
      'On a hit, it takes 1d8 damage and falls prone. A Strength save keeps it up.',
      {},
      '… and falls prone. A Strength save keeps it up.',
    ],
    ['It takes 1d8 damage. It subtracts 1d6 from its attacks.', {}, 'It subtracts 1d6 from its attacks.'],
    [
      'It takes 1d8 damage. At the end of its next turn, it takes 1d4 damage.',
      {},
      'At the end of its next turn, it takes 1d4 damage.',
    ],
    [
      'Ice flies. The ground becomes difficult terrain. It takes 1d8 damage.',
      {},
      'The ground becomes difficult terrain.',
    ],
  ])('that is not becomes a reminder: %s %o', async (text, row, reminder) => {
    const spell = await described(text, row);
    expect([doing(spell), spell.reminder]).toEqual(['damage 1d8', reminder]);
  });

  it('is counted in the preview, survives an export, and stays out once a GM has removed it', async () => {
    const list = [
      { name: 'Ebb', description: 'It takes 1d8 damage. It cannot speak.' },
      { name: 'Flow', description: 'It takes 1d8 damage.' },
    ];
    const { said, spells } = await readJson(list);
    expect(said).toEqual([expect.stringMatching(/^changed 1: The text says more than is applied.*: Ebb$/)]);
    for (const format of ['csv', 'json']) {
      const { name, bytes } = writeSpellFile(spells, format);
      expect((await read(bytes, name)).spells).toEqual(spells);
    }
    for (const own of [spells, spells.map((spell) => ({ ...spell, reminder: undefined }))])
      expect((await readJson(list, { own })).counts).toMatchObject({ unchanged: 2 });
  });
});

describe('other wordings', () => {
  it.each([
    [
      'It takes 4d6 damage, or half as much damage if it makes a successful Dexterity saving throw.',
      {},
      `${SAVE}; damage 4d6 half if saved`,
    ],
    [
      'It takes 4d6 damage unless it makes a successful Dexterity saving throw.',
      {},
      `${SAVE}; if failed: damage 4d6`,
    ],
    [
      'It takes 4d6 damage; a successful Dexterity saving throw negates the damage.',
      {},
      `${SAVE}; if failed: damage 4d6`,
    ],
    [
      'It takes 4d6 damage. A successful save halves the damage.',
      { save: 'Reflex partial' },
      `${SAVE}; damage 4d6 half if saved`,
    ],
    [
      'Each target takes 2d4 void damage with a basic Reflex save.',
      { targets: '1 or 2 creatures' },
      `${SAVE}; damage 2d4 half if saved | 2 targets`,
    ],
    ['It takes 2d4 damage.', { targets: 'any number of creatures' }, ''],
    [
      'Creatures within 15 feet of that spot take 2d6 damage.',
      {},
      'damage 2d6 | radius 3, range 12, everyone',
    ],
    [
      'All other creatures in a 30-foot radius around you take 2d6 damage.',
      {},
      'damage 2d6 | radius 6, range 0, everyone',
    ],
    [
      'Snow fills a ring 40 feet in diameter. Each creature in it takes 2d6 damage.',
      {},
      'damage 2d6 | radius 4, range 12, everyone',
    ],
    ['Up to three creatures take 2d6 damage.', { range: 'Self (30-foot radius)' }, 'damage 2d6 | 3 targets'],
    [
      'It deals 2d6 damage.',
      { area: '20-ft. burst centered on you' },
      'damage 2d6 | radius 4, range 0, everyone',
    ],
    ['Your blade is a weapon that lights a 20-foot radius. It deals 2d6 damage.', {}, ''],
    ['The next time you hit, you deal 2d8 more.', { damage: '2d8' }, ''],
    ['The targets regain 2d8 hit points.', {}, ''],
    [
      'Hooves run in a 60-foot line from a point in range. Each creature in the line takes 2d6 damage.',
      {},
      '',
    ],
    ['You throw a ball. Each creature in a 15-foot radius takes 2d6 damage.', { range: 'Self' }, ''],
    [
      'You throw a ball. Each creature in a 15-foot radius takes 2d6 damage.',
      { range: undefined },
      'damage 2d6 | radius 3, range 50, everyone',
    ],
    [
      'Pick up to two creatures that aren’t undead. A target takes 2d6 damage.',
      {},
      'if not Undead: damage 2d6 | 2 targets',
    ],
    ['A spark arcs from your hand to shock the target. It takes 1d8 damage.', {}, 'damage 1d8'],
    ['Three rays fly. Make a spell attack for each ray. On a hit, it takes 2d6 damage.', {}, 'damage 6d6'],
    ['As long as the target hears you, it takes 1d6 damage.', {}, 'damage 1d6'],
    [
      'It takes 4d4 damage on a hit, or half as much damage on a miss.',
      {},
      'damage 4d4 | if missed: damage (4d4)/2',
    ],
    ['It takes 4d4 damage. This cannot reduce it to less than 1 hit point.', {}, ''],
    [`Whenever it is touched, it deals 1d6 damage.${' It hums.'.repeat(90)}`, { damage: '5d6' }, ''],
    [
      'Each creature in a 5-foot emanation must make a Dexterity saving throw or take 1d6 damage.',
      { range: 'Self' },
      `${SAVE}; if failed: damage 1d6 | radius 1, range 0, everyone`,
    ],
    ['You summon a chill. It takes 2d6 damage.', {}, 'damage 2d6'],
  ])('%s %o', async (text, row, expected) => {
    expect(doing(await described(text, row))).toBe(expected);
  });

  it('a column’s dice are not used when the text gives only others', async () => {
    const row = { damage: '5d6' };
    expect(doing(await described('It loses 4d8 hit points, and another gains them.', row))).toBe('');
    expect(doing(await described('The target loses 4d8 hit points.', { ...row, mp: 2 }))).toBe('damage 5d6');
    expect(doing(await described('It also takes 1d4 damage each round.', row))).toBe('damage 5d6');
    expect(doing(await described('', row))).toBe('damage 5d6');
  });

  it('a caster is fed by a sentence of its own', async () => {
    const spell = await described(
      'It takes 2d6 damage. You regain hit points equal to half the damage dealt.',
    );
    expect([doing(spell), spell.reminder]).toEqual(['damage 2d6 | heal dealt/2 on caster', undefined]);
  });

  it('a radius in which one creature is picked is a range', async () => {
    const { spells } = await read(
      'name,range_text,desc\nA,Self (30-foot radius),A thorn flies to one creature. It takes 2d6 damage.',
    );
    expect([doing(spells[0]), spells[0].range]).toEqual(['damage 2d6', 6]);
  });

  it('healing with a range of Self is the caster’s', async () => {
    expect(doing(await described('You regain 2d8 hit points.', { range: 'Self' }))).toBe(
      'heal 2d8 on caster',
    );
  });

  it('healing of another game’s school is Life', async () => {
    expect((await described('It regains 1d8 hit points.', { school: 'Conjuration' })).school).toBe('life');
  });
});
