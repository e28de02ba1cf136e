import { endCast } from '../../rules/open-casts/ending.js';
import { Refusal } from '../../rules/refusal.js';
import { draftCharacter, removeCharacter } from '../../rules/roster.js';
import { counted } from '../../rules/text.js';
import { parseJson } from '../../store/json.js';
import type { ActionContext } from '../state/context.js';
import { clashesIn, requireRoom } from '../state/clashes.js';
import { collectionOf, KINDS, type Kind, type SetAside } from '../state/records.js';
import type { Change } from '../state/snapshot.js';
import { parseRow, type StoredRow } from '../state/stored-row.js';
import { title, type Title } from '../../rules/model/title.js';

/** A text field from near the start of a record, which outlives a cut. */
function salvage({ data }: Pick<StoredRow, 'data'>, field: string): string | null {
  const value = parseJson(new RegExp(`"${field}":(null|"(?:[^"\\\\]|\\\\.){1,100}")`).exec(data)?.[1] ?? '');
  return typeof value === 'string' ? value : null;
}

/** What must change so that the other records do not wait for the one that has gone. */
const REPAIRS: { [K in Kind]?: (game: ActionContext, lost: SetAside) => void } = {
  character(game, { recordId: id, name }) {
    const { encounter, player } = game.records;
    const ownerId = player.peekAll().find(({ activeId }) => activeId === id)?.id ?? null;
    const fight = encounter.peekAll().find(({ combatants }) => combatants.some((each) => each.id === id));
    const standIn = draftCharacter(game, game.content.monster, { name: 'Someone', ownerId });
    // It may have been a hidden NPC, and the stories of its casts will name it.
    if (ownerId && name) standIn.name = name;
    removeCharacter(game, game.records.character.put({ ...standIn, id, encounterId: fight?.id ?? null }));
  },
  encounter(game, { recordId }) {
    const isInIt = ({ encounterId }: { encounterId: string | null }): boolean => encounterId === recordId;
    for (const cast of game.records.cast.filter(isInIt))
      endCast(game, cast, 'fizzled', { why: 'fight-over' });
    for (const character of game.records.character.filter(isInIt))
      Object.assign(character, { encounterId: null, cooldowns: [] });
  },
  // S7: nobody can tell whether fog was on, so it is.
  scene({ records }, lost) {
    const map = records.map.peek(salvage(lost, 'mapId') ?? '');
    records.scene.put({ id: lost.recordId, mapId: map?.id ?? null, fog: true });
  },
};

/** Keeps the text of each unreadable record where play never meets it. The removals are of the originals. */
export function setAside(game: ActionContext): { kept: SetAside[]; removals: Change[] } {
  const { snapshot, records } = game;
  // Reading everything finds the rest of the damage, which the repairs would otherwise run into.
  for (const kind of KINDS) collectionOf(records, kind).peekAll();
  const { unreadable } = snapshot;
  const kept = unreadable.map((stored) =>
    records.setAside.put({
      id: game.newId(),
      kind: stored.kind,
      recordId: stored.id,
      name: salvage(stored, 'name'),
      ownerId: stored.kind === 'character' ? salvage(stored, 'ownerId') : null,
      told: [],
      data: stored.data,
    }),
  );
  for (const lost of kept) {
    REPAIRS[lost.kind as Kind]?.(game, lost);
    records.post.delete(lost.recordId);
  }
  return {
    kept,
    removals: unreadable.map(({ kind, id }) => ({ kind, id, before: undefined, after: undefined })),
  };
}

/** What has been set aside and the caller has yet to hear of. A player hears only of their own characters. */
export const untold = (game: ActionContext): SetAside[] =>
  game.records.setAside
    .peekAll()
    .filter(
      ({ told, ownerId }) => (game.isGm || ownerId === game.userId) && !told.includes(game.userId ?? ''),
    );

/** Any other kind speaks of a moment in play that has passed. */
const RECOVERABLE: readonly string[] = ['character', 'spell', 'settings', 'map', 'mapState'] satisfies Kind[];

function recover(game: ActionContext, { kind, recordId: id, data }: SetAside): boolean {
  const row = RECOVERABLE.includes(kind) ? parseRow({ kind: kind as Kind, id, data }) : undefined;
  if (!row) return false;
  const collection = collectionOf(game.records, kind as Kind);
  if (collection.peek(id)) return false;
  const restored = [{ kind: kind as Kind, id }];
  const clashes = clashesIn(game, restored).length;
  collection.put('pools' in row ? { ...row, encounterId: null } : row);
  if (clashesIn(game, restored).length <= clashes) return true;
  collection.delete(id);
  return false;
}

/** Brings back what can now be read, as after a host has mended its text. Spells come first, since characters refer to them. */
export function recoverRecords(game: ActionContext, { discard }: { discard?: boolean }): Title {
  const all = game.records.setAside
    .peekAll()
    .sort((a, b) => Number(b.kind === 'spell') - Number(a.kind === 'spell'));
  if (!all.length) throw new Refusal('Nothing has been set aside in this campaign.', '/campaign show');
  const recovered = all.filter((lost) => recover(game, lost));
  requireRoom(game);
  const left = counted(all.length - recovered.length, 'record');
  if (!recovered.length && !discard) {
    throw new Refusal(
      `${left} cannot come back: the text is still damaged, or something else has taken the name or place.`,
      '/campaign recover discard:true',
    );
  }
  if (discard && recovered.length < all.length)
    game.confirm({
      key: `discard:${left}`,
      title: `Delete ${left} for good?`,
      lines: [],
      accept: 'Delete for good',
    });
  for (const { id } of discard ? all : recovered) game.records.setAside.delete(id);
  return title`${counted(recovered.length, 'record')} recovered, ${left} ${discard ? 'deleted' : 'still set aside'}`;
}
