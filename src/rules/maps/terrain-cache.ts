import type { Door, GameMap, Segment } from '../model/map.js';
import { SquareSet } from './square-set.js';
import { Terrain, type SpellWall } from './terrain.js';

type Built = Readonly<Pick<GameMap, 'columns' | 'rows' | 'walls' | 'windows' | 'solid'>>;

interface Worked {
  built: Built;
  base: Terrain;
  /** The latest first. Spells' walls are kept as JSON, since they are edited in place. */
  states: { doors: readonly Door[]; spellWalls: string; terrain: Terrain }[];
}

/** Before and after a change, and one more for a second channel on the map. */
const STATES_KEPT = 3;
const RECENT_KEPT = 4;

/** A map record is replaced and never edited in place, and so is a list of doors. */
const byRecord = new WeakMap<Built, Worked>();
/** A map is copied as it is stored, and its copy must not start afresh. */
let recent: Worked[] = [];

const areSame = <T>(some: readonly T[], others: readonly T[], isSame: (a: T, b: T) => boolean): boolean =>
  some === others || (some.length === others.length && some.every((one, at) => isSame(one, others[at] as T)));

const isSameLine = (a: Segment, b: Segment): boolean =>
  a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];

const isSameDoor = (a: Door, b: Door): boolean => a.state === b.state && isSameLine(a.line, b.line);

const isSameMap = (a: Built, b: Built): boolean =>
  a.columns === b.columns &&
  a.rows === b.rows &&
  a.solid === b.solid &&
  areSame(a.windows ?? [], b.windows ?? [], isSameLine) &&
  areSame(a.walls, b.walls, isSameLine);

function workOut(built: Built): Worked {
  const twin = recent.find((other) => isSameMap(other.built, built));
  const worked = {
    built,
    base: twin?.base ?? new Terrain({ ...built, solid: new SquareSet(built, built.solid) }),
    states: twin?.states ?? [],
  };
  byRecord.set(built, worked);
  recent = [worked, ...recent.filter((other) => other !== twin)].slice(0, RECENT_KEPT);
  return worked;
}

/** The same terrain for as long as the parts are the same, so that what it has worked out is kept. */
export function terrainOf(built: Built, doors: readonly Door[], spellWalls: readonly SpellWall[]): Terrain {
  const worked = byRecord.get(built) ?? workOut(built);
  const { base, states } = worked;
  const key = JSON.stringify(spellWalls);
  const known = states.find((state) => state.spellWalls === key && areSame(state.doors, doors, isSameDoor));
  const terrain =
    known?.terrain ?? new Terrain({ columns: base.columns, rows: base.rows, doors, spellWalls, base });
  const others = states.filter((state) => state !== known);
  worked.states = [{ doors, spellWalls: key, terrain }, ...others].slice(0, STATES_KEPT);
  return terrain;
}
