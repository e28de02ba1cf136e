import { LIMITS, requireWithin } from '../../rules/limits.js';
import { everySpell, findSpell, spellIdsOf } from '../../rules/spells/catalog.js';
import type { ActionContext } from './context.js';
import type { Kind } from './records.js';
import { allFights } from '../../rules/scene/encounter.js';

// Restoring some records can leave them at odds with others, which the undone action never wrote.

interface Ref {
  kind: Kind;
  id: string;
}
/** Two records that cannot both stay as they are. */
export type Clash = [Ref, Ref];

function twins<Row extends { id: string }>(kind: Kind, rows: Row[], keyFor: (row: Row) => string): Clash[] {
  const seen = new Map<string, string>();
  return rows.flatMap((row): Clash[] => {
    const id = seen.get(keyFor(row));
    seen.set(keyFor(row), row.id);
    return id === undefined ? [] : [clash(kind, id, kind, row.id)];
  });
}

const clash = (kind: Kind, id: string, otherKind: Kind, otherId: string): Clash => [
  { kind, id },
  { kind: otherKind, id: otherId },
];

/** The clashes that restoring these records could bear on. Going through every spell of every sheet would hold up play. */
export function clashesIn(game: ActionContext, restored: readonly Ref[]): Clash[] {
  const { character, cast, drop, encounter, player } = game.records;
  const idsOf = (kind: Kind): Set<string> =>
    new Set(restored.filter((ref) => ref.kind === kind).map(({ id }) => id));
  const [characterIds, spellIds] = [idsOf('character'), idsOf('spell')];
  const gone = new Set([...spellIds].filter((id) => !findSpell(game, id)));
  const lostSpells = (kind: Kind, id: string, held: string[]): Clash[] =>
    held.filter((each) => !findSpell(game, each)).map((each) => clash(kind, id, 'spell', each));
  const holders = character
    .peekAll()
    .filter(
      (holder) => characterIds.has(holder.id) || (gone.size && spellIdsOf(holder).some((id) => gone.has(id))),
    );
  return [
    // Look-alikes do not clash, or one stored by an earlier release could never be brought back.
    ...twins(
      'character',
      character.peekAll(),
      ({ name, hidden }) => `${String(hidden)} ${name.toLowerCase()}`,
    ),
    ...(spellIds.size ? twins('spell', everySpell(game), ({ name }) => name.toLowerCase()) : []),
    ...twins('encounter', encounter.peekAll(), ({ channelId }) => channelId),
    ...holders.flatMap((holder) => lostSpells('character', holder.id, spellIdsOf(holder))),
    ...drop.peekAll().flatMap(({ id, item }) => lostSpells('drop', id, item.spellIds)),
    ...player
      .peekAll()
      .filter(({ activeId }) => !character.peek(activeId))
      .map(({ id, activeId }) => clash('player', id, 'character', activeId)),
    // A slow spell lands on its caster's turn, which would never come.
    ...cast
      .peekAll()
      .filter(
        ({ caster, deadline, encounterId }) =>
          deadline === null && character.peek(caster.id)?.encounterId !== encounterId,
      )
      .map(({ id, caster }) => clash('cast', id, 'character', caster.id)),
  ];
}

/** What comes back counts against the limits like anything new. */
export function requireRoom(game: ActionContext): void {
  const { character, spell, drop, leyline } = game.records;
  const characters = character.peekAll();
  requireWithin(
    characters.length,
    LIMITS.charactersPerCampaign,
    'characters in a campaign',
    '/character delete',
  );
  for (const { after } of character.changes()) {
    const owned = after?.ownerId ? characters.filter(({ ownerId }) => ownerId === after.ownerId) : [];
    requireWithin(owned.length, LIMITS.charactersPerPlayer, 'characters for one player', '/character delete');
  }
  const listed = spell.changes().length ? spell.peekAll().filter(({ retired }) => !retired) : [];
  requireWithin(listed.length, LIMITS.homebrewSpells, 'homebrew spells in a campaign', '/homebrew delete');
  for (const [table, limit, what, command] of [
    [drop, LIMITS.openDropsPerCampaign, 'unclaimed drops', '/drop clear'],
    [leyline, LIMITS.leylinesPerCampaign, 'leylines', '/gm leyline'],
  ] as const)
    requireWithin(table.peekAll().length, limit, `${what} in a campaign`, command);
  requireWithin(
    allFights(game).length,
    LIMITS.encountersPerCampaign,
    'encounters in a campaign',
    '/encounter end',
  );
}
