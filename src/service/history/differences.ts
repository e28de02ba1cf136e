import { isDeepStrictEqual } from 'node:util';
import { settingValue } from '../../rules/change-settings.js';
import { DEFAULT_SETTINGS, SETTING_NAMES } from '../../rules/model/settings.js';
import { who, type Character, type Who } from '../../rules/model/character.js';
import { FIELD_NAMES, readField } from '../../rules/characters/fields.js';
import { findSpell } from '../../rules/spells/catalog.js';
import type { Detail, Difference, Holding } from '../../rules/model/events/history.js';
import type { Square } from '../../rules/model/grid.js';
import type { ActionContext } from '../state/context.js';
import type { AllRecords, Kind } from '../state/records.js';
import type { Change } from '../state/snapshot.js';
import { tokensOn, type Encounter } from '../../rules/model/encounter.js';
import { stillNeeded } from '../../rules/model/ritual.js';
import { itemLabel } from '../../rules/items/stacks.js';
import { numberInFull, ownNumber } from '../../rules/characters/own-numbers.js';
import { turnBreach } from '../../rules/scene/turn-budget.js';
import { playerIn, SIGHTS, type Player } from '../viewer/records.js';
import { EVERYONE } from '../../rules/model/viewer.js';
import { tokenOn } from '../../rules/maps/stage.js';
import { isSame } from '../../rules/model/plain-data.js';

// What a change of records amounts to, as facts that an undo shows and stores.

const DERIVED_FIELDS = ['primary-score', 'secondary-score', 'max-mp'];

const shift = (field: string, before: string | number, after: string | number): Detail[] =>
  before === after ? [] : [{ kind: 'value', field, before: String(before), after: String(after) }];

function turnover(before: Holding[], after: Holding[]): Detail[] {
  const gained = [...after];
  const lost = before.filter((holding) => {
    const kept = gained.findIndex((other) => isDeepStrictEqual(other, holding));
    if (kept >= 0) gained.splice(kept, 1);
    return kept < 0;
  });
  return [
    ...lost.map((holding): Detail => ({ kind: 'holding', gained: false, holding })),
    ...gained.map((holding): Detail => ({ kind: 'holding', gained: true, holding })),
  ];
}

function holdingsOf(game: ActionContext, character: Character): Holding[] {
  const spellName = (id: string): string => findSpell(game, id)?.name ?? 'a spell';
  return [
    ...character.spells.map(({ spellId, memorized }): Holding => ({
      kind: 'spell',
      name: spellName(spellId),
      memorized,
    })),
    ...character.items.flatMap(({ name, count, carried, kind, spellIds, mp, maxMp }): Holding[] => [
      { kind: 'item', name: itemLabel({ name, count }), carried, mp: maxMp && game.on('mana') ? mp : null },
      ...(kind === 'spellbook' ? spellIds : []).map((id): Holding => ({
        kind: 'writing',
        name: spellName(id),
        book: name,
      })),
    ]),
    ...character.effects.map(({ name }): Holding => ({ kind: 'effect', name })),
    ...character.cooldowns.map(({ name, rounds }): Holding => ({ kind: 'cooldown', name, rounds })),
    ...(character.encounterId ? [{ kind: 'seat' } as const] : []),
    ...(character.offers.length ? [{ kind: 'offers' } as const] : []),
  ];
}

function runnerText({ ownerId, runnerId }: Character): string {
  if (ownerId === null) return runnerId ? 'a player' : 'the GM';
  return runnerId ? 'a borrower' : 'their own player';
}

function characterChanges(game: ActionContext, before: Character, after: Character): Detail[] {
  const changes = [
    ...FIELD_NAMES.filter(
      (field) => !DERIVED_FIELDS.includes(field) && (field !== 'mp' || game.on('mana')),
    ).flatMap((field) => shift(field, readField(before, field), readField(after, field))),
    ...[...new Set([...before.numbers, ...after.numbers].map(({ name }) => name))].flatMap((name) =>
      shift(name, numberInFull(ownNumber(before, name)), numberInFull(ownNumber(after, name))),
    ),
    ...shift('run by', runnerText(before), runnerText(after)),
    ...shift('day', before.day, after.day),
    ...shift('daily-actions-used', before.dailyActionsUsed, after.dailyActionsUsed),
    ...shift('hidden', before.hidden ? 'yes' : 'no', after.hidden ? 'yes' : 'no'),
    ...turnover(holdingsOf(game, before), holdingsOf(game, after)),
  ];
  // A miss changes nothing else.
  const action = (character: Character): string =>
    turnBreach(game, character, 'action') === 'spent' ? 'used' : 'unused';
  return changes.length ? changes : shift('action', action(before), action(after));
}

function whoHas(game: ActionContext, id: string | null): Who | null {
  const character = id === null ? undefined : game.records.character.peek(id);
  return character ? who(character) : null;
}

function encounterChanges(game: ActionContext, before: Encounter, after: Encounter): Detail[] {
  const squareOf = (stage: Encounter, id: string): Square | null => tokenOn(stage, id)?.square ?? null;
  const turn: Detail = {
    kind: 'turn',
    before: whoHas(game, before.turnId),
    after: whoHas(game, after.turnId),
  };
  return [
    ...shift('round', before.round, after.round),
    ...(before.turnId === after.turnId ? [] : [turn]),
    ...tokensOn(after).flatMap(({ id, square }): Detail[] => {
      const [mover, from] = [whoHas(game, id), squareOf(before, id)];
      return mover && !isDeepStrictEqual(from, square)
        ? [{ kind: 'square', who: mover, before: from, after: square }]
        : [];
    }),
  ];
}

interface Comparison<Row> {
  subject?: (row: Row) => Pick<Difference, 'name' | 'who'>;
  changes?: (game: ActionContext, before: Row, after: Row) => Detail[];
}

/** An undo says nothing of a kind that is not here. */
const COMPARISONS: { [K in Kind]?: Comparison<AllRecords[K]> } = {
  character: { subject: (character) => ({ who: who(character) }), changes: characterChanges },
  encounter: { changes: encounterChanges },
  spell: { subject: ({ name }) => ({ name }) },
  creature: { subject: ({ name }) => ({ name }) },
  savedEncounter: { subject: ({ name }) => ({ name }) },
  cast: { subject: ({ caster, spell }) => ({ who: caster, name: spell.name }) },
  choice: { subject: ({ cast }) => ({ name: cast.spell.name }) },
  ritual: {
    subject: ({ spell }) => ({ name: spell.name }),
    changes: (_game, before, after) => shift('MP needed', stillNeeded(before), stillNeeded(after)),
  },
  drop: { subject: ({ item }) => ({ name: itemLabel(item) }) },
  map: { subject: ({ name }) => ({ name }) },
  loot: { changes: (_game, before, after) => shift('pieces', before.items.length, after.items.length) },
  check: {},
  savedRolls: {},
  leyline: { changes: (_game, before, after) => shift('pool', before.mp, after.mp) },
  settings: {
    changes: (_game, before, after) => [
      ...shift('preset', before.preset, after.preset),
      ...SETTING_NAMES.flatMap((name) => shift(name, settingValue(before, name), settingValue(after, name))),
      ...shift('hidden spells', before.hiddenSpells.length, after.hiddenSpells.length),
    ],
  },
  party: {
    changes(game, before, after) {
      const members = (...ids: string[]): Holding[] =>
        game.records.character
          .getMany([...new Set(ids)])
          .map((member) => ({ kind: 'member', who: who(member) }));
      return turnover(members(...before.added, ...after.removed), members(...after.added, ...before.removed));
    },
  },
  player: { changes: (game, _before, after) => [{ kind: 'active', who: whoHas(game, after.activeId) }] },
};

/** What a record that is not stored amounts to. */
const WHEN_ABSENT: Partial<AllRecords> = {
  settings: DEFAULT_SETTINGS,
  party: { id: '', added: [], removed: [] },
};

function describe<K extends Kind>(
  game: ActionContext,
  table: Player,
  kind: K,
  before: AllRecords[K] | undefined,
  after: AllRecords[K] | undefined,
): Difference[] {
  const comparison = COMPARISONS[kind];
  const row = after ?? before;
  if (!comparison || !row || isDeepStrictEqual(before, after)) return [];
  const isSecret = !SIGHTS[kind](row, table);
  const subject = { kind, ...comparison.subject?.(row), ...(isSecret && { secret: true }) };
  if (before && after)
    return [{ ...subject, how: 'changed', changes: comparison.changes?.(game, before, after) ?? [] }];
  return kind === 'player' ? [] : [{ ...subject, how: after ? 'restored' : 'removed', changes: [] }];
}

/** S1: what befalls the unseen on a stage is a difference of its own, which only GMs are told. */
function describeStage(
  game: ActionContext,
  table: Player,
  before: Encounter,
  after: Encounter,
): Difference[] {
  const [whole] = describe(game, table, 'encounter', before, after);
  if (!whole || whole.secret) return whole ? [whole] : [];
  const [was, is] = [SIGHTS.encounter(before, table), SIGHTS.encounter(after, table)];
  if (isSame(was, is)) return [{ ...whole, secret: true }];
  const shown = was && is ? encounterChanges(game, was, is) : [];
  const isShown = (change: Detail): boolean => shown.some((other) => isSame(other, change));
  const unseen = whole.changes.filter((change) => !isShown(change));
  return [
    { ...whole, changes: whole.changes.filter(isShown) },
    ...(unseen.length ? [{ ...whole, changes: unseen, secret: true }] : []),
  ];
}

export function differencesOf(game: ActionContext, changes: Change[]): Difference[] {
  const table = playerIn(game, EVERYONE);
  return changes.flatMap(({ kind, before, after }) => {
    if (kind === 'encounter' && before && after)
      return describeStage(game, table, before as Encounter, after as Encounter);
    const absent =
      kind === 'spell' ? game.content.spells.get((before ?? after)?.id ?? '') : WHEN_ABSENT[kind];
    return describe<Kind>(game, table, kind, before ?? absent, after ?? absent);
  });
}
