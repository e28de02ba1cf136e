import { squaresBetween } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { obstacleTo } from '../maps/sight.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import { isDown } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import { isOpposed, onTheScene, type Catch } from './area.js';
import { isInTheOpen } from '../secrecy.js';

/**
 * From its first target a chain jumps to the next who was named, or else the nearest, that is in reach and in a
 * clear line. A hostile one seeks opponents who are standing, and a harmless one allies.
 */
export function followChain(game: RulesContext, cast: Cast, caster: Character, named: Character[]): Catch {
  const { chain } = cast.spell;
  const caught = named.slice(0, 1);
  let [last] = caught;
  if (!chain || !last) return { caught, unsure: [] };
  const hostile = isHostile(cast.spell);
  const isSought = (other: Character): boolean =>
    (cast.encounterId !== null || squaresBetween(game, caster, other) !== undefined) &&
    isInTheOpen(other) &&
    isOpposed(game, caster, other) === hostile &&
    !(hostile && isDown(other));
  const open = (): Character[] =>
    onTheScene(game, cast).filter(
      (other) => !caught.includes(other) && (named.includes(other) || isSought(other)),
    );

  while (caught.length <= chain.jumps) {
    const from: Character = last;
    const gap = (other: Character): number | undefined => squaresBetween(game, from, other);
    const inReach = open().filter((other) => {
      const squares = gap(other);
      return squares === undefined
        ? named.includes(other)
        : squares <= chain.within && !obstacleTo(game, from, other);
    });
    const next: Character | undefined =
      named.find((other) => inReach.includes(other)) ??
      inReach.sort((a, b) => (gap(a) ?? 0) - (gap(b) ?? 0))[0];
    if (!next)
      return {
        caught,
        unsure: open().filter((other) => gap(other) === undefined),
        most: chain.jumps + 1 - caught.length,
      };
    caught.push((last = next));
  }
  return { caught, unsure: [] };
}
