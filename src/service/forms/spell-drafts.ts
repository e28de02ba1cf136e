import { Refusal } from '../../rules/refusal.js';
import { findSpell } from '../../rules/spells/catalog.js';
import { spellNamed } from '../../rules/spells/homebrew.js';
import type { Spell, SpellDesign } from '../../rules/model/spell.js';
import { requireGm } from '../lookup/characters.js';
import type { ActionContext } from '../state/context.js';
import type { Draft } from '../state/records.js';
import type { CellProblem } from '../imports/format.js';
import { spellFromForm, type Column } from '../spell-files/index.js';

const DRAFTS_PER_USER = 5;

export function requireDraft(game: ActionContext, id: string): Draft {
  requireGm(game, 'write homebrew');
  const draft = game.records.draft.get(id);
  if (draft?.userId !== game.userId)
    throw new Refusal('That draft has been saved or discarded.', '/homebrew create');
  return draft;
}

type DraftReading =
  | { problems: CellProblem<Column>[] }
  /** Saving rewrites `edited`, or else replaces `namesake`, or else adds a spell. */
  | { spell: SpellDesign; edited?: Spell; namesake?: Spell };

export function readDraft(game: ActionContext, { spellId, cells }: Draft): DraftReading {
  const read = spellFromForm(cells);
  if ('problems' in read) return read;
  const namesake = spellNamed(game, read.spell.name);
  const edited = spellId === null ? undefined : findSpell(game, spellId);
  if (!edited) return { ...read, namesake };
  return namesake && namesake.id !== edited.id
    ? { problems: [{ column: 'name', message: `there is already a spell called ${namesake.name}` }] }
    : { ...read, edited };
}

export function startDraft(game: ActionContext, spellId: string | null, cells: Draft['cells']): Draft {
  requireGm(game, 'write homebrew');
  return keepDraft(game, spellId, cells);
}

/** Keeps what someone typed in a form. Their oldest drafts make way for new ones. */
export function keepDraft(game: ActionContext, spellId: string | null, cells: Draft['cells']): Draft {
  const own = game.records.draft
    .peekAll()
    .filter(({ userId }) => userId === game.userId)
    .sort((a, b) => b.startedAt - a.startedAt);
  for (const { id } of own.slice(DRAFTS_PER_USER - 1)) game.records.draft.delete(id);
  return game.records.draft.put({
    id: game.newId(),
    userId: game.userId ?? '',
    startedAt: game.now,
    spellId,
    cells,
  });
}
