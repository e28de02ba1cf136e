import { Refusal } from '../refusal.js';
import type { Character } from '../model/character.js';
import type { RulesContext } from '../context.js';
import { hasFallen } from '../sheet/conditions.js';
import { counted } from '../text.js';
import { requireClearLine, squaresOf } from '../maps/sight.js';
import { gapBetween, type Square } from '../model/grid.js';
import type { Combatant, Encounter } from '../model/encounter.js';
import { onSameStage, peekToken } from '../maps/stage.js';

/** Only to read. A map that is being explored is no fight. */
export const allFights = ({ records }: Pick<RulesContext, 'records'>): Readonly<Encounter>[] =>
  records.encounter.peekAll().filter(({ exploring }) => !exploring);

/** The fight that is on in a channel. */
export const encounterIn = (game: RulesContext, channelId: string): Encounter | undefined =>
  game.records.encounter.filter((encounter) => encounter.channelId === channelId && !encounter.exploring)[0];

export const encounterOf = (game: RulesContext, character: Character): Encounter | undefined =>
  character.encounterId === null ? undefined : game.records.encounter.get(character.encounterId);

export const combatantOf = (game: RulesContext, character: Character): Combatant | undefined =>
  encounterOf(game, character)?.combatants.find(({ id }) => id === character.id);

export const squareOf = (game: RulesContext, character: Character): Square | null =>
  peekToken(game, character)?.square ?? null;

export const fighters = (game: RulesContext, encounter: Encounter): Character[] =>
  game.records.character.getMany(encounter.combatants.map(({ id }) => id));

/** The same, only to read: no copies are made. */
export const peekFighters = ({ records }: RulesContext, encounter: Encounter): Readonly<Character>[] =>
  encounter.combatants.flatMap(({ id }) => records.character.peek(id) ?? []);

const inSameFight = (a: Character, b: Character): boolean =>
  a.encounterId !== null && a.encounterId === b.encounterId;

export const areOpponents = (game: RulesContext, a: Character, b: Character): boolean =>
  inSameFight(a, b) && combatantOf(game, a)?.side !== combatantOf(game, b)?.side;

/** Of those who are not hidden: how many sides have someone on their feet, and how many combatants have fallen. */
export function sidesStanding(
  { records }: RulesContext,
  encounter: Encounter,
): { sides: number; fallen: number } {
  const sides = new Set<number>();
  let fallen = 0;
  for (const { id, side } of encounter.combatants) {
    const character = records.character.peek(id);
    if (!character || character.hidden) continue;
    if (hasFallen(character)) fallen++;
    else sides.add(side);
  }
  return { sides: sides.size, fallen };
}

/** Undefined unless both stand on the same map. */
export function squaresBetween(game: RulesContext, a: Character, b: Character): number | undefined {
  const [from, to] = [squaresOf(game, a), squaresOf(game, b)];
  return from.length && to.length && onSameStage(game, a, b) ? gapBetween(from, to) : undefined;
}

/** E3, K4: refuses what is known to be too far, or behind a wall. Returns whether the distance could be measured. */
export function requireInRange(
  game: RulesContext,
  actor: Character,
  other: Character,
  range: number,
  what: string,
): boolean {
  requireClearLine(game, actor, other);
  const squares = squaresBetween(game, actor, other);
  if (squares !== undefined && squares > range) {
    throw new Refusal(
      `${what} reaches ${counted(range, 'square')} for ${actor.name}, and ${other.name} is ${squares} away.`,
      '/encounter move',
    );
  }
  return squares !== undefined;
}
