import type { RulesContext } from '../context.js';
import { endEffects, isHeldByZone } from '../effects/effect-list.js';
import { rayFrom } from '../maps/shapes.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, who, type Character } from '../model/character.js';
import type { Effect, EffectDetails } from '../model/effect.js';
import { placesIn, type Stage, type Zone } from '../model/encounter.js';
import type { GameEvent } from '../model/events.js';
import { distance, footprint, gapBetween, type Square } from '../model/grid.js';
import { isDead } from '../sheet/conditions.js';
import { areaReaches, centreOf, squaresOfArea } from './area.js';
import { newActivation, type Activation } from './activation.js';
import { anchor, leave } from './impact.js';
import { affect } from './spell-effects.js';
import { isHostile } from '../spells/catalog.js';
import { peekStageOf, stageOf } from '../maps/stage.js';

/** Off a map and outside a fight there are no squares or turns, so the zone acts only as it lands. */
export function openZone(game: RulesContext, activation: Activation): void {
  const { cast, caster } = activation;
  const { id } = anchor(game, activation, { kind: 'zone' });
  const stage = stageOf(game, caster);
  if (stage?.channelId !== cast.channelId) {
    game.emit({ type: 'zone-acts-once', spell: cast.spell.name });
    return;
  }
  stage.zones.push({
    id,
    name: activation.lasting.name,
    squares: squaresOfArea(game, cast) ?? [],
    cast: structuredClone({
      ...cast,
      targets: [],
      square: centreOf(game, cast),
      tried: [],
      passed: [],
      story: [],
    }),
    actedIn: {},
  });
}

/** E4, E5: a zone's rounds begin at its caster's turn, as its duration's do. So one of N rounds acts at most N times, and between fights once. */
function roundOf(stage: Stage, { cast }: Zone): number {
  const places = placesIn(stage).map(({ id }) => id);
  return (
    stage.round - Number(places.indexOf(stage.turnId ?? cast.caster.id) < places.indexOf(cast.caster.id))
  );
}

/** Those whom the spell caught as it landed have had their share for this round. */
export function noteCaught(game: RulesContext, { cast, caster }: Activation, caught: Character[]): void {
  const stage = stageOf(game, caster);
  const zone = stage?.zones.findLast((each) => each.cast.id === cast.id);
  if (!stage || !zone) return;
  for (const each of caught) noteActed(stage, zone, each);
}

function noteActed(stage: Stage, zone: Zone, target: Character): void {
  zone.actedIn[target.id] = roundOf(stage, zone);
  takeLifted(stage, zone, target);
}

/** Zones of one spell count as one, so that they do not add up where they overlap. */
const zonesLike = (stage: Stage, { cast }: Zone): Zone[] =>
  stage.zones.filter((other) => other.cast.spell.id === cast.spell.id);

const hasActed = (stage: Stage, zone: Zone, { id }: Character): boolean =>
  zonesLike(stage, zone).some((other) => other.actedIn[id] === roundOf(stage, other));

function takeLifted(stage: Stage, zone: Zone, { id }: Character): EffectDetails[] {
  return zonesLike(stage, zone).flatMap((other) => {
    const { lifted = [] } = other;
    const theirs = lifted.filter(({ characterId }) => characterId === id);
    if (theirs.length) other.lifted = lifted.filter((each) => !theirs.includes(each));
    return theirs.map(({ substance }) => substance);
  });
}

/** Lets zones act on whoever a spell or a mishap has moved. */
export function springZones(game: RulesContext, event: GameEvent): void {
  if (event.type !== 'displaced' && event.type !== 'teleported') return;
  const { to } = event;
  const mover = game.records.character.get(event.who.id);
  if (!to || !mover) return;
  const from = event.type === 'displaced' && event.how !== 'teleported' ? event.from : null;
  crossZones(game, mover, from ? rayFrom(from, to, distance(from, to)) : [to]);
}

/** E3: where squares are unknown, whoever was caught stays inside. */
const isIn = (zone: Zone, { id }: Character, covered: Square[]): boolean =>
  zone.squares.length && covered.length ? gapBetween(zone.squares, covered) === 0 : id in zone.actedIn;

/** Zones act on someone who passes through these squares, and let go of them where they end up outside. */
export function crossZones(game: RulesContext, mover: Character, path: Square[]): void {
  if (!path.length || !peekStageOf(game, mover)?.zones.length) return;
  const stage = stageOf(game, mover);
  if (!stage) return;
  const crossed = path.flatMap((square) => footprint(square, sizeOf(mover)));
  for (const zone of stage.zones) if (isIn(zone, mover, crossed)) act(game, stage, zone, mover, 'enters');
  const zonesOf = (effect: Effect): Zone[] =>
    stage.zones.filter(
      ({ cast }) => cast.spell.id === effect.spellId && isHeldByZone(effect, cast.caster.id),
    );
  const isLeft = (zones: Zone[]): boolean =>
    zones.length > 0 && !zones.some((zone) => isIn(zone, mover, squaresOf(game, mover)));
  const ending = mover.effects.filter((effect) => isLeft(zonesOf(effect)));
  for (const effect of ending) {
    const [zone] = zonesOf(effect);
    if (zone) (zone.lifted ??= []).push({ characterId: mover.id, substance: effect.substance });
  }
  endEffects(game, mover, (effect) => ending.includes(effect), 'left-zone');
  for (const zone of stage.zones)
    if (isIn(zone, mover, squaresOf(game, mover))) holdAgain(game, stage, zone, mover);
}

export function beginTurnInZones(game: RulesContext, stage: Stage, character: Character): void {
  for (const zone of stage.zones)
    if (isIn(zone, character, squaresOf(game, character))) act(game, stage, zone, character, 'stays');
}

/** The zones that would harm the character on entering now. */
export const zonesToAvoid = (game: RulesContext, stage: Stage, mover: Character): Zone[] =>
  stage.zones.filter((zone) => isHostile(zone.cast.spell) && casterIfDue(game, stage, zone, mover));

/** The zone's caster, if it has yet to act on the target in this round of its own, and would. */
function casterIfDue(game: RulesContext, stage: Stage, zone: Zone, target: Character): Character | undefined {
  const { cast } = zone;
  const caster = game.records.character.get(cast.caster.id);
  return caster &&
    !hasActed(stage, zone, target) &&
    !isDead(target) &&
    areaReaches(game, cast, caster, target)
    ? caster
    : undefined;
}

function act(game: RulesContext, stage: Stage, zone: Zone, target: Character, how: 'enters' | 'stays'): void {
  const caster = casterIfDue(game, stage, zone, target);
  const activation = burstOf(game, zone, caster);
  if (!activation) return;
  noteActed(stage, zone, target);
  game.emit({ type: 'zone-acts', who: who(target), spell: zone.name, how });
  affect(game, activation, [target], () => false);
}

/** Stepping out and back in neither sheds a zone's penalty nor earns a new roll against it. */
function holdAgain(game: RulesContext, stage: Stage, zone: Zone, mover: Character): void {
  const lifted = takeLifted(stage, zone, mover);
  if (!lifted.length || isDead(mover) || !hasActed(stage, zone, mover)) return;
  const activation = burstOf(game, zone, game.records.character.get(zone.cast.caster.id));
  if (!activation) return;
  game.emit({ type: 'zone-acts', who: who(mover), spell: zone.name, how: 'enters' });
  for (const substance of lifted) leave(game, activation, mover, substance);
}

/** What it leaves lasts as long as the zone has left. */
function burstOf(game: RulesContext, zone: Zone, caster: Character | undefined): Activation | undefined {
  const held = caster?.effects.find(({ id }) => id === zone.id);
  if (!caster || !held) return undefined;
  const activation = newActivation(game, zone.cast, caster);
  activation.lasting.rounds = held.rounds;
  return activation;
}
