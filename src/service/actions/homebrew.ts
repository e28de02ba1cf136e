import { z } from 'zod';
import { Refusal } from '../../rules/refusal.js';
import { everySpell } from '../../rules/spells/catalog.js';
import { deleteSpell, hideable, rewriteSpell, saveSpells, setHidden } from '../../rules/spells/homebrew.js';
import type { SpellDesign } from '../../rules/model/spell.js';
import { counted } from '../../rules/text.js';
import { readDraft, requireDraft } from '../forms/spell-drafts.js';
import { lookUp } from '../lookup/names.js';
import { id, text, flag } from './args.js';
import { defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';

export const homebrewActions = {
  importSpells: defineAction({
    // A worker has checked each spell, and the store checks it again, so a third pass would only stall others.
    args: z.object({ spells: z.array(z.custom<SpellDesign>()) }),
    who: gmOnly('import spells'),
    addsInBulk: true,
    run(game, { spells }) {
      saveSpells(game, spells);
      return title`${counted(spells.length, 'spell')} imported`;
    },
  }),

  /** `replacing` is the spell that the preview warned about, so it needs no second warning. */
  saveDraft: defineAction({
    args: z.object({ draftId: id, replacing: id.optional(), secret: flag }),
    who: gmOnly('write homebrew'),
    run(game, { draftId, replacing, secret }) {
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
      rewriteSpell(game, (read.edited ?? namesake)?.id ?? game.newId(), {
        ...read.spell,
        secret: secret ?? read.spell.secret,
      });
      game.records.draft.delete(draft.id);
      return title`Homebrew saved: ${read.spell.name}`;
    },
  }),

  deleteSpell: defineAction({
    args: z.object({ spell: text() }),
    who: gmOnly('delete spells'),
    run(game, args) {
      const spell = lookUp(game, args.spell, {
        what: 'homebrew spell',
        command: '/homebrew export',
        among: game.records.spell.peekAll(),
        orElse: everySpell(game),
      });
      deleteSpell(game, spell);
      return title`Homebrew deleted: ${spell.name}`;
    },
  }),

  hideSpell: defineAction({
    args: z.object({ spell: text(), hidden: z.boolean() }),
    who: gmOnly('hide spells'),
    run(game, args) {
      const spell = lookUp(game, args.spell, {
        what: args.hidden ? 'listed spell' : 'hidden spell',
        command: '/spell list',
        among: hideable(game, args.hidden),
        orElse: everySpell(game),
      });
      setHidden(game, spell, args.hidden);
      return title`${spell.name} is ${args.hidden ? 'hidden' : 'listed again'}`;
    },
  }),
};
