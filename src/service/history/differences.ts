import { isDeepStrictEqual } from 'node:util';
import { settingValue } from '../../rules/change-settings.js';
import { squareName } from '../../rules/model/grid.js';
import { DEFAULT_SETTINGS, SETTING_NAMES } from '../../rules/model/settings.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import { FIELD_NAMES, readField } from '../../rules/sheet/fields.js';
import { findSpell } from '../../rules/spells/catalog.js';
import type { Difference } from '../../rules/model/events.js';
import { titleCase } from '../../rules/text.js';
import type { ActionContext } from '../context.js';
import type { AllRecords, Kind } from '../records.js';
import type { Change } from '../snapshot.js';
import type { Encounter } from '../../rules/model/encounter.js';

// Puts a change of records into words, for the question that an undo asks.

const DERIVED_FIELDS = ['primary-score', 'secondary-score', 'max-mp'];

const shift = (name: string, before: string | number, after: string | number): string[] =>
  before === after ? [] : [`${name} ${before} → ${after}`];

function turnover(before: string[], after: string[]): string[] {
  const unmatched = [...after];
  const lost = before.filter(
    (entry) => !unmatched.includes(entry) || !unmatched.splice(unmatched.indexOf(entry), 1).length,
  );
  return [...lost.map((entry) => `loses ${entry}`), ...unmatched.map((entry) => `gets ${entry}`)];
}

function belongings(game: ActionContext, character: Character): string[] {
  const spellName = (id: string): string => findSpell(game, id)?.name ?? 'a spell';
  return [
    ...character.spells.map(
      ({ spellId, memorized }) => `${spellName(spellId)} (${memorized ? 'memorized' : 'known'})`,
    ),
    ...character.items.flatMap(({ name, carried, kind, spellIds, mp, maxMp }) => [
      `${name} (${carried === 'worn' ? carried : `in ${carried}`}${maxMp && game.on('mana') ? `, ${mp} MP` : ''})`,
      ...(kind === 'spellbook' ? spellIds.map((id) => `${spellName(id)} in ${name}`) : []),
    ]),
    ...character.effects.map(({ name }) => `the effect ${name}`),
    ...character.cooldowns.map(({ name, rounds }) => `a cooldown of ${rounds} on ${name}`),
    ...(character.encounterId ? ['a place in the encounter'] : []),
    ...(character.offers.length ? ['level-up spells to choose from'] : []),
  ];
}

function characterChanges(game: ActionContext, before: Character, after: Character): string[] {
  return [
    ...FIELD_NAMES.filter(
      (field) => !DERIVED_FIELDS.includes(field) && (field !== 'mp' || game.on('mana')),
    ).flatMap((field) => shift(titleCase(field), readField(before, field), readField(after, field))),
    ...shift('Day', before.day, after.day),
    ...shift('Daily actions used', before.dailyActionsUsed, after.dailyActionsUsed),
    ...turnover(belongings(game, before), belongings(game, after)),
  ];
}

function encounterChanges(game: ActionContext, before: Encounter, after: Encounter): string[] {
  const nameOf = (id: string | null): string =>
    (id === null ? undefined : game.records.character.peek(id)?.name) ?? 'nobody';
  const place = ({ combatants }: Encounter, id: string): string => {
    const square = combatants.find((combatant) => combatant.id === id)?.square;
    return square ? squareName(square) : 'off the map';
  };
  return [
    ...shift('round', before.round, after.round),
    ...shift('turn', nameOf(before.turnId), nameOf(after.turnId)),
    ...after.combatants.flatMap(({ id }) => shift(nameOf(id), place(before, id), place(after, id))),
  ];
}

interface Wording<Row> {
  subject: (row: Row, game: ActionContext) => string;
  changes?: (game: ActionContext, before: Row, after: Row) => string[];
  hidden?: (row: Row) => boolean;
}

const WORDINGS: { [K in Kind]?: Wording<AllRecords[K]> } = {
  character: { subject: ({ name }) => name, changes: characterChanges, hidden: isNpc },
  encounter: { subject: () => 'The encounter', changes: encounterChanges },
  spell: { subject: ({ name }) => `The spell ${name}` },
  cast: { subject: ({ caster, spell }) => `${caster.name}’s open ${spell.name}` },
  choice: { subject: ({ cast }) => `The open choice about ${cast.spell.name}` },
  drop: { subject: ({ item }) => `The unclaimed ${item.name}` },
  leyline: {
    subject: () => 'The leyline',
    changes: (_game, before, after) => shift('pool', before.mp, after.mp),
  },
  settings: {
    subject: () => 'Settings',
    changes: (_game, before, after) => [
      ...shift('preset', before.preset, after.preset),
      ...SETTING_NAMES.flatMap((name) => shift(name, settingValue(before, name), settingValue(after, name))),
      ...shift('hidden spells', before.hiddenSpells.length, after.hiddenSpells.length),
    ],
  },
  party: {
    subject: () => 'The party',
    changes(game, before, after) {
      const names = (ids: string[]): string[] => game.records.character.getMany(ids).map(({ name }) => name);
      const moved = turnover(
        names([...before.added, ...after.removed]),
        names([...after.added, ...before.removed]),
      );
      return [...new Set(moved)];
    },
  },
  player: {
    subject: () => 'Active character',
    changes: (game, _before, after) => [
      `becomes ${game.records.character.peek(after.activeId)?.name ?? 'none'}`,
    ],
  },
};

/** What a record that is not stored amounts to. */
const WHEN_ABSENT: Partial<AllRecords> = {
  settings: DEFAULT_SETTINGS,
  party: { id: '', added: [], removed: [] },
};

function describe<K extends Kind>(
  game: ActionContext,
  kind: K,
  before: AllRecords[K] | undefined,
  after: AllRecords[K] | undefined,
): Difference[] {
  const wording = WORDINGS[kind];
  const row = after ?? before;
  if (!wording || !row || isDeepStrictEqual(before, after)) return [];
  const subject = wording.subject(row, game);
  if (!before || !after)
    return kind === 'player' ? [] : [{ subject, change: after ? 'comes back' : 'is removed', gmOnly: false }];
  const change = wording.changes?.(game, before, after).join('; ') ?? '';
  return [{ subject, change: change || 'goes back to how it was', gmOnly: wording.hidden?.(row) ?? false }];
}

export function differencesOf(game: ActionContext, changes: Change[]): Difference[] {
  return changes.flatMap(({ kind, before, after }) => {
    const absent = WHEN_ABSENT[kind];
    return describe<Kind>(game, kind, before ?? absent, after ?? absent);
  });
}
