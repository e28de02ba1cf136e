import {
  choice,
  command,
  flag,
  integer,
  member,
  required,
  text,
  type Family,
  type Suggest,
  type Typing,
} from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { clearable } from '../src/rules/characters/gm-tools.js';
import { LIMITS } from '../src/rules/limits.js';
import { isNpc, type Character } from '../src/rules/model/character.js';
import { GEAR_STATS, POOLS, statShown } from '../src/rules/model/stats.js';
import { findSpells } from '../src/rules/spells/catalog.js';
import { titleCase } from '../src/rules/text.js';
import { RANGES } from '../src/service/actions/args.js';
import { findCharacter, requireGm } from '../src/service/lookup/characters.js';
import { award } from './gm-award.js';
import { panel } from './gm-panel.js';
import { level, template } from './character.js';
import {
  anyCharacter,
  school,
  severalCharacters,
  suggestAutoCounter,
  suggestExamples,
  suggestItems,
  suggestSpells,
} from './options.js';
import { CONDITIONS } from '../src/rules/model/conditions.js';
import { suggestCreatures, suggestNpcNames } from './bestiary/suggestions.js';

/** The character named so far. Their sheet may be an NPC's, so only a GM gets suggestions from it. */
function subject({ game, given }: Typing): Character {
  requireGm(game, 'do that');
  return findCharacter(game, given.character ?? '');
}

const suggestEffects: Suggest = ({ game, text: typed }) => {
  const stats = GEAR_STATS.filter((stat) => statShown(stat, game.settings));
  const effects = [
    ...CONDITIONS.map((id) => ({ id, name: id, kind: 'condition' })),
    ...['damage 1d4 each round', 'heal 1d4 each round'].map((id) => ({
      id,
      name: id,
      kind: 'spell notation',
    })),
    ...stats.map((id) => ({ id, name: id, kind: 'needs an amount' })),
  ];
  return suggestById(typed, effects, ({ kind }) => kind);
};

const suggestTimes = suggestExamples('1 round', '1 minute', '10 minutes', '1 hour', '1 day');

const character = required(anyCharacter('Which character'));
const characters = required(severalCharacters('Which character'));
const amount = required(text('A number or dice, such as 2d6+3'));
const pool = choice('Which pool; HP by default', POOLS, titleCase);

export const gm = {
  name: 'gm',
  description: 'Run the game: NPCs, effects and time (GM)',
  subcommands: [
    panel,
    award,
    command({
      name: 'grant',
      description: 'Grant a spell, which anyone can then cast whatever it requires',
      options: { character, spell: required(text('Which spell', { suggest: suggestSpells() })) },
      run: (context, options) => context.act('grant', options),
    }),
    command({
      name: 'revoke',
      description: 'Take a known spell away, giving back its pick',
      options: {
        character,
        spell: required(
          text('Which spell', {
            suggest: suggestSpells((typing) =>
              findSpells(
                typing.game,
                subject(typing).spells.map(({ spellId }) => spellId),
              ),
            ),
          }),
        ),
      },
      run: (context, options) => context.act('revoke', options),
    }),
    command({
      name: 'npc',
      description: 'Make an NPC, or several numbered copies',
      options: {
        name: required(
          text('Its name. A creature’s name brings its sheet from the bestiary', {
            suggest: suggestNpcNames,
          }),
        ),
        template,
        count: integer('How many', ...RANGES.npcs),
        creature: text('The bestiary’s creature to make it from', { suggest: suggestCreatures() }),
        squares: text('Where the copies stand, as in “B1, H8”', { longest: 300 }),
        level,
        hp: integer('Maximum HP', ...RANGES.hp),
        defense: integer('Defense', ...RANGES.score),
        stars: text('Stars, or 00 for infinite; 3 by default', { longest: 10 }),
        resistances: text('Resistances and other bonuses, as in “ruby 50, lesser 10, speed +3”', {
          longest: 300,
        }),
        autoCounter: text('Whether it counters spells without asking you', { suggest: suggestAutoCounter }),
        autoTurn: choice('Whether the bot plays its turns without asking you', ['ask', 'always']),
        join: flag('Whether to join this channel’s encounter; yes by default'),
        hidden: flag('Keep it from the players, even in the fight; yes by default with join:False'),
      },
      run: (context, options) => context.act('createNpcs', options),
    }),
    command({
      name: 'hide',
      description: 'Hide an NPC from the players, in or out of a fight',
      options: { character: required(severalCharacters('Which NPC', (npc) => isNpc(npc) && !npc.hidden)) },
      run: (context, options) => context.act('hideNpcs', options),
    }),
    command({
      name: 'reveal',
      description: 'Show an NPC to the players',
      options: {
        character: required(
          severalCharacters('Which NPC', (npc) => isNpc(npc) && (npc.hidden || !npc.introduced)),
        ),
      },
      run: (context, options) => context.act('revealNpcs', options),
    }),
    command({
      name: 'assign',
      description: 'Give a player an NPC to run or an absent player’s character, or take it back',
      options: {
        character: required(severalCharacters('Which NPC or character')),
        player: member('Who plays it; leave this out to take it back'),
      },
      run: (context, options) => context.act('assignNpcs', options),
    }),
    command({
      name: 'damage',
      description: 'Deal damage, or drain another pool',
      options: {
        character: characters,
        amount,
        pool,
        school: school('Makes it magical, so that resistance applies'),
      },
      run: (context, options) => context.act('damage', options),
    }),
    command({
      name: 'heal',
      description: 'Restore HP or another pool',
      options: { character: characters, amount, pool, pastMaximum: flag('Let it rise above the maximum') },
      run: (context, options) => context.act('heal', options),
    }),
    command({
      name: 'effect',
      description: 'Set a condition, a bonus or penalty, or a reminder',
      options: {
        character: characters,
        effect: required(
          text('A condition, a number to change, notation such as “damage 1d4 each round”, or a reminder', {
            suggest: suggestEffects,
            longest: 300,
          }),
        ),
        amount: integer('The bonus or penalty', ...RANGES.bonus),
        rounds: integer('How long it lasts; until cleared by default', ...RANGES.rounds),
        name: text('What to call it', { longest: LIMITS.nameLength }),
      },
      run: (context, options) => context.act('impose', options),
    }),
    command({
      name: 'clear',
      description: 'End a condition or effect, death included',
      options: {
        character,
        condition: text('Which one; all by default', {
          suggest: (typing) =>
            suggestById(
              typing.text,
              clearable(subject(typing)).map((id) => ({ id, name: id })),
            ),
        }),
      },
      run: (context, options) => context.act('clear', options),
    }),
    command({
      name: 'time',
      description: 'Let story time pass for the party, which runs effects down',
      options: {
        amount: required(text('How long, as in 3 rounds, 10 minutes or 2 days', { suggest: suggestTimes })),
        character: severalCharacters('For whom, in place of the party'),
      },
      run: (context, options) => context.act('passTime', options),
    }),
    command({
      name: 'leyline',
      description: 'Place a leyline in this channel',
      options: {
        mp: required(integer('The MP that it holds; 0 removes it', ...RANGES.leylineMp)),
        dice: text('What one siphon draws; 3d10 by default'),
        square: text('Its square on the map. Only those within 2 of it can siphon', { longest: 10 }),
      },
      run: (context, options) => context.act('placeLeyline', options),
    }),
    command({
      name: 'recharge',
      description: 'Refill a magic item’s MP',
      options: {
        character,
        item: required(text('Which item', { suggest: suggestItems(({ maxMp }) => maxMp > 0, subject) })),
      },
      run: (context, options) => context.act('recharge', options),
    }),
  ],
} satisfies Family;
