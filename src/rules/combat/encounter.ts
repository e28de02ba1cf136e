import { z } from 'zod';
import { Refusal } from '../refusal.js';
import { who, type Character } from '../sheet/character.js';
import type { Game } from '../state/game.js';
import { counted } from '../text.js';
import { distance, squareSchema, type Square } from './grid.js';

/** Players start on the first side and NPCs on the second. */
export const SIDES = ['blue', 'red', 'green', 'yellow', 'purple', 'orange'] as const;

/** A character's place in the turn order. */
const placeSchema = z.object({
  id: z.string(),
  initiative: z.int(),
  /** Breaks ties: whoever joined first goes first. */
  arrival: z.int().default(0),
});
export type Place = z.infer<typeof placeSchema>;

export const inTurnOrder = (a: Place, b: Place): number =>
  b.initiative - a.initiative || a.arrival - b.arrival;

const combatantSchema = placeSchema.extend({ side: z.int(), square: squareSchema.nullable() });
export type Combatant = z.infer<typeof combatantSchema>;

export const encounterSchema = z.object({
  id: z.string(),
  channelId: z.string(),
  /** 0 while people are still gathering. */
  round: z.int(),
  turnId: z.string().nullable(),
  /** How many turns have begun. A Next turn button carries it, so that a second press is seen to be stale. */
  turnCount: z.int(),
  /** In turn order. */
  combatants: z.array(combatantSchema),
  /** E4: the places of those who left, where the effects that they began are still counted. */
  vacated: z.array(placeSchema).default([]),
});
export type Encounter = z.infer<typeof encounterSchema>;

export const placesIn = ({ combatants, vacated }: Encounter): Place[] =>
  [...combatants, ...vacated].sort(inTurnOrder);

export const encounterIn = (game: Game, channelId: string): Encounter | undefined =>
  game.tables.encounter.filter((encounter) => encounter.channelId === channelId)[0];

export const encounterOf = (game: Game, character: Character): Encounter | undefined =>
  character.encounterId === null ? undefined : game.tables.encounter.get(character.encounterId);

export const combatantOf = (game: Game, character: Character): Combatant | undefined =>
  encounterOf(game, character)?.combatants.find(({ id }) => id === character.id);

export const squareOf = (game: Game, character: Character): Square | null =>
  combatantOf(game, character)?.square ?? null;

export const fighters = (game: Game, encounter: Encounter): Character[] =>
  game.tables.character.getMany(encounter.combatants.map(({ id }) => id));

const inSameFight = (a: Character, b: Character): boolean =>
  a.encounterId !== null && a.encounterId === b.encounterId;

export const areOpponents = (game: Game, a: Character, b: Character): boolean =>
  inSameFight(a, b) && combatantOf(game, a)?.side !== combatantOf(game, b)?.side;

/** Undefined unless both stand on the same map. */
export function squaresBetween(game: Game, a: Character, b: Character): number | undefined {
  const [from, to] = [squareOf(game, a), squareOf(game, b)];
  return from && to && inSameFight(a, b) ? distance(from, to) : undefined;
}

/** E3: refuses what is known to be too far. Returns whether the distance could be measured. */
export function requireInRange(
  game: Game,
  actor: Character,
  other: Character,
  range: number,
  what: string,
): boolean {
  const squares = squaresBetween(game, actor, other);
  if (squares !== undefined && squares > range) {
    throw new Refusal(
      `${what} reaches ${counted(range, 'square')} for ${actor.name}, and ${other.name} is ${squares} away.`,
      '/encounter move',
    );
  }
  return squares !== undefined;
}

/** E1 */
export function noteIfOutOfTurn(game: Game, character: Character): void {
  const turnId = encounterOf(game, character)?.turnId;
  if (turnId && turnId !== character.id) game.emit({ type: 'out-of-turn', who: who(character) });
}
