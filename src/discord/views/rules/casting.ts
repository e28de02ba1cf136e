import { MISHAPS } from '../../../rules/casting/mishaps.js';
import { STAMINA_A_ROUND } from '../../../rules/combat/turns.js';
import { durationText } from '../../../rules/durations.js';
import { OURS, type Topic } from './topic.js';

export const CASTING_TOPICS: readonly Topic[] = [
  {
    id: 'casting',
    also: 'cast, spells, targets, scenery, hostile, harmless',
    lines: (_settings, on) => [
      `You can cast a spell that you know or have in writing${on('mana') ? ', and you pay its MP at once' : ''}.`,
      'Its target is a character, an @mention or scenery, which is anything else that you type.',
      `A spell is hostile if it damages, drains or hinders, and otherwise harmless${OURS}.`,
      on('counterspell') && 'It waits for anyone who could counter it.',
      on('speeds') && 'In combat a slow or written spell lands as your next turn begins.',
      'When it lands, the bot rolls any attack and applies its effects.',
    ],
  },
  {
    id: 'mana',
    also: 'mp, magic points, costs, spell cost, spend',
    needs: 'mana',
    lines: () => [
      'A spellcaster has 4 × P + S MP, where P and S are their primary and secondary casting attributes. Anyone else has 10 + Reason.',
      'A non-caster can spend MP only on granted spells and on things that need no magic (/spend).',
      'Spell cost on a sheet is added to each spell’s, which never falls below 1. Only a GM can raise MP past its maximum.',
    ],
  },
  {
    id: 'overcast',
    also: 'overcasting',
    needs: 'mana',
    lines: () => [
      'When a spell would take MP below 0, you may stop or overcast. Overcasting deals damage equal to how far below 0 MP then stands.',
      'Then roll 1d10: on 7–10 there is a mishap. That is a 40% chance of a mishap, and a 4% chance of death.',
    ],
  },
  {
    id: 'mishaps',
    also: '',
    needs: 'mana',
    lines: () => [
      'Mishaps come of overcasting. Roll 1d10:',
      ...MISHAPS.map(({ summary }, index) => `(${index + 1}) ${summary}`),
    ],
  },
  {
    id: 'counterspell',
    also: 'counter, countering, window, bid, pass, auto-counter, counter-window',
    needs: 'counterspell',
    lines: (settings) => [
      'A spellcaster, someone with the talent, or anyone with a magic item in use pays what the caster paid. Bid more to pay extra: each extra MP adds +1.',
      `Both roll ${settings['check-dice']}${OURS} + Spellcasting. The higher wins, and a tie goes to the caster.`,
      `Its range is 2 × P squares, measured to the caster${OURS}.`,
      `Each player has one try, and both sides’ MP stays spent${OURS}.`,
      `A spell waits ${durationText(settings['counter-window'])} here, or until all who could counter have tried or passed${OURS}. In combat those are the opponents. Outside it they are the target and the party, and only for a hostile spell.`,
      `A turn waits for its Fast spells to resolve. /character set field:auto-counter answers for you in advance: never, always, “from 5” to counter spells of at least 5 MP, or “ask from 5” to be asked only about those${OURS}.`,
    ],
  },
  {
    id: 'rest',
    also: 'recovery, sleep, sacrifice, long rest, short rest, days',
    lines: (settings, on) => [
      on('mana') &&
        `Each full hour restores a tenth of maximum MP, and at least 1${OURS}. Eight hours restore it all.`,
      `Any rest refills Stamina, gets a downed character up, and runs effects down by its hours${OURS}.`,
      `Eight hours start the next game day${settings['long-rest-heals'] ? `, and refill HP${on('mana') ? ', Resolve and Sanity' : ''}` : ''}. A longer rest counts a day for each 24 hours begun${OURS}.`,
      `Nobody rests in combat, in mid-cast or when dead${OURS}.`,
      on('mana') &&
        (settings.sacrifice
          ? `Outside combat, a living sacrifice restores a quarter of maximum MP. A victim who is a character takes a GM’s approval, and dies${OURS}.`
          : 'Sacrifices are off in this campaign.'),
      settings['gm-approval'] && 'In this campaign, rests wait for a GM’s approval.',
    ],
  },
  {
    id: 'siphon',
    also: 'leylines, magic items, reservoir',
    needs: 'mana',
    lines: () => [
      `From an adjacent ally whose player agrees${OURS}: 2d10 MP for 5 Stamina.`,
      'From an item that is worn or in hand: 2d8 MP for 3 Stamina.',
      `From a leyline: its dice, usually 3d10${OURS}, for 5 Stamina.`,
      `In a fight, ${STAMINA_A_ROUND} Stamina comes back as each of your turns begins${OURS}.`,
      `You get the least of the roll, what the source holds and what you have room for${OURS}.`,
    ],
  },
  {
    id: 'requirements',
    also: 'proficiency, minimum level, magic',
    needs: 'requirements',
    lines: (_settings, on) => [
      `A caster needs a proficiency in one of the spell’s types${on('dabbling') ? ' and its school' : ', its school, and its minimum level'}. Granted spells need none${OURS}.`,
      `Elemental and Aura spells need that very proficiency${OURS}.`,
      'The Magic proficiency casts written spells of any school but Earth, Death and Holy, when level and Magic + Comprehension both reach the spell’s level.',
    ],
  },
  {
    id: 'speeds',
    also: 'fast, slow, weaves, interrupts, fizzle, anti-magic',
    needs: 'speeds',
    lines: () => [
      'In combat, a fast spell from memory happens at once. A slow spell, a weave or anything read from a record lands as the caster’s next turn begins.',
      'Damage, a hostile effect or a strong enough anti-magic aura breaks off a cast from a record. A facet ignores some of these.',
      `An interrupt spell stops any slow cast. An interrupted spell keeps its cost${OURS}.`,
      `A cast fizzles if its caster falls or leaves, and misses a target who has gone. When the encounter ends, a harmless one lands and a hostile one fizzles${OURS}.`,
    ],
  },
  {
    id: 'cooldowns',
    also: 'cooling, daily limits, cooldown-slots',
    needs: 'cooldowns',
    lines: (settings) => [
      'In combat a spell cools down for its number of rounds, counted as each round starts. Cooldowns end with the fight.',
      `With ${settings['cooldown-slots']} + Rank spells cooling, no spell can be cast.`,
      'Daily and weekly limits also hold outside combat, and count game days.',
    ],
  },
  {
    id: 'stars',
    also: 'rank, rating, star rating, star defense',
    needs: 'stars',
    lines: () => [
      'A spell’s rating is its stars + the caster’s Rank + any bonus. Rank rises at levels 8, 16 and 24.',
      `A hostile spell with stars lands only if its rating is at least the target’s stars${OURS}. 00 is infinite.`,
    ],
  },
  {
    id: 'resistance',
    also: 'counter-magic, paths, charges, immunity, ruby, diamond, sapphire, genesis, genesis counter-magic, positive, negative, lesser path, greater path',
    needs: 'resistance',
    lines: () => [
      'All resistances that cover a spell’s school add up, and cut its damage by that percentage. 100% is immunity. Below 0 it adds damage, up to double.',
      'Ruby covers Fire, Diamond Wind, Sapphire Water, and Genesis Counter-Magic all three.',
      'Positive covers Force, Life, Mind, Light and Holy. Negative covers Death, Change and Dark.',
      `Lesser Path covers Force, Fire, Death and Change. Greater Path covers the rest but Earth, which only Genesis Resistance touches${OURS}.`,
    ],
  },
  {
    id: 'rituals',
    also: 'paying together',
    needs: 'mana',
    lines: () => [
      `A ritual is a spell that the party pays for together, outside combat${OURS}. Its caster begins it with /cast, and anyone in the party puts in MP with /ritual join, caster or not.`,
      `It is cast when its cost is met. Nobody overcasts for it, and calling it off returns what was put in${OURS}.`,
    ],
  },
  {
    id: 'dabbling',
    also: 'mage level',
    needs: 'dabbling',
    lines: () => [
      `Spells have no minimum level. Mage level sets the number of spells (1 + half of it${OURS}) and is the L in formulas.`,
      `Physical and Effect spells need mage level 1, Elemental and Aura 3, Mystical 5, and swapping spells from a spellbook 8${OURS}.`,
    ],
  },
];
