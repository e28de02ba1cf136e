import type { EventOf, GameEvent } from '../../rules/model/events.js';
import { ROUGH_MAX_HP, roughHp, seesFigures, seesRoll, type Viewer } from './viewer.js';

const PREPARED_KINDS = ['creature', 'savedEncounter'];
const NO_ROLL = { expression: '', parts: [], total: 0 };

type Blanker<Type extends GameEvent['type']> = (event: EventOf<Type>, viewer: Viewer) => GameEvent | [];

/** These hold nothing secret, or only what anyone present would see. */
type OpenType =
  | 'amount'
  | 'assigned'
  | 'attacks'
  | 'cast-ended'
  | 'caught'
  | 'chained'
  | 'character'
  | 'cooldown'
  | 'counter'
  | 'daily-action'
  | 'data-erased'
  | 'declared'
  | 'described'
  | 'displaced'
  | 'distance-unchecked'
  | 'disturbed'
  | 'drained'
  | 'dropped'
  | 'echo'
  | 'effect-acts'
  | 'effect-began'
  | 'effect-ended'
  | 'encounter'
  | 'erased'
  | 'fog'
  | 'fogged'
  | 'hidden'
  | 'homebrew'
  | 'in-title'
  | 'initiative'
  | 'inscribed'
  | 'item'
  | 'item-given'
  | 'joined'
  | 'left'
  | 'leyline'
  | 'lootable'
  | 'looted'
  | 'mishap'
  | 'not-rested'
  | 'not-seated'
  | 'not-yet-castable'
  | 'offered'
  | 'offers-lost'
  | 'out-of-turn'
  | 'overcast-risk'
  | 'party'
  | 'passed'
  | 'portrait'
  | 'preset'
  | 'ready'
  | 'remarks'
  | 'reminder'
  | 'rested'
  | 'restored'
  | 'result'
  | 'revealed'
  | 'ritual-begun'
  | 'ritual-ended'
  | 'ritual-refund'
  | 'ritual-share'
  | 'round'
  | 'sacrificed'
  | 'saved-roll'
  | 'scroll-check'
  | 'seated-again'
  | 'setting'
  | 'sheet-edited'
  | 'shield-kept'
  | 'side'
  | 'soaked'
  | 'spell'
  | 'spent'
  | 'swung'
  | 'taken-off-map'
  | 'teleported'
  | 'time-passed'
  | 'time-withheld'
  | 'tome-check'
  | 'turn'
  | 'turn-overspent'
  | 'unaffected'
  | 'wall-raised'
  | 'withdrawn'
  | 'zone-acts';

/** What is left of an event that holds an NPC's figures or a secret roll. The compiler asks for each type that is not open. */
const BLANKERS: { [Type in Exclude<GameEvent['type'], OpenType>]: Blanker<Type> } = {
  field: (event, viewer) => (seesFigures(viewer, event.who) ? event : []),
  levelled: (event, viewer) => (seesFigures(viewer, event.who) ? event : { ...event, changes: undefined }),
  moved: (event) => (event.unseen ? [] : event),
  door: (event) => (event.unseen ? [] : event),
  bestiary: () => [],
  'saved-encounter': () => [],
  'item-used': (event, viewer) => (seesFigures(viewer, event.who) ? event : { ...event, left: undefined }),
  'map-used': () => [],
  'map-deleted': () => [],
  'walls-changed': () => [],
  pool(event, viewer) {
    const { who, pool, before, after, max } = event;
    if (seesFigures(viewer, who)) return event;
    return pool === 'hp'
      ? { ...event, before: roughHp(before, max), after: roughHp(after, max), max: ROUGH_MAX_HP }
      : [];
  },
  damage: (event, viewer) =>
    event.from !== 'overcast' || seesFigures(viewer, event.who) ? event : { ...event, amount: 0 },
  siphoned: (event, viewer) => (seesFigures(viewer, event.who) ? event : { ...event, amount: 0 }),
  reservoir: (event, viewer) => (!event.holder || seesFigures(viewer, event.holder) ? event : []),
  attack: (event, viewer) => (seesFigures(viewer, event.target) ? event : { ...event, defense: 0 }),
  save: (event, viewer) =>
    seesFigures(viewer, event.who) ? event : { ...event, check: { roll: NO_ROLL, bonuses: [], total: 0 } },
  'star-check': (event, viewer) => (seesFigures(viewer, event.target) ? event : { ...event, stars: 0 }),
  roll: (event, viewer) =>
    seesRoll(viewer, event)
      ? event
      : {
          type: 'roll',
          userId: event.userId,
          who: event.who,
          secret: event.secret,
          roll: NO_ROLL,
        },
  check: (event, viewer) =>
    seesRoll(viewer, event)
      ? event
      : { ...event, stat: '', difficulty: null, check: { roll: NO_ROLL, bonuses: [], total: 0 } },
  'check-asked': (event) => (event.secret ? { ...event, difficulty: null } : event),
  undone: (event, viewer) => ({
    ...event,
    differences: event.differences
      .filter((each) => !('kind' in each && PREPARED_KINDS.includes(each.kind)))
      .map((difference) => {
        if ('gmOnly' in difference) return difference.gmOnly ? { ...difference, change: '' } : difference;
        return !difference.who || seesFigures(viewer, difference.who)
          ? difference
          : { ...difference, changes: [] };
      }),
  }),
};

export function blankedFor(viewer: Viewer, event: GameEvent): GameEvent | [] {
  const blankers = BLANKERS as Partial<Record<GameEvent['type'], Blanker<GameEvent['type']>>>;
  return blankers[event.type]?.(event, viewer) ?? event;
}
