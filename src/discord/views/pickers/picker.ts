import { isOpposed } from '../../../rules/casting/area.js';
import { encounterOf, fighters, squaresBetween } from '../../../rules/scene/encounter.js';
import { isHeldToTurns, turnBreach } from '../../../rules/scene/turn-budget.js';
import { canSee } from '../../../rules/maps/sight.js';
import { isNpc, type Character } from '../../../rules/model/character.js';
import { partyIds } from '../../../rules/scene/party.js';
import { isDead, isDown } from '../../../rules/sheet/conditions.js';
import { maxOf } from '../../../rules/sheet/figures.js';
import { counted } from '../../../rules/text.js';
import { charactersInSight } from '../../../service/lookup/characters.js';
import type { Turn } from '../../../service/lookup/turns.js';
import { hitOdds } from '../../../service/lookup/odds.js';
import { seesFigures, type SeenGame } from '../../../service/viewer/index.js';
import type { Card, Menu } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { shorten, subtext, type Text } from '../../markdown.js';
import { COLOURS, healthWord, paged, poolFigure } from '../style.js';
import { PICKERS, turnButtons, type PickerName } from '../turn-buttons.js';

// What the three pickers share. Each way of acting is a menu of its own, so that one pick is enough.

/** A message has five rows, and one is for buttons. */
export const MENUS_PER_PAGE = 4;

export interface Offer {
  lines: Text[];
  /** A menu's `line` is shown on its page only. */
  menus: (Omit<Menu, 'id'> & { using: string; line?: Text })[];
  /** What cannot be used, and why. */
  notes?: Text[];
  map?: Card['map'];
  /** The first page has only so many menus, and the rest are behind a button. */
  firstPage?: { menus: number; moreLabel: string } | undefined;
}

export function pickerCard(
  game: SeenGame,
  { id: turnId, encounter, actor }: Turn,
  name: PickerName,
  { lines, menus, notes = [], map, firstPage }: Offer,
  page: number,
): Card {
  const part = name === 'move' ? 'move' : 'action';
  const isSpent = turnBreach(game, actor, part) === 'spent';
  const usable = isSpent && isHeldToTurns(game) ? [] : menus.filter(({ options }) => options.length);
  const first = usable.slice(0, firstPage?.menus ?? MENUS_PER_PAGE);
  const pages = [first];
  for (let at = first.length; at < usable.length; at += MENUS_PER_PAGE)
    pages.push(usable.slice(at, at + MENUS_PER_PAGE));
  const { buttons, footer, ...current } = paged(pages, page, 1, (other) =>
    controlId('picker', { turnId, picker: name, page: other }),
  );
  const shown = current.shown.flat();
  const more = (shown[0] === first[0] ? firstPage?.moreLabel : undefined) ?? 'More';
  return {
    title: `${actor.name}: ${PICKERS[name]}`,
    colour: COLOURS.combat,
    lines: [
      ...lines,
      ...shown.flatMap(({ line }) => line ?? []),
      ...notes,
      ...(isSpent ? [subtext(`This turn’s ${part} is already used.`)] : []),
    ],
    menus: shown.map(({ using, ...menu }) => ({
      ...menu,
      id: controlId('turn-pick', { turnId, picker: name, using }),
    })),
    // A plain Next would be taken for Next turn.
    buttons: [
      ...buttons.map((button) => ({ ...button, label: button.label === 'Next' ? more : button.label })),
      ...turnButtons(encounter, 'picker', { except: name, turnId }),
    ],
    footer,
    map,
    private: true,
  };
}

export interface Target {
  character: Character;
  isFoe: boolean;
  /** Undefined without positions. */
  squares: number | undefined;
}

/** Who acts, and in which fight if any. */
export type Scene = Pick<Turn, 'actor'> & Partial<Turn>;

export const sceneOf = (game: SeenGame, actor: Character): Scene => ({
  actor,
  encounter: encounterOf(game, actor),
});

/** Outside a fight: the party, and the NPCs that are not fighting in some other channel. */
function atHand(game: SeenGame, actor: Character): Character[] {
  const members = new Set(partyIds(game));
  const others = charactersInSight(game).filter(
    (other) =>
      other.id !== actor.id &&
      (isNpc(other) || members.has(other.id)) &&
      (encounterOf(game, other)?.channelId ?? game.channelId) === game.channelId,
  );
  return [actor, ...others];
}

/** Everyone whom the actor can see, the actor too: nearest first, and those who are down last. */
export const targetsOf = (game: SeenGame, { encounter, actor }: Scene): Target[] =>
  (encounter ? fighters(game, encounter) : atHand(game, actor))
    .filter((other) => other.id === actor.id || canSee(game, actor, other))
    .map((character) => ({
      character,
      isFoe: isOpposed(game, actor, character),
      squares: squaresBetween(game, actor, character),
    }))
    .sort(
      (a, b) =>
        Number(isDown(a.character)) - Number(isDown(b.character)) || (a.squares ?? 0) - (b.squares ?? 0),
    );

export const isWithin = (range: number | null, { squares }: Target): boolean =>
  !range || squares === undefined || squares <= range;

/** `bonuses` are those of an attack roll, if there is one. */
export function describeTarget(
  game: SeenGame,
  { character, squares }: Target,
  bonuses?: Record<string, number>,
): string {
  const [hp, max] = [character.pools.hp, maxOf(character, 'hp')];
  const health = seesFigures(game, character) ? poolFigure('hp', hp, max).text : healthWord(hp, max);
  const odds = bonuses && hitOdds(game, bonuses, character);
  return [
    odds &&
      (odds.assumed === undefined ? `${odds.chance} to hit` : `${odds.chance} if Defense ${odds.assumed}`),
    isDead(character) ? 'dead' : health,
    squares && `${counted(squares, 'square')} away`,
    character.hidden && 'hidden',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Keeps the end of a label, which says who or where, within Discord's length. */
export const pairLabel = (what: string, whom: string): string => `${shorten(what, 45)}: ${whom}`;
