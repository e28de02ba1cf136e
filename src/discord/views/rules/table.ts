import { STRAIN } from '../../../rules/checks.js';
import { DICE_LIMITS } from '../../../rules/dice/index.js';
import { durationText } from '../../../rules/durations.js';
import { LIMITS } from '../../../rules/limits.js';
import { HISTORY_DAYS } from '../../../service/history/log.js';
import { OURS, type Topic } from './topic.js';
import { SEARCH_RADIUS } from '../../../rules/exploring/search.js';
import { statName } from '../../../rules/model/stats.js';

export const TABLE_TOPICS: readonly Topic[] = [
  {
    id: 'encounters',
    also: 'combat, fights, initiative, speed, turns, rounds, actions, sides, opponents, allies, tracker',
    lines: (settings, on) => [
      `An encounter is a fight. Its tracker lists everyone by initiative, which is 1d20 + Speed, and in each round they all take a turn${OURS}.`,
      `A turn is one move and one action: a cast, an attack${on('mana') ? ', a siphon' : ''} or using an item. A second one, or an act out of turn, is ${settings['strict-turns'] ? 'refused to players' : 'noted, but allowed'}${OURS}.`,
      `Those on your side are allies, and the rest are opponents. To affect anyone in a fight, you must join it${OURS}.`,
      `Leaving a running fight takes a GM, and whoever rejoins keeps their initiative${OURS}.`,
    ],
  },
  {
    id: 'auto',
    also: 'auto-turn, automatic turns, turn-deadline, deadline, late, absent',
    lines: ({ 'turn-deadline': deadline }) => [
      `Auto, on a turn’s message, plays that turn and passes it on. It waits for any counter window, and one undo takes it all back${OURS}.`,
      `With auto-turn set to always, it needs no press. Details, on the tracker, sets that for your own character, and a GM’s for all the NPCs. It stops when one side is down, or after ${LIMITS.automaticTurns} turns in a row${OURS}.`,
      deadline === null
        ? 'A turn has no deadline here. A GM can set turn-deadline with /settings set.'
        : `After ${durationText(deadline)} a turn is passed. Auto plays it instead for an NPC, or if its player pressed “Play for me if late”${OURS}.`,
    ],
  },
  {
    id: 'exploring',
    also: 'search, searching, traps, secret doors, dungeons, between fights',
    lines: (settings) => [
      `On a map everyone keeps their square between fights, and any member can move the party. A move stops at a trap, at something to read, or when an enemy comes into sight${OURS}.`,
      `A search rolls ${settings['check-dice']} + ${statName(settings['search-with'])} in secret, and may find traps, secret doors and treasure within ${SEARCH_RADIUS} squares. Each character has one try at each square${OURS}.`,
      `A trap that has been found harms nobody. Treasure is dropped when someone stands beside it${OURS}.`,
    ],
  },
  {
    id: 'attacks',
    also: 'defense, hitting, weapons, reach, punch, bludgeon, mortal damage',
    lines: (settings, on) => [
      `/attack uses a weapon in hand, or a creature’s own attack. It rolls ${settings['check-dice']} + its bonus + the sheet’s Attack, and must reach Defense${OURS}.`,
      `It reaches 1 square unless it says otherwise, and takes the turn’s action. Anyone can punch for 1d4${OURS}.`,
      `A hostile ${on('stars') ? 'Physical ' : ''}spell rolls ${settings['check-dice']} + ${on('requirements') ? 'proficiency' : 'half of Spellcasting'}, and must reach the target’s Defense${OURS}.${on('stars') ? ' Mystical and Effect spells do not roll.' : ''}`,
      on('mana') && `Resolve and Sanity at 0 each give −${STRAIN} on every attack and check${OURS}.`,
      on('requirements') &&
        `With Bludgeon proficiency, a book in hand can strike for 1d6${OURS} Mortal damage, which no spell resistance cuts (/spellbook strike).`,
      'A spell reaches whatever its caster sees, unless it gives a range. Without a map, sight is the GM’s call.',
      on('attacks-start-combat') &&
        `A hostile spell at a character starts an encounter, and is already cast in combat${OURS}.`,
    ],
  },
  {
    id: 'maps',
    also: 'squares, positions, move, size, tokens, sight, walls, doors, fog',
    lines: () => [
      `Squares are optional. With them, the bot checks distances and finds who is in an area. A diagonal step is one square${OURS}.`,
      `Move is how many squares you go in a turn, by the shortest open path. Size is how many your token spans${OURS}.`,
      `A wall or closed door between two squares’ centres stops sight, spells and attacks, unless a GM overrules it${OURS}.`,
      `Fog hides what the party has not seen yet${OURS}.`,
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
      `A GM can seat one unseen. The turn order passes over it, and the GM acts for it from Details, once a round. Areas still catch it, and no spell waits for it to counter${OURS}.`,
      `A secret spell does not exist for players until it is dropped, granted to one of them or cast openly. It is never learned with a pick${OURS}.`,
    ],
  },
  {
    id: 'dice',
    also: 'rolling, notation, advantage, disadvantage, odds',
    lines: () => [
      'Dice: d20, 3d6, d%. Arithmetic with brackets, your character’s P, S and L, and any number on their sheet: 1d20+Lore, (L/2)d6. Cap a number with “up to”: (L up to 10)d6.',
      'Keep or drop: 4d6kh3, 2d20kl, 4d6dl, or adv and dis. Explode: d6!. Reroll once or until: d20ro1, d6rr<3.',
      'Words after the dice are a label: 1d20+6 dex save. If they look like notation, put # before them.',
      `One roll has up to ${DICE_LIMITS.dice} dice. /roll can repeat it, and save it under a name.`,
    ],
  },
  {
    id: 'checks',
    also: 'skills, difficulty, own numbers, check-dice',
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
  {
    id: 'campaigns',
    also: 'gm, npc, presets, blended, fourth crusade, mage wars, house rules, homebrew, bestiary',
    lines: () => [
      'A campaign has its own characters, rules and GMs. A GM, or game master, runs it, and plays the NPCs: the characters who are no player’s.',
      'Its preset is the game that it plays: Fourth Crusade, Mage Wars, or the two blended. House rules fill what the games leave open.',
      'Homebrew is the campaign’s own spells, and the bestiary its creatures, ready to become NPCs.',
    ],
  },
];
