import { durationText } from '../../rules/durations.js';
import { MISHAPS } from '../../rules/casting/mishaps.js';
import { DICE_LIMITS } from '../../rules/dice/index.js';
import { PROGRESSION_LEVELS } from '../../rules/learning/offers.js';
import { TOME_MAKING_LEVEL } from '../../rules/items/scrolls.js';
import { isOn, type Settings, type Switch } from '../../rules/model/settings.js';
import { allOf, titleCase } from '../../rules/text.js';
import { HISTORY_DAYS } from '../../service/history/log.js';
import type { Card } from '../card.js';
import { code, md } from '../markdown.js';
import { COLOURS } from './style.js';
import { STRAIN } from '../../rules/checks.js';
import { STAMINA_A_ROUND } from '../../rules/combat/turns.js';
import { GROWTH_LEVELS, HP_A_LEVEL } from '../../rules/sheet/growth.js';

interface Topic {
  id: string;
  /** Other words that find it. */
  also: string;
  needs?: Switch;
  lines: (settings: Settings, on: (rule: Switch) => boolean) => (string | false)[];
}

/** Marks what neither game says: our own readings and numbers. */
const OURS = '†';

const listed = (levels: number[]): string => allOf(levels.map(String));

export const TOPICS: readonly Topic[] = [
  {
    id: 'casting',
    also: 'cast, targets, scenery',
    lines: (_settings, on) => [
      `/cast takes a spell that you know or have in writing${on('mana') ? ', and you pay its MP at once' : ''}.`,
      `Its target is a character, an @mention or scenery. With none, a harmless spell goes to you, and a hostile one is rolled but changes nobody${OURS}.`,
      on('counterspell') && 'It then waits for anyone who could counter it (/rules topic:counterspell).',
      on('speeds') &&
        'In combat a slow or written spell lands as your next turn begins (/rules topic:speeds).',
      'When it lands, the bot rolls any attack (/rules topic:attacks) and applies its effects.',
    ],
  },
  {
    id: 'mana',
    also: 'mp, magic points, costs',
    needs: 'mana',
    lines: () => [
      'A spellcaster has 4 × P + S MP, where P and S are their primary and secondary casting attributes. Anyone else has 10 + Reason.',
      'A non-caster can spend MP only on granted spells and on things that need no magic (/spend).',
      'Abilities can change a spell’s cost, but not below 1. Only a GM can raise MP past its maximum.',
    ],
  },
  {
    id: 'rest',
    also: 'recovery, sleep, sacrifice',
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
    also: 'leylines, magic items',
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
    id: 'counterspell',
    also: 'countering, window',
    needs: 'counterspell',
    lines: (settings) => [
      'A spellcaster, someone with the talent, or anyone with a magic item in use pays what the caster paid. Each extra MP adds +1.',
      `Both roll ${settings['check-dice']}${OURS} + Spellcasting. The higher wins, and a tie goes to the caster.`,
      `Its range is 2 × P squares, measured to the caster${OURS}.`,
      `Each player has one try, and both sides’ MP stays spent${OURS}.`,
      `A spell waits ${durationText(settings['counter-window'])} here, or until all who could counter have tried or passed${OURS}. In combat those are the opponents. Outside it they are the target and the party, and only for a hostile spell.`,
      `A turn waits for its Fast spells to resolve. /character set field:auto-counter answers for you in advance: never, always, or “from 5” for spells of at least 5 MP${OURS}.`,
    ],
  },
  {
    id: 'overcast',
    also: 'overcasting, mishaps',
    needs: 'mana',
    lines: () => [
      'When a spell would take MP below 0, you may stop or overcast. Overcasting deals damage equal to how far below 0 MP then stands.',
      'Then roll 1d10. On 7–10, roll 1d10 for a mishap:',
      ...MISHAPS.map(({ summary }, index) => `(${index + 1}) ${summary}`),
    ],
  },
  {
    id: 'attacks',
    also: 'defense, hitting, weapons, punch, bludgeon',
    lines: (settings, on) => [
      `/attack uses a weapon in hand, or a creature’s own attack. It rolls ${settings['check-dice']} + its bonus + the sheet’s Attack, and must reach Defense${OURS}.`,
      `It reaches 1 square unless it says otherwise, and takes the turn’s action. Anyone can punch for 1d4${OURS}.`,
      `A hostile ${on('stars') ? 'Physical ' : ''}spell rolls ${settings['check-dice']} + ${on('requirements') ? 'proficiency' : 'half of Spellcasting'}, and must reach the target’s Defense${OURS}.${on('stars') ? ' Mystical and Effect spells do not roll.' : ''}`,
      on('mana') && `Resolve and Sanity at 0 each give −${STRAIN} on every attack and check${OURS}.`,
      on('requirements') &&
        `With Bludgeon proficiency, a book in hand can strike for 1d6${OURS} (/spellbook strike).`,
      'A spell reaches whatever its caster sees, unless it gives a range. Without a map, sight is the GM’s call.',
      on('attacks-start-combat') &&
        `A hostile spell at a character starts an encounter, and is already cast in combat${OURS}.`,
    ],
  },
  {
    id: 'requirements',
    also: 'proficiencies, schools',
    needs: 'requirements',
    lines: (_settings, on) => [
      `A caster needs a proficiency in one of the spell’s types${on('dabbling') ? ' and its school' : ', its school, and its minimum level'}. Granted spells need none${OURS}.`,
      `Elemental and Aura spells need that very proficiency${OURS}.`,
      'The Magic proficiency casts written spells of any school but Earth, Death and Holy, when level and Magic + Comprehension both reach the spell’s level.',
    ],
  },
  {
    id: 'stars',
    also: 'rank, rating',
    needs: 'stars',
    lines: () => [
      'A spell’s rating is its stars + the caster’s Rank + any bonus. Rank rises at levels 8, 16 and 24.',
      `A hostile spell with stars lands only if its rating is at least the target’s stars${OURS}. 00 is infinite.`,
    ],
  },
  {
    id: 'resistance',
    also: 'counter-magic, paths, charges',
    needs: 'resistance',
    lines: () => [
      'All resistances that cover a spell’s school add up, and cut its damage by that percentage. 100% is immunity.',
      'Ruby covers Fire, Diamond Wind, Sapphire Water, and Genesis Counter-Magic all three.',
      'Positive covers Force, Life, Mind, Light and Holy. Negative covers Death, Change and Dark.',
      `Lesser Path covers Force, Fire, Death and Change. Greater Path covers the rest but Earth, which only Genesis Resistance touches${OURS}.`,
    ],
  },
  {
    id: 'learning',
    also: 'spells known, powers, granted',
    lines: (settings, on) => [
      'An occupation gives Spells Known picks, and some give Spell Powers from a magic group. Spend them with /spell learn.',
      settings['powers-by-occupation']
        ? 'In this campaign, powers are open only to the occupations that list them.'
        : 'A pick can buy a power of any group that you qualify for. The Divine Favor trait opens the Divine group.',
      `More spells come from tomes and spellbooks, or are granted by the GM. Unless granted, a power always needs its group${OURS}.`,
      !on('memory') && `A spell that a player wrote down teaches another character only for a pick${OURS}.`,
    ],
  },
  {
    id: 'growth',
    also: 'levels, levelling up',
    lines: (settings, on) =>
      settings.growth
        ? [
            `Each level adds ${HP_A_LEVEL} to maximum HP${OURS}.`,
            `P rises by 1 at levels ${listed(GROWTH_LEVELS.primary)}, and S at ${listed(GROWTH_LEVELS.secondary)}${on('mana') ? '. MP follows them' : ''}${OURS}.`,
            `Defense rises at ${listed(GROWTH_LEVELS.defense)}, and the attack bonus at ${listed(GROWTH_LEVELS.attack)}${OURS}.`,
            on('stars') && `A character’s stars rise with Rank${OURS}.`,
            `A caster gains a Spells Known pick at ${listed(GROWTH_LEVELS.picks)}${OURS}.`,
            !on('requirements') && !on('dabbling') && `Nobody learns a spell above their own level${OURS}.`,
            'Growth comes with /character create and /character level-up. Editing the level changes nothing else.',
          ]
        : ['The growth setting is off, so levels leave HP, Defense and attributes as they are.'],
  },
  {
    id: 'memory',
    also: 'memorizing, forgetting, level-up',
    needs: 'memory',
    lines: (_settings, on) => [
      'A memorized spell can be cast at any time. A known one takes meditation, so not in combat. A written one must be in hand.',
      on('dabbling')
        ? `You have 1 + half your mage level in slots${OURS}, and up to two more from facets.`
        : 'You have a slot for every two levels, up to 7, and up to two more from facets.',
      `Levels ${listed(PROGRESSION_LEVELS.additive)} offer Additive spells, and levels ${listed(PROGRESSION_LEVELS.subtractive)} Subtractive ones. What is not taken is lost.`,
      `A character made above level 1 can take the offers of the levels passed at any time, from a button on the sheet${OURS}.`,
      `A forgotten spell that is in none of your books is gone for good. Picks and granted spells stay known${OURS}.`,
    ],
  },
  {
    id: 'books',
    also: 'tomes, scrolls, spellbooks, talismans',
    lines: (settings, on) => [
      `Studying a tome: Lore + Intelligence must reach its minimum, with no die${OURS}. Comprehension adds its modifier, and itself times the Intelligence modifier. A modifier is a fifth of the score${OURS}.`,
      `Copying a scroll into a spellbook: ${settings['check-dice']}${OURS} + Transcription + Intelligence ÷ 10 must beat its difficulty. From level ${TOME_MAKING_LEVEL}${OURS} the same check makes a tome.`,
      `Any of them can be cast from while in hand. That uses up a scroll${OURS}. A book takes both hands.`,
      on('memory') &&
        'Studying, copying, writing, erasing and memorizing, even of a known spell, each take a daily action. You have one for each point of Transcription.',
    ],
  },
  {
    id: 'speeds',
    also: 'slow, weaves, interrupts',
    needs: 'speeds',
    lines: () => [
      'In combat, a fast spell from memory happens at once. A slow spell, a weave or anything read from a record lands as the caster’s next turn begins.',
      'Damage, a hostile effect or a strong enough anti-magic aura breaks off a cast from a record. A facet ignores some of these.',
      `An interrupt spell stops any slow cast. An interrupted spell keeps its cost${OURS}.`,
      `A cast fizzles if its caster falls or leaves, and misses a target who has gone. When the encounter ends, a harmless one lands and a hostile one fizzles${OURS}.`,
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
    id: 'saves',
    also: 'concentration, zones, shields, boosting',
    lines: (settings, on) => [
      `Against some spells each target saves: ${settings['check-dice']} + one of its own numbers must reach the difficulty${OURS}.`,
      `A shield soaks damage before HP does, and the larger of two stays${OURS}.`,
      `A zone acts once a round on whoever enters it or begins a turn in it${OURS}.`,
      `A caster concentrates on one spell at a time. Going down ends it, and their auras, zones and summons too${OURS}.`,
      on('mana') && `Some spells grow with /cast boost, at more MP for each step${OURS}.`,
    ],
  },
  {
    id: 'cooldowns',
    also: 'daily limits',
    needs: 'cooldowns',
    lines: (settings) => [
      'In combat a spell cools down for its number of rounds, counted as each round starts. Cooldowns end with the fight.',
      `With ${settings['cooldown-slots']} + Rank spells cooling, no spell can be cast.`,
      'Daily and weekly limits also hold outside combat, and count game days.',
    ],
  },
  {
    id: 'encounters',
    also: 'combat, initiative, positions, maps, walls, effects, conditions',
    lines: (settings, on) => [
      `Initiative is 1d20 + Speed, and whoever rejoins keeps theirs. Leaving a running fight takes a GM${OURS}.`,
      `A turn is one move and one action: a cast, an attack${on('mana') ? ', a siphon' : ''} or using an item. A second one, or an act out of turn, is ${settings['strict-turns'] ? 'refused to players' : 'noted, but allowed'}${OURS}.`,
      `Squares are optional, and a diagonal step is one. With squares set, the bot checks distances and finds who is in an area${OURS}.`,
      `No spell passes an obstruction. On a map, a wall or closed door between two squares’ centres stops spells, counterspells, attacks and areas unless a GM overrules it, and a move takes the shortest open path${OURS}.`,
      `An effect of N rounds ends as its source’s turn begins for the Nth time. Outside combat it runs down as time passes (/rules topic:time)${OURS}.`,
      `At 0 HP a character is down. Whoever is down, dead, helpless or unconscious cannot act${OURS}.`,
    ],
  },
  {
    id: 'time',
    also: 'clock, story time, party',
    lines: ({ clock }) => [
      clock === 'story'
        ? `Outside combat, effects run down only by a rest or /gm time, at 6 seconds a round${OURS}.`
        : `Outside combat, effects lose a round every 6 real seconds, and run down by a rest or /gm time as well${OURS}.`,
      `The party rests, fights and passes time together. Your active character joins it by playing, and /party changes the list${OURS}.`,
    ],
  },
  {
    id: 'pace',
    also: 'play by post, pings, reminder',
    lines: (settings) => [
      `The pace here is ${settings.pace}, and a spell waits up to ${durationText(settings['counter-window'])}. A GM changes it with /settings set.`,
      `At slow pace the bot pings whoever a spell, choice or turn waits for, and the caster with the result${OURS}.`,
      settings.reminder !== null &&
        `It also reminds whoever is awaited once, after ${durationText(settings.reminder)}.`,
    ],
  },
  {
    id: 'secrets',
    also: 'hidden, ambush, reveal',
    lines: () => [
      `A hidden NPC does not exist for players until a GM reveals it, it acts openly or it joins a fight${OURS}.`,
      `A GM can seat one unseen. Its turn shows as the GM’s, areas still catch it, and no spell waits for it to counter${OURS}.`,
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
  {
    id: 'dice',
    also: 'rolling, notation',
    lines: () => [
      'Dice: d20, 3d6, d%. Arithmetic with brackets, your character’s P, S and L, and any number on their sheet: 1d20+Lore, (L/2)d6.',
      'Keep or drop: 4d6kh3, 2d20kl, 4d6dl, or adv and dis. Explode: d6!. Reroll once or until: d20ro1, d6rr<3.',
      'Words after the dice are a label: 1d20+6 dex save. If they look like notation, put # before them.',
      `One roll has up to ${DICE_LIMITS.dice} dice. /roll can repeat it, and save it under a name.`,
    ],
  },
  {
    id: 'checks',
    also: 'skills, difficulty, counters, own numbers',
    lines: (settings) => [
      `/check rolls ${settings['check-dice']} + one number on the sheet, and passes on reaching the difficulty${OURS}.`,
      '/character stat adds a number of the table’s own. With a maximum it is a counter, which a rest can refill.',
    ],
  },
  {
    id: 'undo',
    also: 'history, log',
    lines: () => [
      'A GM can undo any action. A player can undo their own, if it rolled no dice, spent no limited use and involved nobody else.',
      'When a later action touched the same records, that one must be undone first.',
      `History is kept for ${HISTORY_DAYS} days.`,
    ],
  },
];

export function topicCard({ id, needs, lines }: Topic, settings: Settings): Card {
  const card = { title: `Rules: ${titleCase(id)}`, colour: COLOURS.plain, private: true };
  if (needs && !isOn(settings, needs)) {
    // Counterspells are paid in MP, so their own switch is not enough.
    const off = settings.switches.includes(needs) ? 'mana' : needs;
    return {
      ...card,
      lines: [
        md`This rule is off in this campaign. A GM can turn it on with ${code(`/settings set setting:${off} value:on`)}.`,
      ],
    };
  }
  const said = lines(settings, (rule) => isOn(settings, rule)).filter((line) => line !== false);
  return {
    ...card,
    lines: said.map((line) => md`- ${line}`),
    footer: said.join().includes(OURS) ? `${OURS} Our ruling or house rule, not the game’s own.` : undefined,
  };
}
