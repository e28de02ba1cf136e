import { autoCounterText } from '../../rules/casting/auto-counter.js';
import { cooldownSlots } from '../../rules/casting/cooldowns.js';
import { ROUND_MS } from '../../rules/effects/timing.js';
import { dailyActionsLeft } from '../../rules/learning/daily-actions.js';
import { inMemory, memorySlots } from '../../rules/learning/memory.js';
import { allowance } from '../../rules/learning/picks.js';
import { isNpc, modifiersOf, type Character, type KnownSpell } from '../../rules/model/character.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import {
  maxOf,
  primaryScore,
  rankOf,
  secondaryScore,
  starDefense,
  statOf,
} from '../../rules/sheet/figures.js';
import {
  POOLS,
  poolMatters,
  statShown,
  statName,
  resistanceName,
  sheetNumber,
  STATS,
  type Stat,
  type SheetGroup,
} from '../../rules/model/stats.js';
import { findSpells } from '../../rules/spells/catalog.js';
import { SCHOOLS } from '../../rules/model/spell.js';
import { signed, titleCase } from '../../rules/text.js';
import { seesFigures, type SeenGame } from '../../service/viewer/index.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, countdown, joined, md, subtext, userMention, type Text } from '../markdown.js';
import { PLACES } from './items.js';
import {
  COLOURS,
  effectText,
  healthWord,
  paged,
  poolBar,
  poolFigure,
  roundsText,
  starsText,
} from './style.js';
import { strainOf } from '../../rules/checks.js';
import { passedOffers } from '../../rules/learning/offers.js';
import { readyAttacks } from '../../rules/combat/weapons.js';
import { weaponText } from '../../rules/sheet/attack-notation.js';
import { numberInFull } from '../../rules/sheet/own-numbers.js';
import { itemLabel } from '../../rules/items/stacks.js';

const CHARACTERS_PER_PAGE = 20;

const npcTag = ({ hidden }: Character): string => (hidden ? 'hidden NPC' : 'NPC');

const row = (name: string, parts: Text[]): Text[] =>
  parts.length ? [md`${bold(name)} ${joined(parts, ', ')}`] : [];

function figureLines(game: SeenGame, character: Character): Text[] {
  const figures = (
    group: SheetGroup,
    write = (stat: Stat, value: number): string => `${statName(stat)} ${value}`,
  ): string[] =>
    STATS.filter((stat) => sheetNumber(stat).group === group)
      .filter((stat) => statOf(character, stat) && statShown(stat, game.settings))
      .map((stat) => write(stat, statOf(character, stat)));
  const attributes = character.caster
    ? [
        `${titleCase(character.primary)} ${primaryScore(character)} (P)`,
        `${titleCase(character.secondary)} ${secondaryScore(character)} (S)`,
      ]
    : [`Reason ${primaryScore(character)} (P)`];
  const schools = character.schools.length === SCHOOLS.length ? ['all'] : character.schools.map(titleCase);
  return [
    ...row('Casting', [
      ...attributes,
      ...(statShown('spellcasting', game.settings)
        ? [`Spellcasting ${signed(statOf(character, 'spellcasting'))}`]
        : []),
      ...figures('casting', (stat, value) => `${statName(stat)} ${signed(value)}`),
    ]),
    ...row('Combat', [
      `Defense ${statOf(character, 'defense')}`,
      ...(game.on('stars') ? [starsText(starDefense(character)), `Rank ${rankOf(character)}`] : []),
      ...figures('combat'),
    ]),
    ...row(
      'Attacks',
      readyAttacks(character)
        .filter(({ kind }) => kind === 'weapon' || kind === 'own')
        .map((means) => `${means.name} (${weaponText(means)})`),
    ),
    ...row(
      'Numbers',
      character.numbers.map((number) => {
        const value = number.value + modifiersOf(character, number.name);
        return `${number.name} ${numberInFull({ ...number, value })}`;
      }),
    ),
    ...row('Study', figures('study')),
    ...row('Proficiencies', figures('proficiencies')),
    ...row('Schools', game.on('requirements') ? schools : []),
    ...row(
      'Resists',
      figures('resists', (stat, value) => `${resistanceName(stat)} ${value}%`),
    ),
    ...row('Traits', [
      ...character.groups.map((group) => `${group} powers`),
      ...character.traits,
      ...(character.counterTalent && game.on('counterspell') ? ['counterspell talent'] : []),
      ...(game.on('counterspell') && character.autoCounter !== 'ask'
        ? [`auto-counter ${autoCounterText(character.autoCounter)}`]
        : []),
      ...figures('traits'),
    ]),
  ];
}

function spellLines(game: SeenGame, character: Character): Text[] {
  const { settings } = game;
  const names = (known: KnownSpell[]): string[] =>
    findSpells(
      game,
      known.map(({ spellId }) => spellId),
    ).map(({ name }) => name);
  const memorized = game.on('memory') ? inMemory(character, settings) : [];
  const slots = memorySlots(character, settings);
  const unspent = (['pick', 'power'] as const).flatMap((origin) => {
    const { used, of } = allowance(character, origin, settings);
    return of > used
      ? [`${origin === 'pick' ? 'Spells Known picks' : 'Spell Powers'} to spend: ${of - used}`]
      : [];
  });
  const daily =
    game.on('memory') && `Daily actions ${dailyActionsLeft(character)}/${statOf(character, 'transcription')}`;
  const notes = joined([...unspent, character.spells.length > 0 && daily]);
  return [
    ...(game.on('memory') && character.caster
      ? row(`Memorized ${memorized.length}/${slots}`, memorized.length ? names(memorized) : ['none'])
      : row('Memorized', names(memorized))),
    ...row(
      'Known',
      names(character.spells.filter((known) => known.origin !== 'granted' && !memorized.includes(known))),
    ),
    ...row('Granted', names(character.spells.filter(({ origin }) => origin === 'granted'))),
    ...row(
      `Cooling ${character.cooldowns.length}/${cooldownSlots(character, settings)}`,
      game.on('cooldowns') ? character.cooldowns.map(({ name, rounds }) => `${name} (${rounds})`) : [],
    ),
    ...(notes.text ? [subtext(notes)] : []),
  ];
}

function effectLines(game: SeenGame, character: Character): Text[] {
  const lines = character.effects.map(({ name, substance, rounds, since }) => {
    const ends =
      rounds !== null &&
      (character.encounterId || since === null
        ? `${roundsText(rounds)} left`
        : md`ends ${countdown(since + rounds * ROUND_MS, game.now)}`);
    return joined([effectText(name, substance), ends]);
  });
  const strain = Object.entries(seesFigures(game, character) ? strainOf(character, game.settings) : {}).map(
    ([cause, amount]) => `${signed(amount)} on checks and attacks: ${cause}`,
  );
  return [...(isDown(character) && !isDead(character) ? ['Down'] : []), ...lines, ...strain];
}

/** An NPC's full sheet goes privately to a GM. Players see how it looks. */
export function sheetCard(game: SeenGame, character: Character): Card {
  const { portraitId } = character;
  const portrait = portraitId === undefined ? undefined : { id: portraitId, source: game.pictures };
  const { name, occupation, pools, ownerId } = character;
  const effects = { name: 'Effects', lines: effectLines(game, character) };
  if (!seesFigures(game, character)) {
    return {
      title: name,
      colour: COLOURS.plain,
      lines: [`Looks ${isDead(character) ? 'dead' : healthWord(pools.hp, maxOf(character, 'hp'))}.`],
      fields: [effects],
      portrait,
      private: true,
    };
  }
  const standing = joined([
    `Level ${statOf(character, 'level')} ${occupation}`,
    game.on('dabbling') && `mage level ${statOf(character, 'mage-level')}`,
    `day ${character.day}`,
    ownerId === null ? npcTag(character) : userMention(ownerId),
    character.runnerId !== null && md`run by ${userMention(character.runnerId)}`,
    character.encounterId !== null && 'in combat',
  ]);
  const inUse = character.items
    .filter(({ carried }) => carried !== 'pack')
    .map((item) => `${itemLabel(item)} (${PLACES[item.carried]})`);
  const passed = passedOffers(game, character).length;
  const packed = character.items.length - inUse.length;
  return {
    title: name,
    colour: COLOURS.plain,
    lines: [
      subtext(standing),
      ...POOLS.filter((pool) => poolMatters(pool, game.settings)).map((pool) =>
        poolBar(pool, pools[pool], maxOf(character, pool)),
      ),
      '',
      ...figureLines(game, character),
    ],
    fields: [
      { name: 'Spells', lines: spellLines(game, character) },
      effects,
      { name: 'Carrying', lines: [joined([...inUse, packed > 0 && `${packed} in the pack`], ', ')] },
      { name: 'Notes', lines: [character.notes] },
    ],
    portrait,
    buttons: passed
      ? [
          {
            id: controlId('passed', { characterId: character.id }),
            label: `Spells of levels passed (${passed})`,
          },
        ]
      : [],
    private: isNpc(character),
  };
}

/** One line's worth, as plain text, with nothing that the caller may not see. */
export function characterBrief(game: SeenGame, character: Character): string {
  const health = isDead(character) ? 'dead' : healthWord(character.pools.hp, maxOf(character, 'hp'));
  if (!seesFigures(game, character)) return `NPC · ${health}`;
  const pools = (game.on('mana') ? (['hp', 'mp'] as const) : (['hp'] as const)).map(
    (pool) => poolFigure(pool, character.pools[pool], maxOf(character, pool)).text,
  );
  return [
    `level ${statOf(character, 'level')} ${character.occupation}`,
    ...(isDead(character) ? ['dead'] : pools),
    ...(isNpc(character) ? [npcTag(character)] : []),
  ].join(' · ');
}

/** The caller's own come first. Players are not told of NPCs that they have yet to meet. */
export function rosterCard(game: SeenGame, page: number): Card {
  const rank = (character: Character): number =>
    character.ownerId === game.userId ? 0 : 1 + Number(isNpc(character));
  const everyone = game.records.character
    .peekAll()
    .filter((character) => game.isGm || !isNpc(character) || character.introduced)
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true }));
  const { shown, buttons, footer } = paged(everyone, page, CHARACTERS_PER_PAGE, (other) =>
    controlId('characters', { page: other }),
  );
  const lines = shown.map((character) => {
    const { id, name, ownerId } = character;
    const active = ownerId !== null && game.records.player.peek(ownerId)?.activeId === id;
    return joined([
      bold(name),
      characterBrief(game, character),
      ownerId !== null && userMention(ownerId),
      active && 'active',
    ]);
  });
  return {
    title: 'Characters',
    colour: COLOURS.plain,
    lines: lines.length ? lines : ['There are none yet. Make one with /character create.'],
    buttons,
    footer,
    private: true,
  };
}
