import { characterSchema, who, modifiersOf, type Character } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import { POOLS } from '../../rules/model/stats.js';
import { maxOf } from '../../rules/sheet/figures.js';
import type { AllRecords, Kind } from '../state/records.js';
import { eventsSeenBy } from './events.js';
import { withoutHidden, type IsHidden } from './masking.js';
import { ROUGH_MAX_HP, roughHp, seesFigures, type Viewer } from '../../rules/model/viewer.js';
import { resultsOf } from './stories.js';
import type { ActionContext } from '../state/context.js';
import { isKnownTo } from '../../rules/scene/known-characters.js';
import { isUnseen } from '../../rules/open-casts/unseen.js';
import { unrevealedSpellIds } from '../../rules/spells/catalog.js';
import { knownPartOf } from '../../rules/scene/map-key.js';
import type { Token } from '../../rules/model/encounter.js';
import { hasFog } from '../../rules/maps/board.js';

/** A viewer who is no GM. */
export interface Player extends Viewer {
  isHidden: IsHidden;
  hasHiddenId: (id: string) => boolean;
  /** For what depends on more than the record itself. */
  whole: ActionContext;
  unrevealedSpells: () => Set<string>;
}

export function playerIn(whole: ActionContext, { userId }: Viewer): Player {
  let unrevealed: Set<string> | undefined;
  const hasHiddenId = (id: string): boolean => whole.records.character.peek(id)?.hidden ?? false;
  // Hidden when it was written down, or hidden now.
  return {
    isGm: false,
    userId,
    whole,
    unrevealedSpells: () => (unrevealed ??= unrevealedSpellIds(whole)),
    hasHiddenId,
    isHidden: ({ id, hidden }) => hidden === true || hasHiddenId(id),
  };
}

/** What a player may know of a record. Undefined if not even that it exists. */
export type Sight<Row> = (row: Row, player: Player) => Row | undefined;

/** A field added to sheets takes its default here, and so is secret until `looksOf` lets it through. */
const BLANK_SHEET = characterSchema.parse({
  ...{ id: '', name: '', ownerId: null, occupation: 'NPC', caster: false, counterTalent: false },
  ...{ primary: 'reason', secondary: 'language', stats: {}, stars: 0, day: 1, dailyActionsUsed: 0 },
  ...{ schools: [], groups: [], traits: [], spells: [], offers: [], pastOffers: [], items: [], uses: [] },
  ...{ effects: [], cooldowns: [], encounterId: null },
  pools: Object.fromEntries(POOLS.map((pool) => [pool, 1])),
});

/** What anyone can tell by looking at an NPC. */
const looksOf = (npc: Character): Character => ({
  ...BLANK_SHEET,
  ...who(npc),
  introduced: npc.introduced,
  channels: npc.channels,
  encounterId: npc.encounterId,
  portraitId: npc.portraitId,
  effects: npc.effects,
  cooldowns: npc.cooldowns,
  // Its effects are plain to see, and must not count twice.
  stats: { 'max-hp': ROUGH_MAX_HP - modifiersOf(npc, 'max-hp'), size: npc.stats.size ?? 1 },
  pools: { ...BLANK_SHEET.pools, hp: roughHp(npc.pools.hp, maxOf(npc, 'hp')) },
});

const looks = new WeakMap<Character, Character>();

/** A stored sheet never changes, so its looks are worked out once. */
function fromOutside(npc: Character): Character {
  if (!Object.isFrozen(npc)) return looksOf(npc);
  const seen = looks.get(npc) ?? Object.freeze(looksOf(npc));
  looks.set(npc, seen);
  return seen;
}

export const open = <Row>(row: Row): Row => row;

const withStory = <Row extends { story: GameEvent[] }>(row: Row, player: Player): Row => ({
  ...withoutHidden({ ...row, story: [] }, player.isHidden),
  story: eventsSeenBy(player, row.story, player),
});

const tokensSeenBy = <Kept extends Token>(player: Player, tokens: Kept[]): Kept[] =>
  tokens
    .filter(({ id }) => !player.hasHiddenId(id))
    .map((each) => (each.sighting === 'out of sight' ? { ...each, square: null, movedIn: undefined } : each));

/** The compiler asks for each new kind of record. */
export const SIGHTS: { [K in Kind]: Sight<AllRecords[K]> } = {
  character(character, player) {
    if (!isKnownTo(player.whole, character, player)) return undefined;
    if (seesFigures(player, character)) return character;
    const outside = fromOutside(character);
    const cooldowns = outside.cooldowns.filter(({ spellId }) => !player.unrevealedSpells().has(spellId));
    return cooldowns.length < outside.cooldowns.length ? { ...outside, cooldowns } : outside;
  },
  encounter(stage, player) {
    const bystanders = tokensSeenBy(player, stage.bystanders);
    // A GM may be laying out a map that nobody has come to.
    if (stage.exploring && !bystanders.length) return undefined;
    return {
      ...stage,
      combatants: tokensSeenBy(player, stage.combatants),
      bystanders,
      vacated: stage.vacated.filter(({ id }) => !player.hasHiddenId(id)),
      zones: stage.zones.map((zone) => ({
        ...zone,
        cast: withStory(zone.cast, player),
        actedIn: {},
        lifted: undefined,
      })),
    };
  },
  cast: (cast, player) => (isUnseen(cast) ? undefined : withStory(cast, player)),
  choice: (choice, player) => (isUnseen(choice.cast) ? undefined : withStory(choice, player)),
  check: withStory,
  loot: withStory,
  turn: (turn, player) => ({
    ...turn,
    story: resultsOf(turn.story).flatMap((events) => eventsSeenBy(player, events, player)),
  }),
  savedRolls: (saved, { userId }) => (saved.userId === userId ? saved : undefined),
  ritual: open,
  post: (post, player) => ({ ...post, editor: null, ending: post.ending && withStory(post.ending, player) }),
  outbox: () => undefined,
  advice: () => undefined,
  unseenNews: () => undefined,
  question: (question) => ({ ...question, args: {}, answers: {} }),
  draft: (draft, { userId }) => (draft.userId === userId ? draft : undefined),
  preview: (preview, { userId }) => (preview.userId === userId ? preview : undefined),
  setAside: (lost, { userId }) => (userId !== null && lost.ownerId === userId ? lost : undefined),
  settings: open,
  player: open,
  spell: (spell, player) => (player.unrevealedSpells().has(spell.id) ? undefined : spell),
  revealedSpell: open,
  keptPlay: () => undefined,
  creature: () => undefined,
  savedEncounter: () => undefined,
  drop: open,
  leyline: open,
  presence: open,
  party: open,
  reminder: open,
  turnClock: (clock) => (clock.task === 'play-unseen' ? undefined : clock),
  // Its name and walls may give away what lies ahead, until it is in use here.
  map: (map, { whole }) => (whole.records.scene.peek(whole.channelId)?.mapId === map.id ? map : undefined),
  mapState(state, { whole }) {
    if (!state.doors.some(({ lastSeen }) => lastSeen) || !hasFog(whole, whole.channelId)) return state;
    return {
      ...state,
      doors: state.doors.map((door) => ({ line: door.line, state: door.lastSeen ?? door.state })),
    };
  },
  mapKey: knownPartOf,
  scene: open,
};
