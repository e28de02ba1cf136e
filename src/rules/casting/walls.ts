import { squareOf } from '../scene/encounter.js';
import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { rayFrom } from '../maps/shapes.js';
import { squaresOf } from '../maps/sight.js';
import type { Cast } from '../model/cast.js';
import type { Character } from '../model/character.js';
import { distance, shifted, squareName, type Square } from '../model/grid.js';
import { facingSquares } from '../maps/facing.js';
import { isInTheOpen } from '../secrecy.js';
import { charactersOn, onSameStage, peekStageOf } from '../maps/stage.js';

/** The square that was named, or the one on the caster's side of a target. A backfire builds on the caster. */
function siteOf(game: RulesContext, cast: Cast, caster: Character): Square | null {
  if (cast.warp === 'reversed') return squareOf(game, caster);
  const target = game.records.character.get(cast.targets[0]?.id ?? '');
  const covered = target && onSameStage(game, target, caster) ? squaresOf(game, target) : [];
  const [line] = facingSquares(covered, squaresOf(game, caster));
  return cast.square ?? (line ? (rayFrom(line.from, line.to, 1)[0] ?? line.from) : (covered[0] ?? null));
}

/**
 * A wall runs from its site towards a second square, or else through its site and across the caster's line to it.
 * It leaves gaps where creatures stand. Null when there is no site, and the GM places it.
 */
export function wallSquares(
  game: RulesContext,
  cast: Cast,
  caster: Character,
  length: number,
): Square[] | null {
  const stage = peekStageOf(game, caster);
  const site = siteOf(game, cast, caster);
  if (!stage || !site) return null;
  const end = cast.warp === 'reversed' ? null : cast.wallEnd;
  const run = end
    ? [site, ...rayFrom(site, end, Math.min(length - 1, distance(site, end)))]
    : across(site, facingSquares([site], squaresOf(game, caster))[0]?.to ?? null, length);
  const taken = new Set(
    charactersOn(game, stage)
      .filter(isInTheOpen)
      .flatMap((other) => squaresOf(game, other).map(squareName)),
  );
  const terrain = terrainIn(game, stage.channelId);
  return terrain
    .reached(site, run)
    .filter((square) => !taken.has(squareName(square)) && terrain.fits(square));
}

function across(site: Square, from: Square | null, length: number): Square[] {
  const [forward = { column: site.column, row: site.row + 1 }] = from ? rayFrom(site, from, 1) : [];
  const sideways = { column: forward.row - site.row, row: site.column - forward.column };
  return Array.from({ length }, (_, index) => shifted(site, sideways, index - Math.floor(length / 2))).sort(
    (a, b) => a.row - b.row || a.column - b.column,
  );
}
