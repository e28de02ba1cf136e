import { CONDITION_RULES, conditionName, CONDITIONS } from '../../../rules/model/conditions.js';
import { SCHOOLS } from '../../../rules/model/schools.js';
import { allOf, titleCase } from '../../../rules/text.js';
import { OURS, type Topic } from './topic.js';

export const SPELL_TOPICS: readonly Topic[] = [
  {
    id: 'types',
    also: 'physical, mystical, aura, elemental',
    lines: (_settings, on) => [
      `Every spell has one or more of five types${on('requirements') ? ', and each type is also a proficiency on the sheet' : ''}.`,
      'A Physical spell is thrown like a weapon. A Mystical one works on its target directly. An Effect mostly helps or hinders for a while.',
      'An Aura reaches everyone near its caster. An Elemental spell wields Earth, Fire, Wind or Water, and is Physical too.',
    ],
  },
  {
    id: 'schools',
    also: SCHOOLS.join(', '),
    shownWith: 'requirements',
    lines: (_settings, on) => [
      `Every spell is of one school: ${allOf(SCHOOLS.map(titleCase))}.`,
      on('requirements') && 'A caster can use only the schools on their sheet.',
      on('resistance') && 'Resistance goes by the school of the spell.',
    ],
  },
  {
    id: 'effects',
    also: 'damage, heal, drain, modify, bonus, penalty, mark, cure, dispel, dismiss, duration',
    lines: () => [
      'A spell’s effects are what it does. Effect is also one of the five types of spell.',
      'Damage lowers HP, a drain lowers another pool, and a heal restores one, up to its maximum.',
      'A spell may modify a number on the sheet: that bonus or penalty lasts for its duration. A mark is a label for the table, and changes no number.',
      'A cure ends a condition or a mark. A dispel ends lasting magic on its target, and a caster can dismiss their own.',
      `Some end early: on damage, or on a save that is repeated as each of the bearer’s turns ends${OURS}.`,
      `An effect of N rounds ends as its source’s turn begins for the Nth time. Outside combat it runs down as time passes${OURS}.`,
    ],
  },
  {
    id: 'areas',
    also: 'range, radius, cones, lines, bursts, chains, zones',
    lines: () => [
      `An area spell catches everyone within its radius: a burst around the caster, or around a square in range. A cone or line starts at the caster${OURS}.`,
      `A chain jumps on from its first target to others nearby${OURS}.`,
      `A zone is an area that stays. It acts once a round on whoever enters it or begins a turn in it. What it leaves on them ends when they leave${OURS}.`,
      `Where squares are not known, the GM says who is caught${OURS}.`,
    ],
  },
  {
    id: 'saves',
    also: 'concentration, shields, boost, boosting',
    lines: (settings, on) => [
      `Against some spells each target saves: ${settings['check-dice']} + one of its own numbers must reach the difficulty${OURS}.`,
      `A shield soaks damage before HP does, and the larger of two stays${OURS}.`,
      `Concentration holds one spell at a time. Being helpless ends it. So does going down, which ends the caster’s auras, zones and summons too${OURS}.`,
      on('mana') &&
        `Some spells can be boosted, at more MP for each step. The most is 3 + Rank steps, unless the spell says otherwise${OURS}.`,
    ],
  },
  {
    id: 'summons',
    also: 'summoned, teleport, push, pull',
    lines: () => [
      `A summoned creature fights on its caster’s side, and their player runs it. It vanishes when the spell ends${OURS}.`,
      `A teleport moves its target to a free square in sight. A push or pull moves it straight away or closer, until a wall or a creature is in the way${OURS}.`,
    ],
  },
  {
    id: 'conditions',
    also: `down, ${CONDITIONS.map(conditionName).join(', ')}`,
    lines: () => [
      `Down: at 0 HP, and cannot act until healed or rested${OURS}.`,
      ...CONDITIONS.map((each) => `${titleCase(each)}: ${CONDITION_RULES[each].summary}.`),
      'A GM can clear any condition.',
    ],
  },
];
