import { Refusal } from '../rules/refusal.js';
import { requireGm } from './lookup/characters.js';
import type { Play } from './play.js';
import type { Draft } from './records.js';

const DRAFTS_PER_GM = 5;

export function requireDraft(game: Play, id: string): Draft {
  requireGm(game, 'write homebrew');
  const draft = game.tables.draft.get(id);
  if (draft?.userId !== game.userId)
    throw new Refusal('That draft has been saved or discarded.', '/homebrew create');
  return draft;
}

/** A GM's oldest drafts make way for new ones. */
export function startDraft(game: Play, spellId: string | null, cells: Draft['cells']): Draft {
  requireGm(game, 'write homebrew');
  const own = game.tables.draft
    .peekAll()
    .filter(({ userId }) => userId === game.userId)
    .sort((a, b) => b.startedAt - a.startedAt);
  for (const { id } of own.slice(DRAFTS_PER_GM - 1)) game.tables.draft.delete(id);
  return game.tables.draft.put({
    id: game.newId(),
    userId: game.userId ?? '',
    startedAt: game.now,
    spellId,
    cells,
  });
}
