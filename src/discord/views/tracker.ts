import { centreOf } from '../../rules/casting/area.js';
import type { Combatant, Encounter } from '../../rules/combat/encounter.js';
import { squareName } from '../../rules/combat/grid.js';
import { isNpc, type Character } from '../../rules/sheet/character.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import { maxOf, starDefense, statOf } from '../../rules/sheet/figures.js';
import type { Pool } from '../../rules/sheet/stats.js';
import type { Game } from '../../rules/state/game.js';
import type { Card } from '../card.js';
import { controlId } from '../controls.js';
import { lengthOf } from '../fit.js';
import type { BattleMap, MapArea } from '../map/battle-map.js';
import { bold, joined, md, shorten, subtext, type Text } from '../markdown.js';
import { COLOURS, healthWord, poolFigure, SIDE_MARKS, starsText } from './style.js';

/** What is left of a message's 6,000 characters beside its title and footer. */
const ROOM = 5700;

interface Detail {
  nameLength: number;
  notes: number;
  noteLength: number;
}

/** The first of these at which the whole order fits is used. */
const DETAILS: Detail[] = [
  { nameLength: 50, notes: 12, noteLength: 50 },
  { nameLength: 30, notes: 4, noteLength: 24 },
  { nameLength: 24, notes: 2, noteLength: 18 },
  { nameLength: 20, notes: 1, noteLength: 16 },
];
const BAREST: Detail = { nameLength: 16, notes: 0, noteLength: 0 };

interface Seat extends Combatant {
  character: Character;
}

const seatsOf = (game: Game, { combatants }: Encounter): Seat[] =>
  combatants.flatMap((combatant) => {
    const character = game.tables.character.peek(combatant.id);
    return character ? [{ ...combatant, character }] : [];
  });

/** Keeps the number of a numbered copy, which is all that tells it apart. */
function shortName(name: string, length: number): string {
  const number = / \d+$/.exec(name)?.[0] ?? '';
  return name.length <= length ? name : shorten(name, length - number.length) + number;
}

/** Most pressing first, since the last are cut first. */
function notesOn(game: Game, character: Character, length: number): string[] {
  const casting = game.tables.cast.peekAll().filter(({ caster }) => caster.id === character.id);
  const effects = character.effects
    .map(({ name, substance, rounds }) => ({
      name: substance.kind === 'condition' ? substance.condition.replace('-', ' ') : name,
      rounds,
      urgent: substance.kind === 'condition',
    }))
    .filter(({ name }) => name !== 'dead')
    .sort((a, b) => Number(b.urgent) - Number(a.urgent));
  return [
    ...casting.map(({ spell }) => `✨ casting ${shorten(spell.name, length)}`),
    ...new Set(
      effects.map(({ name, rounds }) => shorten(name, length) + (rounds === null ? '' : ` (${rounds})`)),
    ),
    ...(game.on('cooldowns') ? character.cooldowns : []).map(
      ({ name, rounds }) => `⏳ ${shorten(name, length)} (${rounds})`,
    ),
  ];
}

function figuresOf(game: Game, character: Character, forGm: boolean): Text[] {
  const figure = (pool: Pool): Text => poolFigure(pool, character.pools[pool], maxOf(character, pool));
  if (isDead(character)) return ['dead'];
  if (isNpc(character) && !forGm) return [healthWord(character.pools.hp, maxOf(character, 'hp'))];
  const defences = forGm
    ? [
        `Defense ${statOf(character, 'defense')}`,
        ...(game.on('stars') ? [starsText(starDefense(character))] : []),
      ]
    : [];
  return [
    figure('hp'),
    ...(game.on('mana') ? [figure('mp')] : []),
    ...defences,
    ...(isDown(character) ? ['down'] : []),
  ];
}

function orderLines(game: Game, encounter: Encounter, detail: Detail, forGm: boolean): Text[] {
  return seatsOf(game, encounter).flatMap(({ id, initiative, side, square, character }) => {
    const name = shortName(character.name, detail.nameLength);
    const head = md`${id === encounter.turnId ? '▶️' : ''}${SIDE_MARKS[side] ?? ''} ${initiative} ${isDead(character) ? md`~~${name}~~` : bold(name)}`;
    const notes = notesOn(game, character, Math.max(1, detail.noteLength));
    const more = notes.length - detail.notes;
    const second = joined([...notes.slice(0, detail.notes), more > 0 && `${more} more`]);
    return [
      joined([head, square && squareName(square), ...figuresOf(game, character, forGm)]),
      ...(second.text ? [subtext(second)] : []),
    ];
  });
}

/** Initials, or an initial and the copy's number. The map's font has only Latin letters and digits for sure. */
function tokenLabels(seats: Seat[]): string[] {
  const taken = new Set<string>();
  return seats.map(({ character }, index) => {
    const letters = character.name.normalize('NFD').replace(/[^A-Za-z]/g, '');
    const number = /\d{1,2}$/.exec(character.name)?.[0];
    const wishes = number ? [letters.charAt(0) + number] : [letters.slice(0, 2), letters.slice(0, 3)];
    const label = wishes.find((wish) => wish && !taken.has(wish)) ?? `#${index + 1}`;
    taken.add(label);
    return label;
  });
}

function battleMap(game: Game, encounter: Encounter): BattleMap | undefined {
  const seats = seatsOf(game, encounter);
  const labels = tokenLabels(seats);
  const tokens = seats.flatMap(({ id, side, square, character }, index) =>
    square
      ? [
          {
            label: labels[index] ?? '?',
            name: character.name,
            side,
            ...square,
            current: id === encounter.turnId,
            out: isDead(character) || isDown(character),
          },
        ]
      : [],
  );
  const pending = game.tables.cast.peekAll().flatMap((cast): MapArea[] => {
    const centre = cast.encounterId === encounter.id && cast.spell.area && centreOf(game, cast);
    return centre && cast.spell.area
      ? [{ name: cast.spell.name, ...centre, radius: cast.spell.area.radius, kind: 'pending' }]
      : [];
  });
  const auras = seats.flatMap(({ square, character }) =>
    character.effects.flatMap(({ name, substance }): MapArea[] =>
      square && substance.kind === 'anti-magic'
        ? [{ name, ...square, radius: substance.radius, kind: 'aura' }]
        : [],
    ),
  );
  return tokens.length ? { tokens, areas: [...pending, ...auras] } : undefined;
}

export function trackerCard(game: Game, encounter: Encounter): Card {
  const { id, round, turnCount, turnId } = encounter;
  const detail = DETAILS.find((each) => lengthOf(orderLines(game, encounter, each, false)) <= ROOM) ?? BAREST;
  const lines = orderLines(game, encounter, detail, false);
  const current = turnId === null ? undefined : game.tables.character.peek(turnId);
  return {
    title: round
      ? `Round ${round}${current ? `: ${current.name}’s turn` : ''}`
      : 'Encounter: roll initiative',
    colour: COLOURS.combat,
    lines: lines.length ? lines : ['Nobody has joined yet.'],
    footer: round ? 'Brackets show rounds left.' : 'Players press Join. The GM presses Next turn to begin.',
    map: battleMap(game, encounter),
    buttons: [
      { id: controlId('join', id), label: 'Join' },
      { id: controlId('next', id, turnCount), label: 'Next turn', style: 'primary' },
      { id: controlId('details', id), label: 'Details' },
    ],
  };
}

/** The order with nothing cut, and for a GM with the NPCs' figures. */
export const trackerDetailsCard = (game: Game, encounter: Encounter): Card => ({
  title: game.isGm ? 'The encounter, with the NPCs’ figures' : 'The encounter in full',
  colour: COLOURS.combat,
  lines: encounter.combatants.length
    ? orderLines(game, encounter, { nameLength: Infinity, notes: Infinity, noteLength: Infinity }, game.isGm)
    : ['Nobody has joined yet.'],
  private: true,
});
