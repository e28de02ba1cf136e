import { squareName } from '../../rules/model/grid.js';
import { isCondition } from '../../rules/effects/effect-list.js';
import type { Character } from '../../rules/model/character.js';
import { isDead, isDown } from '../../rules/sheet/conditions.js';
import { maxOf, starDefense, statOf } from '../../rules/sheet/figures.js';
import { poolMatters, POOLS, type Pool } from '../../rules/model/stats.js';
import { seesFigures, type SeenGame } from '../../service/viewer/index.js';
import type { Button, Card, Menu } from '../card.js';
import { controlId } from '../controls/index.js';
import { lengthOf } from '../fit.js';
import { bold, joined, md, shorten, subtext, type Text } from '../markdown.js';
import { npcAutoButtons, ownTurnsMenu } from './auto.js';
import { trackerMap } from './battle-map.js';
import {
  COLOURS,
  effectName,
  effectText,
  healthWord,
  paged,
  poolBar,
  poolFigure,
  SIDE_MARKS,
  starsText,
} from './style.js';
import type { Combatant, Encounter } from '../../rules/model/encounter.js';
import { DISCORD } from '../limits.js';
import { takesTurns } from '../../rules/combat/turns.js';
import { actedUnseen } from '../../rules/scene/turn-budget.js';

/** What is left of a message's 6,000 characters beside its title and footer. */
const ROOM = 5700;

interface Detail {
  nameLength: number;
  notes: number;
  noteLength: number;
  bars?: true;
  /** MP is left out while it is full. */
  spentMpOnly?: true;
}

/** The first of these at which the whole order fits is used. */
const DETAILS: Detail[] = [
  { nameLength: 50, notes: 12, noteLength: 50, bars: true },
  { nameLength: 50, notes: 12, noteLength: 50 },
  { nameLength: 30, notes: 4, noteLength: 24 },
  { nameLength: 24, notes: 2, noteLength: 18 },
  { nameLength: 20, notes: 1, noteLength: 16 },
];
/** A map takes half of a phone's screen, and leaves this many lines for the order. */
const LINES_ABOVE_MAP = 9;
const ABOVE_MAP: Detail = { nameLength: 24, notes: 2, noteLength: 24, spentMpOnly: true };
const BAREST: Detail = { nameLength: 16, notes: 0, noteLength: 0 };
const IN_FULL: Detail = { nameLength: Infinity, notes: Infinity, noteLength: Infinity, bars: true };
const SEATS_PER_PAGE = 10;

interface Seat extends Combatant {
  character: Character;
}

const seatsOf = (game: SeenGame, { combatants }: Encounter): Seat[] =>
  combatants.flatMap((combatant) => {
    const character = game.records.character.peek(combatant.id);
    return character ? [{ ...combatant, character }] : [];
  });

/** Keeps the number of a numbered copy, and the end of a name that starts as another does: all that tells them apart. */
function shortName(name: string, length: number, everyone: Seat[]): string {
  if (name.length <= length) return name;
  const start = name.slice(0, length - 1);
  const hasTwin = everyone.some(
    ({ character }) => character.name !== name && character.name.startsWith(start),
  );
  const lastLetters = hasTwin ? name.slice(-length / 2).replace(/^[\uDC00-\uDFFF]/, '') : '';
  const end = / \d{1,4}$/.exec(name)?.[0] ?? lastLetters;
  return shorten(name, length - end.length) + end;
}

/** Most pressing first, since the last are cut first. */
function notesOn(game: SeenGame, character: Character, detail: Detail): Text[] {
  const length = Math.max(1, detail.noteLength);
  const casting = game.records.cast.peekAll().filter(({ caster }) => caster.id === character.id);
  const effects = (conditions: boolean): Set<string> =>
    new Set(
      character.effects
        .filter(
          (effect) => (effect.substance.kind === 'condition') === conditions && !isCondition(effect, 'dead'),
        )
        .map((effect) => {
          const { name, substance, rounds } = effect;
          const text = detail === IN_FULL ? effectText(name, substance) : shorten(effectName(effect), length);
          return rounds === null ? text : `${text} (${rounds})`;
        }),
    );
  // HP and MP are always shown. The other pools are worth room once something has changed them.
  const pools = POOLS.filter(
    (pool) =>
      pool !== 'hp' &&
      pool !== 'mp' &&
      poolMatters(pool, game.settings) &&
      character.pools[pool] !== maxOf(character, pool),
  );
  return [
    ...(character.hidden ? ['🫥 hidden'] : []),
    ...casting.map(({ spell }) => `✨ casting ${shorten(spell.name, length)}`),
    ...effects(true),
    ...(!seesFigures(game, character) ? [] : pools).map((pool) =>
      poolFigure(pool, character.pools[pool], maxOf(character, pool)),
    ),
    ...effects(false),
    ...(game.on('cooldowns') ? character.cooldowns : []).map(
      ({ name, rounds }) => `⏳ ${shorten(name, length)} (${rounds})`,
    ),
  ];
}

function poolsOf(game: SeenGame, character: Character, { bars, spentMpOnly }: Detail): Text[] {
  if (isDead(character) || !seesFigures(game, character)) return [];
  const isLeftOut = spentMpOnly && character.pools.mp === maxOf(character, 'mp');
  const shown: Pool[] = game.on('mana') && !isLeftOut ? ['hp', 'mp'] : ['hp'];
  return shown.map((pool) =>
    (bars ? poolBar : poolFigure)(pool, character.pools[pool], maxOf(character, pool)),
  );
}

function statusOf(game: SeenGame, character: Character): Text[] {
  if (isDead(character)) return ['dead'];
  if (!seesFigures(game, character)) return [healthWord(character.pools.hp, maxOf(character, 'hp'))];
  const defences = game.isGm
    ? [
        `Defense ${statOf(character, 'defense')}`,
        ...(game.on('stars') ? [starsText(starDefense(character))] : []),
      ]
    : [];
  return [...defences, ...(isDown(character) ? ['down'] : [])];
}

function orderLines(
  game: SeenGame,
  encounter: Encounter,
  detail: Detail,
  seats = seatsOf(game, encounter),
): Text[] {
  return seats.flatMap(({ id, initiative, side, square, character }) => {
    const name = shortName(character.name, detail.nameLength, seats);
    const head = md`${id === encounter.turnId ? '▶️' : ''}${SIDE_MARKS[side] ?? ''} ${initiative} ${isDead(character) ? md`~~${name}~~` : bold(name)}`;
    const notes = notesOn(game, character, detail);
    const more = notes.length - detail.notes;
    const pools = poolsOf(game, character, detail);
    // Beside a name, bars would wrap.
    const [beside, below] = detail.bars ? [[], pools] : [pools, []];
    const smallPrint = [joined(below), joined([...notes.slice(0, detail.notes), more > 0 && `${more} more`])];
    return [
      joined([head, square && squareName(square), ...beside, ...statusOf(game, character)]),
      ...smallPrint.filter(({ text }) => text).map((line) => subtext(line)),
    ];
  });
}

export const detailsButton = ({ id }: Encounter): Button => ({
  id: controlId('details', { encounterId: id }),
  label: 'Details',
});

export const nextTurnButton = ({ id, turnCount }: Encounter): Button => ({
  id: controlId('next', { encounterId: id, seen: turnCount }),
  label: 'Next turn',
  style: 'primary',
});

export function trackerCard(game: SeenGame, encounter: Encounter): Card {
  const { id, round, turnId } = encounter;
  const map = trackerMap(game, encounter);
  const isCrowded = map && orderLines(game, encounter, IN_FULL).length > LINES_ABOVE_MAP;
  const details = isCrowded
    ? [ABOVE_MAP, ...DETAILS.filter(({ notes }) => notes <= ABOVE_MAP.notes)]
    : DETAILS;
  const detail = details.find((each) => lengthOf(orderLines(game, encounter, each)) <= ROOM) ?? BAREST;
  const lines = orderLines(game, encounter, detail);
  const current = turnId === null ? undefined : (game.records.character.peek(turnId)?.name ?? 'the GM');
  const brackets = /\(\d+\)/.test(joined(lines).text) ? 'Brackets show rounds left.' : undefined;
  return {
    title: round ? `Round ${round}${current ? `: ${current}’s turn` : ''}` : 'Encounter: roll initiative',
    colour: COLOURS.combat,
    lines: lines.length ? lines : ['Nobody has joined yet.'],
    footer: round ? brackets : 'Players press Join. The GM presses Next turn to begin.',
    map,
    buttons: [
      { id: controlId('join', { encounterId: id }), label: 'Join' },
      nextTurnButton(encounter),
      detailsButton(encounter),
    ],
  };
}

/** S4: the order passes over the unseen, so a GM acts for them from here. Those who have yet to act come first. */
function unseenMenu(game: SeenGame, encounter: Encounter): Menu[] {
  const options = seatsOf(game, encounter)
    .filter(({ character }) => character.hidden && takesTurns(character))
    .map(({ character }) => ({ character, hasActed: actedUnseen(encounter, character) }))
    .sort((a, b) => Number(a.hasActed) - Number(b.hasActed))
    .map(({ character, hasActed }) => ({
      value: character.id,
      label: character.name,
      description: hasActed ? 'Has acted this round' : 'Has yet to act this round',
    }));
  const id = controlId('unseen-turn', { encounterId: encounter.id });
  return options.length && encounter.turnId
    ? [{ id, placeholder: 'Act for one who is unseen', options: options.slice(0, DISCORD.menuOptions) }]
    : [];
}

/** The order with nothing cut, and for a GM with the NPCs' figures. */
export function trackerDetailsCard(game: SeenGame, encounter: Encounter, page: number): Card {
  const { shown, buttons, footer } = paged(seatsOf(game, encounter), page, SEATS_PER_PAGE, (other) =>
    controlId('details', { encounterId: encounter.id, page: other }),
  );
  return {
    title: game.isGm ? 'The encounter, with the NPCs’ figures' : 'The encounter in full',
    colour: COLOURS.combat,
    lines: shown.length ? orderLines(game, encounter, IN_FULL, shown) : ['Nobody has joined yet.'],
    menus: [...unseenMenu(game, encounter), ...ownTurnsMenu(game, encounter)],
    buttons: [...buttons, ...npcAutoButtons(game, encounter, 'details')],
    footer,
    private: true,
  };
}
