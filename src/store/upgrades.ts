// How stored data of an older version becomes today's. A release that stores anything new, even one more
// field, adds a step: the raised version is what stops an older build from dropping that field.
import { z } from 'zod';
import { parseJson } from './json.js';
import type { StoredRecord } from './store.js';

type Fields = Record<string, unknown>;

interface KindUpgrade {
  /** Gets a whole record or, from a ledger entry, only the fields that the entry changed and no `settings`. */
  fields?: (fields: Fields, isWhole: boolean, settings?: Fields) => Fields;
  /** For a kind with one record: what its absence meant, before the step. */
  absent?: { id: string } & Fields;
}

const statsSchema = z.record(z.string(), z.number());

/** Lore began to grow with the level in version 3. A caster who still has the 3 of every template gets what they missed. */
function withGrownLore(fields: Fields, _isWhole: boolean, settings?: Fields): Fields {
  const stats = statsSchema.safeParse(fields.stats).data;
  const levelsAbove6 = (stats?.level ?? 0) - 6;
  // A patch to the numbers alone does not say who is a caster, but only a caster's template has picks.
  const isCaster = Boolean(fields.caster ?? stats?.['spells-known']);
  const grows = isCaster && stats?.lore === 3 && levelsAbove6 > 0 && settings?.growth !== false;
  return grows ? { ...fields, stats: { ...stats, lore: 3 + levelsAbove6 } } : fields;
}

/** A hidden NPC with a number gets its final one when the players meet it. */
const asCopy = (fields: Fields): Fields =>
  fields.hidden === true && typeof fields.name === 'string' && / \d+$/.test(fields.name)
    ? { ...fields, isCopy: true }
    : fields;

/** By kind. The first step leads from version 1 to version 2. */
const STEPS: Partial<Record<string, KindUpgrade>>[] = [
  {
    // Effects ran on the wall clock, and go on doing so until a GM says otherwise.
    settings: {
      fields: (fields, isWhole) => (isWhole ? { ...fields, clock: 'real' } : fields),
      absent: {
        id: 'settings',
        preset: 'blended',
        switches: [
          'mana',
          'counterspell',
          'requirements',
          'memory',
          'speeds',
          'cooldowns',
          'stars',
          'resistance',
        ],
        'gm-role': null,
        'counter-window': 20,
        'check-dice': '1d20',
        'cooldown-slots': 3,
        'long-rest-heals': true,
        sacrifice: true,
        'gm-approval': false,
        'powers-by-occupation': false,
        'gm-only-sheets': false,
        hiddenSpells: [],
      },
    },
  },
  // New fields with defaults. Titles in the history are upgraded by service/ledger/old-entries.ts.
  { character: { fields: (fields, ...rest) => withGrownLore(asCopy(fields), ...rest) } },
];

export const DATA_VERSION = STEPS.length + 1;

const fieldsSchema = z.record(z.string(), z.unknown());

/** A record that cannot be read is left as it is. */
export function upgradeRecords(records: StoredRecord[], version: number): StoredRecord[] {
  return STEPS.slice(version - 1).reduce((older, step) => {
    const absent = Object.entries(step).flatMap(([kind, upgrade]) =>
      upgrade?.absent && !older.some((record) => record.kind === kind)
        ? [{ kind, id: upgrade.absent.id, stamp: 0, dueAt: null, data: JSON.stringify(upgrade.absent) }]
        : [],
    );
    const settings = fieldsSchema.safeParse(
      parseJson(older.find(({ kind }) => kind === 'settings')?.data ?? '{}'),
    ).data;
    return [...older, ...absent].map((record) => {
      const upgrade = step[record.kind]?.fields;
      const fields = upgrade && fieldsSchema.safeParse(parseJson(record.data)).data;
      return fields ? { ...record, data: JSON.stringify(upgrade(fields, true, settings)) } : record;
    });
  }, records);
}

interface Patch {
  kind: string;
  before: Fields | null;
  after: Fields | null;
  stampBefore: number | null;
  stampAfter: number | null;
}

/** The ledger is never rewritten: an entry's patches are upgraded as it is read. */
export function upgradePatch<P extends Patch>(patch: P, version: number): P {
  return STEPS.slice(version - 1).reduce((older, step) => {
    const { fields = (same: Fields) => same, absent = null } = step[older.kind] ?? {};
    const isWhole = !older.before || !older.after;
    const [before, after] = [older.before ?? absent, older.after ?? absent];
    return {
      ...older,
      before: before && fields(before, isWhole),
      after: after && fields(after, isWhole),
      stampBefore: older.stampBefore ?? (before && 0),
      stampAfter: older.stampAfter ?? (after && 0),
    };
  }, patch);
}
