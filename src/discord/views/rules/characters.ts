import { TEMPLATES } from '../../../content/templates.js';
import { STRAIN } from '../../../rules/checks.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../../../rules/model/stats.js';
import { GROWTH_LEVELS, HP_A_LEVEL, STUDY_GROWS_AFTER } from '../../../rules/sheet/growth.js';
import { anyOf, titleCase } from '../../../rules/text.js';
import { listed, OURS, type Topic } from './topic.js';

export const CHARACTER_TOPICS: readonly Topic[] = [
  {
    id: 'occupations',
    also: `templates, spellcaster, caster, ${TEMPLATES.map(({ id }) => id).join(', ')}`,
    lines: () => [
      'An occupation, or template, sets a new character’s numbers and spells. One that grants spells makes a spellcaster.',
      ...TEMPLATES.map(({ name, summary }) => `${name}: ${summary}`),
    ],
  },
  {
    id: 'attributes',
    also: `p, s, l, primary, secondary, formulas, spellcasting, ${[...PRIMARY_ATTRIBUTES, ...SECONDARY_ATTRIBUTES].join(', ')}`,
    lines: (_settings, on) => [
      'In a formula such as 2d6+S, P is the caster’s primary attribute, S their secondary one, and L their level.',
      `The primary is ${anyOf(PRIMARY_ATTRIBUTES.map(titleCase))}. The secondary is ${anyOf(SECONDARY_ATTRIBUTES.map(titleCase))}.`,
      `For anyone who is no spellcaster, P is Reason and S is 0${OURS}.`,
      on('counterspell') && 'Spellcasting is the skill that both sides add to a counterspell roll.',
    ],
  },
  {
    id: 'pools',
    also: 'hp, hit points, health, stamina, resolve, sanity',
    lines: (_settings, on) => [
      `HP, or hit points, is health. At 0 a character is down until healed or rested${OURS}.`,
      `Stamina is wind${on('mana') ? ', which a siphon spends' : ''}. Some spells drain it, and any rest refills it${OURS}.`,
      on('mana') &&
        `Resolve and Sanity are drained by some spells and mishaps. Each gives −${STRAIN} on every attack and check while it is at 0${OURS}.`,
    ],
  },
  {
    id: 'talents',
    also: 'facets, traits, favor, divine favor, nature favor',
    lines: (settings, on) => [
      'Facets, traits and talents are a character’s special abilities. Press Talents on the sheet to see and choose them.',
      on('memory') &&
        'Facets give up to two more memory slots, and let you hold a book in one hand, or one in each.',
      on('speeds') && 'Another lets you ignore interrupts while you read a spell out.',
      !settings['powers-by-occupation'] &&
        'A Favor, such as Divine Favor or Nature Favor, opens that group’s powers to any occupation.',
      on('counterspell') && 'A talent lets someone who is no spellcaster counter spells.',
    ],
  },
  {
    id: 'growth',
    also: 'levels, level-up, levelling up',
    lines: (settings, on) =>
      settings.growth
        ? [
            `Each level adds ${HP_A_LEVEL} to maximum HP${OURS}.`,
            `P rises by 1 at levels ${listed(GROWTH_LEVELS.primary)}, and S at ${listed(GROWTH_LEVELS.secondary)}${on('mana') ? '. MP follows them' : ''}${OURS}.`,
            `Defense rises at ${listed(GROWTH_LEVELS.defense)}, and the attack bonus at ${listed(GROWTH_LEVELS.attack)}${OURS}.`,
            `A caster’s Lore rises by 1 at each level above ${STUDY_GROWS_AFTER}${OURS}.`,
            on('stars') && `A character’s stars rise with Rank${OURS}.`,
            `A caster gains a Spells Known pick at ${listed(GROWTH_LEVELS.picks)}${OURS}.`,
            !on('requirements') && !on('dabbling') && `Nobody learns a spell above their own level${OURS}.`,
            'Growth comes with /character create and /character level-up. Editing the level changes nothing else.',
          ]
        : ['The growth setting is off, so levels leave HP, Defense and attributes as they are.'],
  },
  {
    id: 'items',
    also: 'inventory, gear, pack, worn, in hand, potions, drops, claim, loot, gold, coins, split, shop, buy',
    lines: () => [
      'What you carry is your inventory. Gear is in your pack, worn or in hand, and its bonuses count only while it is worn or in hand.',
      `A potion restores a pool or gives a bonus for a while. In a fight, using one is the turn’s action${OURS}.`,
      'A GM drops treasure or a fallen enemy’s loot, and whoever first presses Claim gets it.',
      'Split shares coins evenly among the party, and Take some takes a count. In a shop, Buy pays with the gold pieces in your pack.',
    ],
  },
];
