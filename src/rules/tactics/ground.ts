import { areaReaches, isOpposed, squaresOfArea } from '../casting/area.js';
import { reachOfMove } from '../combat/move-options.js';
import { foundSquares, keyIn } from '../scene/map-key.js';
import { isKnown } from '../maps/known-ground.js';
import { walkFrom, type Reach } from '../maps/paths.js';
import { SquareSet } from '../maps/square-set.js';
import type { Cast } from '../model/cast.js';
import { footprint, squareName, type Square } from '../model/grid.js';
import { isDead, isDown } from '../sheet/conditions.js';
import { isHostile } from '../spells/catalog.js';
import { gapOf, type Field, type Spot } from './field.js';

/** Bounds the search for a way to a foe. */
const MOST_SEARCHED = 2000;
/** Every square of a move of 10 on open ground. */
const MOST_STANDS = 441;
/** How many of them are tried for a clear line to one place. */
const MOST_LINES = 60;
const FOES_CHASED = 6;
/** One who fights from afar keeps this far off, which is beyond most creatures' move and reach. */
const SAFE_GAP = 8;

/** A place to act from: where the character is, or somewhere that it can walk to in this turn. */
export interface Stand extends Spot {
  steps: number;
}

/** The zones that would harm it, the traps that have been found, and where its side's slow spells will land. */
function hazardsOn({ game, stage, self }: Field): Square[] {
  const casterOf = (cast: Cast) => game.records.character.peek(cast.caster.id);
  const harms = (cast: Cast): boolean => {
    const caster = casterOf(cast);
    return isHostile(cast.spell) && (!caster || areaReaches(game, cast, caster, self.sheet));
  };
  const coming = game.records.cast.peekAll().filter((cast) => {
    const caster = casterOf(cast);
    return cast.spell.area && caster && !isOpposed(game, caster, self.sheet) && harms(cast);
  });
  return [
    ...stage.zones.filter(({ cast }) => harms(cast)).flatMap(({ squares }) => squares),
    ...coming.flatMap((cast) => squaresOfArea(game, cast) ?? []),
    ...foundSquares(keyIn(game, stage.channelId), 'trap'),
  ];
}

const touches = (set: SquareSet, square: Square, size: number): boolean =>
  footprint(square, size).some((each) => set.has(each));

function firstOf<T>(items: Iterable<T>, count: number, test: (item: T) => boolean = () => true): T[] {
  const taken: T[] = [];
  for (const item of items) if (!test(item) || taken.push(item) >= count) break;
  return taken;
}

/** Where a character can go in this turn without coming to harm. */
export class Ground {
  readonly here: Stand;
  /** Best first: at the distance that it likes, and then nearest. */
  readonly #stands: Stand[] = [];
  /** By name, every square that it may end its move on. */
  readonly #ends = new Map<string, Stand>();
  /** The known ground, less the hazards. Undefined if that is everywhere. */
  #safe: SquareSet | undefined;
  /** Where others stand. */
  readonly #taken: SquareSet;
  readonly #lines = new Map<Spot, Map<Stand, boolean>>();

  constructor(
    private readonly field: Field,

    canMove: boolean,
  ) {
    const { terrain, self, figures } = field;
    const { square, size } = self;
    this.#taken = SquareSet.of(
      terrain,
      figures
        .filter((each) => each !== self && !each.sheet.hidden)
        .filter(({ sheet, isFriend }) => !isDead(sheet) && (isFriend || !isDown(sheet)))
        .flatMap((each) => (each.square ? footprint(each.square, each.size) : [])),
    );
    this.here = { square, size, steps: 0 };
    this.#stands = square && canMove ? this.#survey(square) : [this.here];
  }

  #survey(start: Square): Stand[] {
    const { terrain, known, self, foes } = this.field;
    const { size } = self;
    const hazards = hazardsOn(this.field);
    const harmful = SquareSet.of(terrain, hazards);
    const isInHarm = touches(harmful, start, size);
    this.#safe = known;
    if (hazards.length && !isInHarm) {
      this.#safe = new SquareSet(terrain, known?.toString() ?? 'f'.repeat(terrain.columns * terrain.rows));
      for (const square of hazards) this.#safe.delete(square);
    }

    const pace = reachOfMove(self.sheet);
    const walk = (within: SquareSet | undefined): Reach[] =>
      firstOf(walkFrom(terrain, start, size, within), MOST_SEARCHED, ({ steps }) => steps <= pace).slice(1);
    // A move takes a shortest path, so a square that is safe only by a longer one is out of bounds.
    const shortest =
      this.#safe === known
        ? undefined
        : new Map(walk(undefined).map(({ square, steps }) => [squareName(square), steps]));
    for (const { square, steps } of walk(this.#safe)) {
      const name = squareName(square);
      if (shortest && shortest.get(name) !== steps) continue;
      if (touches(this.#taken, square, size) || touches(harmful, square, size) || !terrain.fits(square, size))
        continue;
      if (isKnown(known, square, size)) this.#ends.set(name, { square, size, steps });
    }

    const placed = foes.filter(({ square }) => square);
    const wanted = Math.min(this.field.arsenal.favourite.reach, SAFE_GAP);
    const room = (stand: Stand): number =>
      placed.reduce((least, foe) => Math.min(least, gapOf(stand, foe)), wanted);
    const stands = [...(isInHarm && this.#ends.size ? [] : [this.here]), ...this.#ends.values()];
    return stands
      .slice(0, MOST_STANDS)
      .map((stand) => ({ stand, room: room(stand) }))
      .sort((a, b) => b.room - a.room)
      .map(({ stand }) => stand);
  }

  /** Best first. It acts where it is and moves afterwards, unless a slow spell will keep it there. */
  standsFor(isSlow: boolean): Stand[] {
    return isSlow ? this.#stands : [this.here, ...this.#stands.filter((stand) => stand !== this.here)];
  }

  /** The first of these stands that has the target in range and in a clear line. */
  standAt(stands: Stand[], target: Spot, range: number): Stand | undefined {
    let tried = 0;
    return stands.find(
      (stand) => gapOf(stand, target) <= range && tried++ < MOST_LINES && this.hasLine(stand, target),
    );
  }

  hasLine(stand: Stand, target: Spot): boolean {
    if (!stand.square || !target.square) return true;
    const lines = this.#lines.get(target) ?? new Map<Stand, boolean>();
    const ends = footprint(target.square, target.size);
    const isClear =
      lines.get(stand) ??
      footprint(stand.square, stand.size).some((from) =>
        ends.some((to) => this.field.terrain.isClear(from, to)),
      );
    this.#lines.set(target, lines.set(stand, isClear));
    return isClear;
  }

  /** Where to be for the next turn: with a foe in reach and no nearer than it must be, or else on the way to one, or to where one was last seen. */
  bestPlace(): Stand {
    const chased = this.field.foes.filter(({ square }) => square).slice(0, FOES_CHASED);
    const posts = chased.flatMap(
      (foe) => this.standAt(this.#stands, foe, this.field.arsenal.favourite.reach) ?? [],
    );
    const post = this.#stands.find((stand) => posts.includes(stand));
    const way = (): Stand | undefined =>
      chased.length
        ? this.#towards(chased, Math.min(this.field.arsenal.favourite.reach, SAFE_GAP))
        : this.#towards(this.field.leads, 0);
    return post ?? way() ?? this.#stands.reduce((a, b) => (b.steps < a.steps ? b : a));
  }

  #towards(foes: Spot[], range: number): Stand | undefined {
    const { terrain, self } = this.field;
    if (!self.square || !foes.length || !this.#ends.size) return undefined;
    let nearest: { reach?: Reach; gap: number } = { gap: Infinity };
    let searched = 0;
    for (const reach of walkFrom(terrain, self.square, self.size, this.#safe)) {
      const stand = { square: reach.square, size: self.size, steps: reach.steps };
      const gap = foes.reduce((least, foe) => Math.min(least, gapOf(stand, foe)), Infinity);
      const isPost =
        gap <= range &&
        !touches(this.#taken, reach.square, self.size) &&
        foes.some((foe) => gapOf(stand, foe) <= range && this.hasLine(stand, foe));
      if (isPost || gap < nearest.gap) nearest = { reach, gap };
      if (isPost || ++searched >= MOST_SEARCHED) break;
    }
    for (let { reach } = nearest; reach; reach = reach.previous) {
      const end = this.#ends.get(squareName(reach.square));
      if (end) return end;
    }
    return undefined;
  }
}
