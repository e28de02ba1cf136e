import { Refusal } from '../../rules/refusal.js';
import { everySpell } from '../../rules/spells/catalog.js';
import { deleteSpell, hideable, rewriteSpell, saveSpells, setHidden } from '../../rules/spells/homebrew.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { counted } from '../../rules/text.js';
import { readDraft, requireDraft } from '../drafts.js';
import { requireGm } from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import type { ActionContext } from '../context.js';

export const homebrewActions = {
  importSpells(game: ActionContext, { spells, notes }: { spells: SpellDesign[]; notes: string[] }): string {
    requireGm(game, 'import spells');
    saveSpells(game, spells);
    const unchanged = spells.length - game.records.spell.changes().length;
    const lines = [
      ...(unchanged
        ? [`${counted(unchanged, 'spell')} in the file matched what is here, so nothing changed there.`]
        : []),
      ...notes,
    ];
    if (lines.length) game.emit({ type: 'remarks', lines });
    return `${counted(spells.length, 'spell')} imported`;
  },

  /** `replacing` is the spell that the preview warned about, so it needs no second warning. */
  saveDraft(game: ActionContext, { draftId, replacing }: { draftId: string; replacing?: string }): string {
    const draft = requireDraft(game, draftId);
    const read = readDraft(game, draft);
    if ('problems' in read)
      throw new Refusal(
        read.problems.map(({ column, message }) => `${column}: ${message}`).join('\n'),
        '/homebrew edit',
      );
    const { namesake } = read;
    if (namesake && namesake.id !== replacing) {
      game.confirm({
        key: `replace:${namesake.id}`,
        title: `Replace ${namesake.name}?`,
        lines: ['A spell of that name exists. Everyone who has it gets the new version.'],
        accept: 'Replace',
      });
    }
    rewriteSpell(game, (read.edited ?? namesake)?.id ?? game.newId(), read.spell);
    game.records.draft.delete(draft.id);
    return `Homebrew saved: ${read.spell.name}`;
  },

  deleteSpell(game: ActionContext, args: { spell: string }): string {
    requireGm(game, 'delete spells');
    const spell = lookUp(args.spell, {
      what: 'homebrew spell',
      command: '/homebrew export',
      among: game.records.spell.peekAll(),
      orElse: everySpell(game),
    });
    deleteSpell(game, spell);
    return `Homebrew deleted: ${spell.name}`;
  },

  hideSpell(game: ActionContext, args: { spell: string; hidden: boolean }): string {
    requireGm(game, 'hide spells');
    const spell = lookUp(args.spell, {
      what: args.hidden ? 'starter spell' : 'hidden spell',
      command: '/spell list',
      among: hideable(game, args.hidden),
      orElse: everySpell(game),
    });
    setHidden(game, spell, args.hidden);
    return `${spell.name} is ${args.hidden ? 'hidden' : 'listed again'}`;
  },
};
