import { describe, expect, it } from 'vitest';
import { STARTER_SPELLS } from '../../src/content/spells/index.js';
import { EFFECT_KINDS } from '../../src/rules/model/spell-effects.js';
import { PROGRESSIONS, SCHOOLS, SPEEDS, SPELL_TYPES } from '../../src/rules/model/spell.js';

// Users' records hold these. Add to the list, but never rename or remove one.
const PUBLISHED_IDS = `
  anglers-line answering-howl arise ask-the-stones barkskin barn-door-gale bastion beast-gossip bed-of-coals bent-light
  black-ice bless borrowed-face borrowed-hand borrowed-years break-the-will brine-spray brittle-wards
  burning-glass call-back carried-whisper choir-of-shields churchyard-mist clinging-cinders
  cloak-of-dusk clover-ring creeping-doubt daybreak dazzle diamond-ward douse drowning-grasp drystone-dyke
  earthquake eggshell falling-sky fireball firestorm flame-burst force-bolt foresight forge-heart
  forked-lightning frost-lance glaciers-march glazed-floor glaziers-pane gossiping-spark granite-fist
  grasping-roots grave-touch graveyard-chill great-unmaking green-renewal gust hallowed-ground hammer-of-dawn
  hares-legs heal hearthlight hornet-cloud hungry-dark jolt judgment kiln-door kneel last-words lay-on-hands
  leaden-limbs leech-kiss lullaby mage-armor make-whole mending-aura mind-spike miracle molten-spear
  nailed-shadow needle-flight night-of-names night-terrors noon-lance null-field omen overdue-hour passed-cup
  patient-ember pillar-of-noon pinned-thought plague-breath prismatic-mantle purge rallying-aura reapers-due
  revealing-aura rockfall ruby-ward rude-shove sapphire-ward scholars-trance searing-glare second-wind
  shadow-lash shared-bread shared-purpose shockwave sidestep smite splitting-thought steady-heart
  steal-breath stilling-aura stone-shard sucking-mire sunbeam tailwind thorn-whip thunderclap toadshape
  tolling-bell undertow unravel unseen-anvil wellspring wisp-lantern wither
`
  .trim()
  .split(/\s+/);

const named = (name) => STARTER_SPELLS.find((spell) => spell.name === name);
const namesWhere = (test) => STARTER_SPELLS.filter(test).map((spell) => spell.name);
const valuesOf = (pick) => new Set(STARTER_SPELLS.flatMap(pick).filter(Boolean));
const hinders = (effect) =>
  ['damage', 'drain', 'condition', 'interrupt', 'dispel', 'save', 'push', 'pull'].includes(effect.kind) ||
  (effect.kind === 'modify' && effect.dice.startsWith('-') !== (effect.stat === 'cost'));
const isHostile = (spell) => spell.effects.some(hinders);

describe('the starter spells', () => {
  it('keep their published ids', () => {
    expect(STARTER_SPELLS.map((spell) => spell.id).sort()).toEqual(PUBLISHED_IDS);
    expect(new Set(PUBLISHED_IDS).size).toBe(126);
  });

  it('cover every school, type, speed, progression, group, limit and kind of effect', () => {
    expect(valuesOf((spell) => spell.school)).toEqual(new Set(SCHOOLS));
    expect(valuesOf((spell) => spell.types)).toEqual(new Set(SPELL_TYPES));
    expect(valuesOf((spell) => spell.speed)).toEqual(new Set(SPEEDS));
    expect(valuesOf((spell) => spell.progression)).toEqual(new Set(PROGRESSIONS));
    expect(valuesOf((spell) => spell.group)).toEqual(new Set(['Divine', 'Nature']));
    expect(valuesOf((spell) => spell.limit?.per)).toEqual(new Set(['day', 'week']));
    expect(valuesOf((spell) => spell.effects.map((effect) => effect.kind))).toEqual(new Set(EFFECT_KINDS));
    for (const part of ['boost', 'chain', 'range', 'zone', 'concentration', 'ritual'])
      expect(namesWhere((spell) => spell[part]).length).toBeGreaterThanOrEqual(2);
    expect(namesWhere((spell) => spell.area).length).toBeGreaterThanOrEqual(12);
  });

  it('are described without figures or words that belong to one rule set', () => {
    expect(
      namesWhere((spell) => /mp|mana|slot|star|school|\d/i.test(spell.name + spell.description)),
    ).toEqual([]);
    expect(namesWhere((spell) => spell.description === '')).toEqual([]);
  });

  it('T4: can hurt a peer with 3 stars whenever they are hostile', () => {
    expect(namesWhere((spell) => isHostile(spell) && spell.stars !== 'infinite' && spell.stars < 3)).toEqual(
      [],
    );
  });

  it('never mix help with harm, since every effect goes to each target', () => {
    expect(
      namesWhere(
        (spell) => isHostile(spell) && !spell.effects.every((effect) => effect.onCaster || hinders(effect)),
      ),
    ).toEqual([]);
    expect(
      namesWhere((spell) => spell.area?.reaches === (isHostile(spell) ? 'allies' : 'opponents')),
    ).toEqual([]);
  });

  it('T2: centre each aura on the caster and name its combat type', () => {
    const auras = STARTER_SPELLS.filter((spell) => spell.types.includes('aura'));
    expect(auras.filter((spell) => spell.area?.range !== 0 || !spell.combatType)).toEqual([]);
  });

  it('give an end to whatever acts each round', () => {
    expect(
      namesWhere((spell) => spell.effects.some((effect) => effect.eachRound) && !spell.duration),
    ).toEqual([]);
  });
});

describe('progressions', () => {
  const LEVELS = { additive: [3, 6, 9, 12, 15, 18, 21, 23], subtractive: [5, 10, 15, 20] };
  const BARRED_SCHOOLS = {
    additive: ['death', 'change', 'dark'],
    subtractive: ['force', 'life', 'mind', 'light', 'holy'],
  };

  it.each([
    ['Mage', 'physical mystical effect', SCHOOLS.join(' ')],
    ['Endo-Mage', 'physical mystical effect', 'light dark mind life death change holy'],
    ['Exo-Mage', 'physical elemental effect', 'earth fire wind water'],
    ['Auramancer', 'effect aura', 'light mind life change'],
  ])('L4: offer the %s something new at every step', (_, types, schools) => {
    const castable = STARTER_SPELLS.filter(
      (spell) => schools.includes(spell.school) && spell.types.some((type) => types.includes(type)),
    );
    for (const progression of PROGRESSIONS) {
      const levels = castable
        .filter((spell) => spell.progression === progression)
        .map((spell) => spell.level);
      expect(new Set(levels)).toEqual(new Set(LEVELS[progression]));
    }
  });

  it('T5: follow the charge of the school', () => {
    expect(namesWhere((spell) => BARRED_SCHOOLS[spell.progression]?.includes(spell.school))).toEqual([]);
  });
});

describe('the spells that templates and the tour rely on', () => {
  it.each([
    ['Fireball', 'fire', ['physical'], 3, '4d8+P', 4, null],
    ['Mind Spike', 'mind', ['mystical'], 1, '2d6+S', 3, null],
    ['Stone Shard', 'earth', ['elemental', 'physical'], 1, '2d6+S', 4, null],
    ['Searing Glare', 'light', ['effect'], 1, '2d6+S', 3, null],
    ['Gust', 'wind', ['physical'], 1, '2d6+S', 4, null],
    ['Smite', 'holy', ['physical'], 1, '2d6+S', 4, 'Divine'],
    ['Thorn Whip', 'life', ['physical'], 1, '2d6+S', 4, 'Nature'],
  ])('%s is a fast attack for any round', (name, school, types, mp, dice, stars, group) => {
    expect(named(name)).toMatchObject({
      school,
      types,
      mp,
      stars,
      group,
      speed: 'fast',
      cooldown: 0,
      area: null,
    });
    expect(named(name).effects).toEqual([{ kind: 'damage', dice, eachRound: false }]);
    expect(named(name).level).toBeLessThanOrEqual(1);
  });

  it.each([
    ['Heal', { school: 'life', mp: 2, cooldown: 1, effects: [{ kind: 'heal', pool: 'hp', dice: '2d8+P' }] }],
    [
      'Mage Armor',
      { school: 'force', mp: 2, cooldown: 3, duration: 10, effects: [{ stat: 'defense', dice: '+3' }] },
    ],
    ['Tailwind', { school: 'wind' }],
    ['Rallying Aura', { school: 'life', types: ['aura'], area: { reaches: 'allies' } }],
    ['Bless', { school: 'holy', group: 'Divine' }],
    ['Barkskin', { school: 'life', group: 'Nature' }],
  ])('%s helps from the first level', (name, figures) => {
    expect(named(name)).toMatchObject({
      level: 1,
      types: ['effect'],
      speed: 'fast',
      group: null,
      ...figures,
    });
    expect(isHostile(named(name))).toBe(false);
  });

  it('Frost Lance is a second-level attack', () => {
    expect(named('Frost Lance')).toMatchObject({
      id: 'frost-lance',
      level: 2,
      school: 'water',
      types: ['physical'],
      speed: 'fast',
      mp: 3,
      stars: 4,
      cooldown: 1,
      group: null,
      effects: [{ kind: 'damage', dice: '4d8+P' }],
    });
  });
});
