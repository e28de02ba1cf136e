import type { Segment } from '../../rules/model/map.js';
import type { BattleMap } from './types.js';

/** A map as JSON, which reaches a worker many times faster than thousands of small arrays. */
export interface PackedMap {
  walls: string;
  rest: string;
}

export function pack(map: BattleMap): PackedMap {
  const { floor } = map;
  if (!floor) return { walls: '[]', rest: JSON.stringify(map) };
  const walls = JSON.stringify(floor.walls);
  return { walls, rest: JSON.stringify({ ...map, floor: { ...floor, walls: [] } }) };
}

export function unpack({ walls, rest }: PackedMap): BattleMap {
  const map = JSON.parse(rest) as BattleMap;
  if (map.floor) map.floor.walls = JSON.parse(walls) as Segment[];
  return map;
}
