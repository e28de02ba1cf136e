import { expect } from 'vitest';
import { toMarkdown } from '../../src/discord/markdown.js';
import { EVERYONE, narrate } from '../../src/discord/views/narration/index.js';
import { countOf, isGold } from '../../src/rules/items/stacks.js';
import { memorySlots } from '../../src/rules/learning/memory.js';
import type { Character } from '../../src/rules/model/character.js';
import { maxOf } from '../../src/rules/sheet/figures.js';
import { findSpell, spellIdsOf } from '../../src/rules/spells/catalog.js';
import { eventSchema, type GameEvent } from '../../src/rules/model/events.js';
import type { ActionContext } from '../../src/service/state/context.js';
import type { Outcome } from '../../src/service/service.js';
import { secretFaults } from './secret-faults.js';
import { eventsSeenBy } from '../../src/service/viewer/events.js';

export interface Step {
  name: string;
  byGm: boolean;
  before: ActionContext;
  after: ActionContext;
  /** The events, and any title or question. */
  events: GameEvent[];
  texts: string[];
  outcome?: Outcome;
}

const surplusMp = (character: Character) => Math.max(0, character.pools.mp - maxOf(character, 'mp'));
const surplusMemory = (character: Character, { settings }: ActionContext) =>
  Math.max(
    0,
    character.spells.filter(({ memorized }) => memorized).length - memorySlots(character, settings),
  );
const itemsIn = ({ records }: ActionContext) => [
  ...records.character.peekAll().flatMap(({ items }) => items),
  ...records.drop.peekAll().map(({ item }) => item),
  ...records.loot.peekAll().flatMap(({ items }) => items),
];
const allGold = (state: ActionContext) =>
  itemsIn(state)
    .filter(isGold)
    .reduce((sum, item) => sum + countOf(item), 0);
const MOVES_GOLD = ['claim', 'claimLoot', 'takeSome', 'split', 'buy', 'give', 'offerLoot'];
const allMp = (state: ActionContext) =>
  [
    ...state.records.character.peekAll().map(({ pools }) => pools),
    ...itemsIn(state),
    ...state.records.leyline.peekAll(),
  ].reduce((sum, { mp }) => sum + mp, 0);
const repeats = (values: string[]) => new Set(values).size < values.length;

function* sheetFaults({ name, byGm, before, after, events }: Step) {
  const mayGrantMp = name === 'undo' || (byGm && ['heal', 'setField'].includes(name));
  // A change of rules leaves sheets alone, and what no longer fits counts as Known.
  const mayShrinkSlots = !after.on('memory') || ['undo', 'preset', 'changeSetting'].includes(name);
  for (const now of after.records.character.peekAll()) {
    const was = before.records.character.peek(now.id);
    if (!mayGrantMp && surplusMp(now) > (was ? surplusMp(was) : 0)) yield `${now.name} has too much MP`;
    if (!mayShrinkSlots && surplusMemory(now, after) > (was ? surplusMemory(was, before) : 0))
      yield `${now.name} has too much in memory`;
    if (Object.entries(now.pools).some(([pool, value]) => pool !== 'mp' && value < 0))
      yield `${now.name} has a pool below 0`;
    if (repeats(now.spells.map(({ spellId }) => spellId))) yield `${now.name} knows a spell twice`;
    if (spellIdsOf(now).some((id) => !findSpell(after, id))) yield `${now.name} has a spell that is gone`;
  }
  for (const item of itemsIn(after)) {
    if (item.spellIds.length > item.capacity) yield `${item.name} overflows`;
    if (item.mp < 0 || item.mp > item.maxMp) yield `${item.name} holds ${item.mp} MP`;
  }
  if (repeats(itemsIn(after).map(({ id }) => id))) yield 'an item has two owners';
  const paid = events.reduce((sum, event) => sum + (event.type === 'item' ? (event.paid ?? 0) : 0), 0);
  if (MOVES_GOLD.includes(name) && allGold(after) !== allGold(before) - paid) yield 'gold was made or lost';
  if (name.startsWith('siphon') && allMp(after) !== allMp(before)) yield 'a siphon made or lost MP';
}

/** A player may take the name of an NPC whom they do not know of, until the two are seen together. */
function* nameFaults({ name, byGm, before, after }: Step) {
  const everyone = after.records.character.peekAll();
  for (const now of everyone) {
    const others = everyone.filter((other) => other.id !== now.id && other.name === now.name);
    if (!others.length) continue;
    const was = before.records.character.peek(now.id);
    const isNamed = was?.name !== now.name && name !== 'undo';
    if (
      (now.ownerId && others.some(({ ownerId }) => ownerId)) ||
      (isNamed && (byGm || others.some(({ hidden, introduced }) => introduced && !hidden))) ||
      (was?.hidden && !now.hidden && others.some(({ ownerId }) => ownerId))
    )
      yield `the name ${now.name} is used twice`;
  }
}

function* tableFaults({ after: { records } }: Step) {
  const encounters = records.encounter.peekAll();
  const seated = encounters.flatMap(({ id, combatants }) => combatants.map((each) => `${each.id} in ${id}`));
  const fighting = records.character
    .peekAll()
    .flatMap(({ id, encounterId }) => (encounterId ? [`${id} in ${encounterId}`] : []));
  if (seated.sort().join() !== fighting.sort().join()) yield 'characters and encounters disagree';
  if (repeats(encounters.map(({ channelId }) => channelId))) yield 'a channel has two encounters';
  const inWindow = records.cast
    .peekAll()
    .flatMap(({ deadline, encounterId }) => (deadline === null ? [] : encounterId));
  for (const { id, turnId, combatants } of encounters)
    if (turnId && !combatants.some((each) => each.id === turnId) && !inWindow.includes(id))
      yield 'the turn is an outsider’s';
  for (const { deadline, caster, encounterId } of records.cast.peekAll())
    if (deadline === null && records.character.peek(caster.id)?.encounterId !== encounterId)
      yield `${caster.name}’s slow spell can never land`;
  for (const { id, activeId } of records.player.peekAll())
    if (records.character.peek(activeId)?.ownerId !== id) yield 'an active character is missing';
}

export function checkStep(step: Step) {
  // A field that the schema lacks would be missing from the history.
  expect(step.events.map((event) => eventSchema.parse(event))).toEqual(step.events);
  const lines = [EVERYONE, { isGm: true, userId: null }].flatMap((reader) =>
    narrate(eventsSeenBy(reader, step.events), reader),
  );
  const garbled = [...lines.map(toMarkdown), ...step.texts].filter((line) =>
    /\b(undefined|NaN|null|Infinity)\b|\[object/.test(line),
  );
  expect(
    [...sheetFaults(step), ...nameFaults(step), ...tableFaults(step), ...secretFaults(step), ...garbled],
    `after ${step.name}`,
  ).toEqual([]);
}
