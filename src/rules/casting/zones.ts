import { encounterOf, squareOf } from '../combat/encounter.js';
import type { RulesContext } from '../context.js';
import { terrainIn } from '../maps/board.js';
import { shortestPath } from '../maps/paths.js';
import { rayFrom } from '../maps/shapes.js';
import { squaresOf } from '../maps/sight.js';
import { sizeOf, who, type Character } from '../model/character.js';
import type { Encounter, Zone } from '../model/encounter.js';
import type { GameEvent } from '../model/events.js';
import { distance, footprint, squareName, type Square } from '../model/grid.js';
import { isDead } from '../sheet/conditions.js';
import { areaReaches, centreOf, squaresOfArea } from './area.js';
import { newBurst, type Burst } from './burst.js';
import { leave } from './impact.js';
import { affect } from './spell-effects.js';

/** Outside a fight there are no squares or turns, so the zone acts only as it lands. */
export function openZone(game: RulesContext, burst: Burst): void {
  const { cast, caster } = burst;
  const { id } = leave(game, burst, caster, { kind: 'zone' });
  const encounter = encounterOf(game, caster);
  if (encounter?.id !== cast.encounterId) {
    game.emit({
      type: 'remarks',
      lines: [
        `Outside a fight, ${cast.spell.name} acts only as it lands. For it to act on whoever enters or stays, cast it in an encounter.`,
      ],
    });
    return;
  }
  encounter.zones.push({
    id,
    name: cast.spell.name,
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

/** Those whom the spell caught as it landed have had their share for this round. */
export function noteCaught(game: RulesContext, { cast, caster }: Burst, caught: Character[]): void {
  const encounter = encounterOf(game, caster);
  const zone = encounter?.zones.findLast((each) => each.cast.id === cast.id);
  if (!encounter || !zone) return;
  for (const { id } of caught) zone.actedIn[id] = encounter.round;
}

/** The squares that an event took a character through, or for the start of a turn none. Undefined for other events. */
function passage(
  game: RulesContext,
  encounter: Encounter,
  mover: Character,
  event: GameEvent,
): Square[] | undefined {
  if (event.type === 'turn') return [];
  if (event.type !== 'moved' && event.type !== 'displaced' && event.type !== 'teleported') return undefined;
  const { to } = event;
  if (!to) return undefined;
  if (event.type === 'teleported' || !event.from) return [to];
  if (event.type === 'displaced')
    return event.how === 'teleported' ? [to] : rayFrom(event.from, to, distance(event.from, to));
  // A GM who moves someone farther than they can walk is placing them.
  if (event.beyondMove && game.isGm) return [to];
  return shortestPath(terrainIn(game, encounter.channelId), event.from, to, sizeOf(mover)) ?? [to];
}

/** Lets zones act on whoever the event took into one, or gave a turn in one. */
export function springZones(game: RulesContext, event: GameEvent): void {
  const id = 'who' in event ? event.who?.id : undefined;
  const { encounterId } = game.records.character.peek(id ?? '') ?? {};
  if (!id || !game.records.encounter.peek(encounterId ?? '')?.zones.length) return;
  const mover = game.records.character.get(id);
  const encounter = mover && encounterOf(game, mover);
  const path = encounter && passage(game, encounter, mover, event);
  if (!path || (!path.length && event.type !== 'turn')) return;
  const covered = path.length
    ? path.flatMap((square) => footprint(square, sizeOf(mover)))
    : squaresOf(game, mover);
  for (const zone of encounter.zones) {
    const inside = new Set(zone.squares.map(squareName));
    // E3: where squares are unknown, whoever was caught stays inside.
    const isIn =
      inside.size && squareOf(game, mover)
        ? covered.some((square) => inside.has(squareName(square)))
        : id in zone.actedIn;
    if (isIn) act(game, encounter, zone, mover, path.length ? 'enters' : 'stays');
  }
}

function act(
  game: RulesContext,
  encounter: Encounter,
  zone: Zone,
  target: Character,
  how: 'enters' | 'stays',
): void {
  const { cast } = zone;
  const caster = game.records.character.get(cast.caster.id);
  const anchor = caster?.effects.find(({ id }) => id === zone.id);
  // Zones of one spell do not add up where they overlap.
  const hasActed = encounter.zones.some(
    (other) => other.cast.spell.id === cast.spell.id && other.actedIn[target.id] === encounter.round,
  );
  if (!caster || !anchor || hasActed || isDead(target) || !areaReaches(game, cast, caster, target)) return;
  zone.actedIn[target.id] = encounter.round;
  game.emit({ type: 'zone-acts', who: who(target), spell: zone.name, how });
  const burst = newBurst(game, cast, caster);
  burst.lasting.rounds = anchor.rounds;
  affect(game, burst, [target], () => false);
}
