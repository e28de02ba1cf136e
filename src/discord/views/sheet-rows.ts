import { autoCounterText } from '../../rules/characters/auto-counter.js';
import { cooldownSlots } from '../../rules/learning/cooldowns.js';
import { strainOf } from '../../rules/checks.js';
import { readyAttacks } from '../../rules/combat/weapons.js';
import { ROUND_MS } from '../../rules/effects/timing.js';
import { inMemory, memorySlots } from '../../rules/learning/memory.js';
import { modifiersOf, type Character, type KnownSpell } from '../../rules/model/character.js';
import {
  resistanceName,
  sheetNumber,
  statName,
  STATS,
  statShown,
  type SheetGroup,
  type Stat,
} from '../../rules/model/stats.js';
import { weaponText } from '../../rules/sheet/attack-notation.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import { primaryScore, rankOf, secondaryScore, starDefense, statOf } from '../../rules/sheet/figures.js';
import { numberInFull } from '../../rules/characters/own-numbers.js';
import { COUNTER_TALENT, facetName, isFacet } from '../../rules/characters/talents.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { signed, titleCase } from '../../rules/text.js';
import { seesFigures, type SeenGame } from '../../service/viewer/index.js';
import { bold, countdown, joined, md, type Text } from '../markdown.js';
import { effectName, effectText, roundsText, starsInWords } from './style.js';

// The rows of a sheet, which its first screen cuts short and the one behind it gives whole.

export interface Row {
  name: string;
  parts: string[];
  /** It cannot grow long, and is never cut. */
  isBounded?: true;
}

export const rowLines = (rows: Row[]): Text[] =>
  rows.filter(({ parts }) => parts.length).map(({ name, parts }) => md`${bold(name)} ${parts.join(', ')}`);

/** Someone to whom the numbers of magic mean something. */
export const usesMagic = ({ caster, spells }: Character): boolean => caster || spells.length > 0;

export const figuresOf = (
  { settings }: SeenGame,
  character: Character,
  group: SheetGroup,
  write = (stat: Stat, value: number): string => `${statName(stat)} ${value}`,
): string[] =>
  STATS.filter((stat) => sheetNumber(stat).group === group)
    .filter((stat) => statOf(character, stat) && statShown(stat, settings))
    .map((stat) => write(stat, statOf(character, stat)));

function casting(game: SeenGame, character: Character): string[] {
  const { caster, primary, secondary, counterTalent } = character;
  if (!usesMagic(character) && !counterTalent) return [];
  return [
    `${titleCase(caster ? primary : 'reason')} ${primaryScore(character)} (primary)`,
    ...(caster ? [`${titleCase(secondary)} ${secondaryScore(character)} (secondary)`] : []),
    ...(statShown('spellcasting', game.settings)
      ? [`Spellcasting ${signed(statOf(character, 'spellcasting'))}`]
      : []),
    ...figuresOf(game, character, 'casting', (stat, value) => `${statName(stat)} ${signed(value)}`),
  ];
}

function combat(game: SeenGame, character: Character): string[] {
  const rank = usesMagic(character) ? rankOf(character) : 0;
  return [
    `Defense ${statOf(character, 'defense')}`,
    ...(game.on('stars') ? [starsInWords(starDefense(character))] : []),
    ...(game.on('stars') && rank ? [`Rank ${rank}`] : []),
    ...figuresOf(game, character, 'combat'),
  ];
}

const talents = (game: SeenGame, character: Character): string[] => [
  ...character.groups.map((group) => `${group} powers`),
  ...character.traits,
  ...(character.counterTalent && game.on('counterspell') ? [COUNTER_TALENT] : []),
  ...figuresOf(game, character, 'traits', (stat, value) =>
    isFacet(stat) ? facetName(stat, value) : `${statName(stat)} ${value}`,
  ),
  ...(game.on('counterspell') && character.autoCounter !== 'ask'
    ? [`auto-counter ${autoCounterText(character.autoCounter)}`]
    : []),
  ...(character.autoTurn === 'ask' ? [] : [`auto-turn ${character.autoTurn}`]),
];

export const figureRows = (game: SeenGame, character: Character): Row[] => [
  { name: 'Casting', parts: casting(game, character), isBounded: true },
  { name: 'Combat', parts: combat(game, character), isBounded: true },
  {
    name: 'Attacks',
    parts: readyAttacks(character)
      .filter(({ kind }) => kind === 'weapon' || kind === 'own')
      .map((means) => `${means.name} (${weaponText(means)})`),
  },
  {
    name: 'Numbers',
    parts: character.numbers.map((number) => {
      const value = number.value + modifiersOf(character, number.name);
      return `${number.name} ${numberInFull({ ...number, value })}`;
    }),
  },
  {
    name: 'Resists',
    parts: figuresOf(game, character, 'resists', (stat, value) => `${resistanceName(stat)} ${value}%`),
  },
  { name: 'Traits', parts: talents(game, character) },
];

export function spellRows(game: SeenGame, character: Character): Row[] {
  const { settings } = game;
  const { caster, spells, cooldowns } = character;
  const names = (known: KnownSpell[]): string[] =>
    findSpells(
      game,
      known.map(({ spellId }) => spellId),
    ).map(({ name }) => name);
  const memorized = game.on('memory') ? inMemory(character, settings) : [];
  const hasSlots = game.on('memory') && caster;
  return [
    {
      name: hasSlots ? `Memorized ${memorized.length}/${memorySlots(character, settings)}` : 'Memorized',
      parts: hasSlots && !memorized.length ? ['none'] : names(memorized),
    },
    {
      name: 'Known',
      parts: names(spells.filter((each) => each.origin !== 'granted' && !memorized.includes(each))),
    },
    { name: 'Granted', parts: names(spells.filter(({ origin }) => origin === 'granted')) },
    {
      name: `Cooling ${cooldowns.length}/${cooldownSlots(character, settings)}`,
      parts: game.on('cooldowns') ? cooldowns.map(({ name, rounds }) => `${name} (${rounds})`) : [],
    },
  ];
}

export function effectLines(game: SeenGame, character: Character): Text[] {
  const lines = character.effects.map(({ name, substance, rounds, since }) => {
    const ends =
      rounds !== null &&
      (character.encounterId || since === null
        ? `${roundsText(rounds)} left`
        : md`ends ${countdown(since + rounds * ROUND_MS, game.now)}`);
    return joined([effectText(name, substance), ends]);
  });
  return [...stateLines(game, character), ...lines];
}

/** The effects by name and rounds left, for a sheet with no room for more. */
export const effectsRow = (game: SeenGame, character: Character): Row => ({
  name: 'Effects',
  parts: [
    ...stateLines(game, character),
    ...new Set(
      character.effects.map(
        (effect) => `${effectName(effect)}${effect.rounds === null ? '' : ` (${effect.rounds})`}`,
      ),
    ),
  ],
});

/** What follows from the pools, with no effect behind it. */
function stateLines(game: SeenGame, character: Character): string[] {
  const strain = Object.entries(seesFigures(game, character) ? strainOf(character, game.settings) : {}).map(
    ([cause, amount]) => `${signed(amount)} on checks and attacks: ${cause}`,
  );
  return [...(isDown(character) && !isDead(character) ? ['Down'] : []), ...strain];
}
