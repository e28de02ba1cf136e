import { mostTargets } from '../casting/aim.js';
import { sweep, type Catch } from '../casting/area.js';
import { followChain } from '../casting/chain.js';
import { isKnown } from '../maps/known-ground.js';
import { tokenOn } from '../maps/stage.js';
import type { Area } from '../model/area.js';
import { who } from '../model/character.js';
import { DIRECTIONS, isOn, shifted, type Square } from '../model/grid.js';
import { isCasters } from '../model/spell-effects.js';
import { isDead } from '../sheet/conditions.js';
import { gapOf, type Field, type Figure, type Spot } from './field.js';
import type { Ground, Stand } from './ground.js';
import { isSlow, reachOfSpell, type ReadySpell } from './ready-spells.js';

/** One way to cast a spell. */
export interface Aim {
  stand: Stand;
  named: Figure[];
  square: Square | null;
  caught: Figure[];
}

/** What is needed to aim one spell. */
export interface Aiming {
  field: Field;
  ground: Ground;
  ready: ReadySpell;
  /** Those whom it is worth catching, best first. */
  wanted: Figure[];
  worthOf: (figure: Figure) => number;
}

/** For each spell: the targets that are tried, the places tried for an area, and the aims that are kept. */
const MOST_TARGETS = 8;
const MOST_PLACES = 6;
const MOST_AIMS = 2;

/** The few best ways to cast it. None harms a friend or a bystander, or leaves the GM to say who is caught. */
export function aimsOf(aiming: Aiming): Aim[] {
  const { field, ground, ready } = aiming;
  const stands = ground.standsFor(isSlow(ready));
  const { area } = ready.spell;
  if (!area && ready.effects.every(({ effect }) => isCasters(effect)) && !ready.isHostile)
    return [{ stand: stands[0] ?? ground.here, named: [], square: null, caught: [] }];
  const aims: Aim[] = [];
  for (const aim of area ? areaAims(aiming, area, stands) : targetAims(aiming, stands)) {
    if (aim && !aim.caught.some((figure) => mustBeSpared(field, ready, figure))) aims.push(aim);
    if (aims.length >= MOST_AIMS) break;
  }
  return aims;
}

const mustBeSpared = ({ stage }: Field, { isHostile }: ReadySpell, { isFriend, sheet }: Figure): boolean =>
  isHostile && (isFriend || sheet.encounterId !== stage.id);

/** Whom the rules would catch, with the caster on that stand. Undefined if they would have to ask. */
function tryAim({ field, ready }: Aiming, aim: Omit<Aim, 'caught'>): Aim | undefined {
  const found = catchOf(field, ready, aim);
  if (found.unsure.length) return undefined;
  return { ...aim, caught: field.figures.filter(({ sheet }) => found.caught.includes(sheet)) };
}

function catchOf(
  { game, stage, self }: Field,
  ready: ReadySpell,
  { stand, named, square }: Omit<Aim, 'caught'>,
): Catch {
  const sheets = named.map(({ sheet }) => sheet);
  const cast = { ...ready.cast, targets: sheets.map(who), square };
  const token = tokenOn(stage, self.sheet.id) ?? { square: null };
  token.square = stand.square;
  const found = (ready.spell.area ? sweep : followChain)(game, cast, self.sheet, sheets);
  token.square = self.square;
  return found;
}

function* targetAims(aiming: Aiming, stands: Stand[]): Generator<Aim | undefined> {
  const { field, ground, ready, wanted } = aiming;
  const { spell } = ready;
  const range = reachOfSpell(spell);
  for (const first of wanted.slice(0, MOST_TARGETS)) {
    const stand = first === field.self ? stands[0] : ground.standAt(stands, first, range);
    if (!stand) continue;
    if (spell.chain) {
      // On squares it finds its own way. Without them it goes to whoever is named.
      const others = [...new Set([...wanted, ...(ready.isHostile ? field.foes : field.friends)])].filter(
        (other) => other !== first && !(first.square && other.square) && !isDead(other.sheet),
      );
      yield tryAim(aiming, { stand, named: [first, ...others].slice(0, mostTargets(spell)), square: null });
      continue;
    }
    const named = [first];
    for (const other of wanted) {
      if (named.length >= spell.targets) break;
      if (other !== first && (other === field.self || ground.standAt([stand], other, range)))
        named.push(other);
    }
    yield { stand, named, square: null, caught: named };
  }
}

function* areaAims(aiming: Aiming, area: Area, stands: Stand[]): Generator<Aim | undefined> {
  const { field, ground, wanted } = aiming;
  const placed = wanted.filter(({ square }) => square).slice(0, MOST_TARGETS);
  if (!field.self.square || !placed.length) yield unmappedAim(aiming, area);
  else if (area.shape) {
    for (const target of placed.slice(0, MOST_PLACES / 2)) {
      const apart = stands.filter((stand) => gapOf(stand, target) > 0);
      // From another side, a friend may be out of the way.
      for (const order of [apart, apart.toReversed()]) {
        const stand = ground.standAt(order, target, area.radius);
        if (stand) yield tryAim(aiming, { stand, named: [], square: target.square });
      }
    }
  } else if (!area.range) {
    for (const stand of bestCentres(aiming, area, stands))
      yield tryAim(aiming, { stand, named: [], square: null });
  } else {
    const around = placed.flatMap(({ square }) =>
      square ? [square, ...DIRECTIONS.map((way) => shifted(square, way, area.radius))] : [],
    );
    const centres = around
      .filter((square) => isOn(field.terrain, square) && isKnown(field.nameable, square))
      .map((square) => ({ square, size: 1 }))
      .filter((centre) => stands.some((stand) => gapOf(stand, centre) <= area.range));
    for (const centre of bestCentres(aiming, area, centres)) {
      const isOut = (stand: Stand): boolean =>
        !aiming.ready.isHostile || area.reaches === 'opponents' || gapOf(stand, centre) > area.radius;
      const stand = ground.standAt(stands.filter(isOut), centre, area.range);
      if (stand) yield tryAim(aiming, { stand, named: [], square: centre.square });
    }
  }
}

/** By distance alone, which is quick. The rules then allow for walls. */
function bestCentres<Centre extends Spot>(
  { field, ready, worthOf }: Aiming,
  area: Area,
  centres: Centre[],
): Centre[] {
  const reached = field.figures
    .filter(({ square, sheet }) => square && !isDead(sheet))
    .filter(({ isFriend }) => area.reaches === 'everyone' || isFriend === (area.reaches === 'allies'));
  const worthAt = (centre: Spot): number =>
    reached.reduce((sum, figure) => {
      // The caster can step out of a burst, and is always at the middle of an aura.
      if (figure === field.self && (ready.isHostile || !area.range))
        return ready.isHostile ? sum : sum + worthOf(figure);
      if (gapOf(centre, figure) > area.radius) return sum;
      return mustBeSpared(field, ready, figure) ? -Infinity : sum + worthOf(figure);
    }, 0);
  return centres
    .map((centre) => ({ centre, worth: worthAt(centre) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_PLACES)
    .map(({ centre }) => centre);
}

/** Without squares an area catches whoever is named. It names all whom it could reach, if they would fit across it. */
function unmappedAim(aiming: Aiming, area: Area): Aim | undefined {
  const { field, ground, ready } = aiming;
  const aim = { stand: ground.here, named: [], square: null };
  const { unsure } = catchOf(field, ready, aim);
  const named = field.figures.filter(({ sheet }) => unsure.includes(sheet));
  const needsSquare = field.self.square !== null && area.shape !== undefined;
  if (
    needsSquare ||
    named.length > 2 * area.radius + 1 ||
    named.some(({ square, sheet }) => square ?? sheet.hidden)
  )
    return undefined;
  return tryAim(aiming, { ...aim, named });
}
