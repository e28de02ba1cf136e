import { describe, expect, it } from 'vitest';
import { writeSpellFile } from '../../../src/service/spell-files/jobs.js';
import { written } from '../../rules/notation/written.js';
import { described, doing, read, readJson } from './files.js';

describe('amounts and units', () => {
  it('a rising span is a roll in that span, and a falling one a subtraction', async () => {
    const plan = await read('name,mp,damage,healing,effects\nA,1,10-15\nB,1,,1–6\nC,1,,,push 0-2\nD,1,15-10');
    expect(plan.spells.map(doing)).toEqual(['damage 1d6+9', 'heal 1d6', 'push 1d3-1', 'damage 15-10']);
  });

  it('a unit in a heading holds for its column', async () => {
    const { spells } = await read('Name,Range (ft),Duration in minutes,Cooldown (s)\nA,30,10,12');
    expect(spells).toMatchObject([{ range: 6, duration: 100, cooldown: 2 }]);
    expect((await read('Name,Range (m)\nA,9')).spells).toMatchObject([{ range: 6 }]);
    expect((await read('Name,Range (zones)\nA,2')).spells).toMatchObject([
      { range: null, description: 'Range (zones): 2' },
    ]);
  });

  it('bare lengths that look like feet are asked about once', async () => {
    const file = 'name,range\nA,30\nB,120';
    const plan = await read(file);
    expect(plan).toMatchObject({ clean: false, spells: [{ range: 6 }, { range: 24 }] });
    expect(plan.settings[0]).toMatchObject({ label: 'range: feet or squares?', value: 'ft' });
    expect((await read(file, 'a.csv', { choices: { unit: 'squares' } })).spells[0].range).toBe(30);
    expect(await read('name,range\nA,12\nB,20')).toMatchObject({
      clean: true,
      spells: [{ range: 12 }, { range: 20 }],
    });
  });

  it.each(['6-Jan', '2019-01-06', '1/6/2019', '#N/A'])('damage of %s skips its row', async (cell) => {
    expect((await read(`name,damage\nA,${cell}`)).said).toEqual([
      expect.stringMatching(/^skipped 1: .*spreadsheet.*Row 2: damage is/),
    ]);
  });

  it('a level’s title is not a spell', async () => {
    const plan = await read('name,mp\nLevel 1,\nEbb,2\n5th level,');
    expect(plan).toMatchObject({ clean: false, spells: [{ name: 'Ebb' }], counts: { skipped: 2 } });
  });
});

describe('columns and nested values', () => {
  const FILE = [
    'Name,Level,Damage,Damage Type,Save,Range,Area,School',
    'Scald,3,8d6,Fire,DEX half,150 feet,20-foot radius,Evocation',
    'Rime,1,3d6 cold,,Will negates,Self,15-foot cone,Evocation',
    'Drip,2,1d6 per level,,,Sight,10-foot cube,Dark',
  ].join('\n');

  it('give a save, an area and a school', async () => {
    const { spells } = await read(FILE);
    expect(spells.map(doing)).toEqual([
      'save speed vs 10+P; damage 8d6 half if saved | radius 4, range 30, everyone',
      'save intuition vs 10+P; if failed: damage 3d6 | cone 3, everyone',
      'damage (L)d6 | radius 1, range 50, everyone',
    ]);
    expect(spells.map(({ school }) => school)).toEqual(['fire', 'water', 'dark']);
  });

  it('map another game’s save once, as the GM chooses', async () => {
    const { key } = (await read(FILE)).unknownWords.find(({ label }) => label === 'save “Dexterity”');
    const { spells } = await read(FILE, 'a.csv', { choices: { [key]: 'math' } });
    expect(doing(spells[0])).toMatch(/^save math vs 10\+P/);
  });

  it('change nothing when imported again', async () => {
    const { spells } = await read(FILE);
    expect((await read(FILE, 'a.csv', { own: spells })).counts).toMatchObject({ unchanged: 3 });
  });

  it('give the base figure, unless the description shows that it is something else', async () => {
    const damage = { damage_type: { name: 'Cold' }, damage_at_slot_level: { 4: '9d6', 3: '8d6' } };
    const dc = { dc_type: { name: 'CON' }, dc_success: 'half' };
    const spell = await described('Brr.', { damage, dc, area_of_effect: { type: 'sphere', size: 10 } });
    expect([doing(spell), spell.school]).toEqual([
      'save drive vs 10+P; damage 8d6 half if saved | radius 2, range 12, everyone',
      'water',
    ]);
    const few = await described('Up to six creatures regain 2d8 hit points.', {
      area: { type: 'sphere', size: 30 },
    });
    expect(doing(few)).toBe('heal 2d8 | 6 targets');
    const one = await described('The target takes 8d6 damage. Of a rock, it melts a 10-foot cube.', {
      area: { type: 'cube', size: 10 },
    });
    expect(doing(one)).toBe('damage 8d6');
    const square = await described('Each creature in a 5-foot cube takes 4d4 damage.', {
      area: { type: 'cube', size: 5 },
    });
    expect(doing(square)).toBe('');
    expect(doing(await described('Roll 8d6 to see how many fall asleep.', { damage }))).toBe('');
  });
});

describe('a description', () => {
  it.each([
    [
      'A spark hits one foe for 1d10 fire damage. The damage increases by 1d10 at level 5 (2d10).',
      'damage 1d10',
    ],
    ['The one you touch regains 2d8 hit points.', 'heal 2d8'],
    [
      'Up to three creatures regain hit points equal to 1d4 + your spellcasting ability modifier.',
      'heal 1d4+P | 3 targets',
    ],
    [
      'Your touch cures 1d8 points of damage + 1 point per caster level (maximum +5).',
      'heal 1d8+(L up to 5)',
    ],
    ['It deals 1d6 points of fire damage per caster level (maximum 10d6).', 'damage (L up to 10)d6'],
    ['It deals 2d6 damage per level to one foe, to a maximum of 40d6.', 'damage (2*L up to 40)d6'],
    ['It deals 1d8 damage per two levels (max. 5d8).', 'damage (L/2 up to 5)d8'],
    ['It deals 10 points of damage per level (maximum 150 points).', 'damage (10*L up to 150)'],
    ['It deals 2d4 damage per two levels.', 'damage (2*(L/2))d4'],
    [
      'An affected plant creature takes 3d6 damage, and may attempt a Fortitude save for half damage.',
      'save drive vs 10+P; if Plant: damage 3d6 half if saved',
    ],
    ['If the ray hits an undead creature, it deals 1d6 damage to it.', 'if Undead: damage 1d6'],
    [
      'The target takes 9d6 damage. If its Fortitude save succeeds, it instead takes 2d6 damage.',
      'save drive vs 10+P; if failed: damage 9d6; if saved: damage 2d6',
    ],
    ['The target takes 1d8 sonic damage and must succeed on a Will save or be dazed.', 'damage 1d8'],
    [
      'Until the spell ends, fog fills a 10-foot radius. When the fog appears, each creature in it takes 2d6 damage.',
      'damage 2d6 | radius 2, range 12, everyone',
    ],
    ['This spell functions like mend, except that it cures 4d8 points of damage.', 'heal 4d8'],
    ['The ray deals 1d8 points of damage per two caster levels.', 'damage (L/2)d8'],
    [
      'The target must succeed on a Wisdom saving throw or take 2d4 psychic damage.',
      'save intuition vs 10+P; if failed: damage 2d4',
    ],
    [
      'A 1-foot-diameter pebble bursts in a 10-foot radius. Each creature there makes a Dexterity save, taking 2d8 bludgeoning damage and 1d6 cold damage on a failed save, or half as much on a success.',
      'save speed vs 10+P; damage 2d8+1d6 half if saved | radius 2, range 12, everyone',
    ],
    ['It deals 2d6 thunder damage, as well as 1d6 radiant or necrotic damage.', 'damage 2d6+1d6'],
    ['Each creature within range takes 1d6 thunder damage.', 'damage 1d6 | radius 12, range 0, everyone'],
    ['You throw three darts. A dart deals 1d4 + 1 damage. Aim at one creature or several.', 'damage 3d4+3'],
    [
      'It regains 1d8 hit points. This spell has no effect on undead or constructs.',
      'if not Undead or Construct: heal 1d8',
    ],
    [
      'It takes 2d8 damage. Constructs, oozes and undead aren’t affected, and plants wilt.',
      'if not Construct or Ooze or Undead: damage 2d8',
    ],
    ['One living creature takes 2d8 damage.', 'if not Undead or Construct: damage 2d8'],
    ['It takes 2d8 damage and is dazed. Undead are immune to the daze.', 'damage 2d8'],
    [
      'Each creature of your choice in a 10-foot radius takes 2d6 damage.',
      'damage 2d6 | radius 2, range 12, opponents',
    ],
    [
      'Each creature you choose in a 10-foot radius regains 2d6 hit points.',
      'heal 2d6 | radius 2, range 12, allies',
    ],
    ['Each enemy in a 15-foot cone takes 2d6 damage.', 'damage 2d6 | cone 3, opponents'],
    [
      'Each creature within 10 feet of a point of your choice takes 2d6 damage.',
      'damage 2d6 | radius 2, range 12, everyone',
    ],
    [
      'Unless the target is undead, it must make a Wisdom save or take 2d6 damage.',
      'save intuition vs 10+P; if failed: if not Undead: damage 2d6',
    ],
    [
      'Vines fill a 10-foot radius. For the duration, it is difficult terrain. Each creature there takes 2d6 damage.',
      'damage 2d6 | radius 2, range 12, everyone',
    ],
    [
      'You shake the ground within range. Each creature other than you in that area takes 1d6 damage.',
      'damage 1d6 | radius 12, range 0, everyone',
    ],
    [
      'On a hit, it takes 4d4 damage. On a miss, it takes half as much damage.',
      'damage 4d4 | if missed: damage (4d4)/2',
    ],
    [
      'It takes 3d6 damage, and you regain hit points equal to half the damage dealt.',
      'damage 3d6 | heal dealt/2 on caster',
    ],
    [
      'It must make a Strength save or take 2d6 damage. As an action, you squeeze, and it can save for half.',
      'save drive vs 10+P; if failed: damage 2d6',
    ],
    ['<p>Deals <b>{@damage 3d6}</b> acid damage.</p>', 'damage 3d6'],
  ])('that is plain acts: %s', async (text, expected) => {
    expect(doing(await described(text))).toBe(expected);
  });

  it.each([
    'Your weapon deals an extra 1d4 fire damage.',
    'A creature that ends its turn in the fog takes 2d6 cold damage.',
    'The target takes 1d6 acid damage each round.',
    'If you arrive inside a rock, you take 4d6 force damage.',
    'Gloom spreads, dealing 1d8 damage to nearby enemies.',
    'It deals 1d6 damage per level (maximum 10d8).',
    'It deals 2d6 damage to undead.',
    'It takes 2d8 damage. The spell has no effect on undead that you made.',
    'This spell functions like sting, except that you deal 4d8 damage.',
    'It affects one creature per level, and deals 2d6 damage.',
    'At the end of each of the scared creature’s turns, it takes 4d10 damage.',
    'A fey or fiend takes 2d6 damage.',
    'An undead creature takes 4d6 damage. Others take 1d6 damage.',
    'You gain 2d4 temporary hit points.',
    'You throw three darts of ice. A dart deals 1d4 cold damage.',
    'Each creature in the glow takes 3d6 radiant damage.',
    'The target takes 1d4 points of Strength damage.',
    'It sleeps for 1d4 hours. At Higher Levels: it takes 2d6 psychic damage.',
  ])('that is not plain stays a description: %s', async (text) => {
    expect(doing(await described(text))).toBe('');
  });

  it('takes a listed save that negates, unless that may be against something else', async () => {
    const listed = async (save, more = '') => doing(await described(`It deals 2d6 damage.${more}`, { save }));
    expect(await listed('Reflex negates')).toBe('save speed vs 10+P; if failed: damage 2d6');
    expect(await listed('Reflex negates; see text')).toBe('');
    expect(await listed('Reflex negates', ' A save keeps it on its feet.')).toBe('');
  });

  it.each([
    [{ range: 'Self (30-foot radius)' }, 'radius 6, range 0, opponents'],
    [{ area: '10-foot radius' }, 'radius 2, range 12, opponents'],
    [{ area: 'radius 2' }, 'radius 2, range 12, opponents'],
    [{ range: '', area: 'radius 2, range 5, everyone' }, 'radius 2, range 5, everyone'],
  ])(
    'that lets the caster choose narrows the area of %o, unless that says whom it reaches',
    async (row, area) => {
      expect(doing(await described('Each creature you choose takes 2d6 damage.', row))).toBe(
        `damage 2d6 | ${area}`,
      );
    },
  );

  it('of one creature or two neighbours is a chain', async () => {
    const text =
      'Choose one creature, or two creatures that are within 5 feet of each other. A target takes 1d6 damage.';
    expect((await described(text)).chain).toEqual({ jumps: 1, within: 1 });
  });

  it('of a touch gives a range of Self one square', async () => {
    const claw = 'Make a melee spell attack. On a hit, the target takes 3d6 damage.';
    expect((await described(claw, { range: 'Self' })).range).toBe(1);
    expect((await described('The one you touch regains 2d8 hit points.', { range: 'Personal' })).range).toBe(
      1,
    );
    expect((await described(claw, { range: '30 feet' })).range).toBe(6);
  });

  it('narrows a column’s dice too, but not those of an export', async () => {
    const description = 'It regains 1d8 hit points. This spell has no effect on undead.';
    expect(doing(await described(description, { healing: '1d8' }))).toBe('if not Undead: heal 1d8');
    const spells = [written('Mend', 'heal 1d8', { description })];
    for (const format of ['csv', 'json']) {
      const { name, bytes } = writeSpellFile(spells, format);
      expect((await read(bytes, name)).spells).toEqual(spells);
    }
  });

  it('that calls for a spell attack rolls to hit', async () => {
    const spell = await described('Make a ranged spell attack. On a hit, the target takes 1d8 cold damage.');
    expect(spell).toMatchObject({ types: ['physical'], school: 'water' });
  });

  it('is listed, can be turned off, and does not overrule a GM’s own effect', async () => {
    const list = [{ name: 'Ebb', description: 'Cold. It deals 2d6 damage.' }, { name: 'Flow' }];
    expect(await readJson(list)).toMatchObject({
      clean: false,
      acting: 1,
      fromProse: {
        count: 1,
        examples: [{ name: 'Ebb', reading: 'damage 2d6', source: 'It deals 2d6 damage' }],
      },
    });
    expect((await readJson(list, { choices: { prose: 'off' } })).acting).toBe(0);
    const own = [{ name: 'Ebb', mp: 9, effects: [{ kind: 'push', dice: '2' }] }];
    const [spell] = (await readJson(list, { own })).spells;
    expect([doing(spell), spell.mp]).toEqual(['push 2', 9]);
  });
});

it('a list with 180 columns is read to its last one', async () => {
  const others = Array.from({ length: 178 }, (_, at) => `Tag ${at}`);
  const plan = await read(`name,${others.join()},damage\nEbb,${others.map(() => '').join()},2d6`);
  expect(plan.spells.map(doing)).toEqual(['damage 2d6']);
});

describe('costs', () => {
  it('with no column follow level and dice, and the preview says so', async () => {
    const plan = await read('name,level,damage,area\nA,0,1d10\nB,9\nC,1,4d8+P\nD,3,8d6,radius 4');
    expect(plan.spells.map(({ mp }) => mp)).toEqual([1, 6, 3, 6]);
    expect(plan.said).toEqual([expect.stringMatching(/^note 3: The file has no costs/)]);
  });

  it('are found under a table’s own name for them, but are never money', async () => {
    expect((await read('Name,FP Cost\nA,0\nB,3')).spells).toMatchObject([{ mp: 0 }, { mp: 3 }]);
    expect((await read('Name,Cost (gp)\nA,50')).spells).toMatchObject([{ mp: 1 }]);
  });
});
