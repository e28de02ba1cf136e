import { command, required, text, type Family, type Typing } from '../../src/discord/command.js';
import { everySpell, isSecret } from '../../src/rules/spells/catalog.js';
import { hideable } from '../../src/rules/spells/homebrew.js';
import type { Spell } from '../../src/rules/model/spell.js';
import { startDraft } from '../../src/service/forms/spell-drafts.js';
import { requireGm } from '../../src/service/lookup/characters.js';
import { findListedSpell } from '../../src/service/lookup/things.js';
import { suggestSpells } from '../options.js';
import { listDescribed } from './described.js';
import { exportSpells, importSpells } from './files.js';
import { cellsForForms, formFor, NEW_DRAFT } from './forms.js';
import { previewCard } from './preview.js';
import { seenBy } from '../../src/service/viewer/index.js';

const among = (spellsFor: (typing: Typing) => Spell[]): { spell: ReturnType<typeof required<string>> } => ({
  spell: required(text('Which spell', { suggest: suggestSpells(spellsFor) })),
});

export const homebrew = {
  name: 'homebrew',
  description: 'Write this campaign’s own spells (GM)',
  subcommands: [
    command({
      name: 'create',
      description: 'Write a new spell, with a preview',
      async run({ service, caller }) {
        requireGm(await service.readCached(caller), 'write homebrew');
        return { kind: 'form', form: formFor(NEW_DRAFT, 0, {}) };
      },
    }),
    command({
      name: 'edit',
      description: 'Change a spell. Editing a starter spell overrides it in this campaign',
      options: among(({ game }) => everySpell(game).reverse()),
      run: ({ service, caller }, options) =>
        service.updateConversation(caller, (game) => {
          requireGm(game, 'write homebrew');
          const spell = findListedSpell(game, options.spell);
          return previewCard(
            seenBy(game, game),
            startDraft(game, spell.id, cellsForForms({ ...spell, secret: isSecret(game, spell) })),
          );
        }),
    }),
    command({
      name: 'delete',
      description: 'Delete a homebrew spell, or bring back the starter that it overrides',
      options: among(({ game }) => game.records.spell.peekAll()),
      run: (context, options) => context.act('deleteSpell', options),
    }),
    command({
      name: 'hide',
      description: 'Keep a spell from the players, until it is dropped, granted or cast openly',
      options: among(({ game }) => hideable(game, true)),
      run: (context, options) => context.act('hideSpell', { ...options, hidden: true }),
    }),
    command({
      name: 'unhide',
      description: 'List a hidden spell again',
      options: among(({ game }) => hideable(game, false)),
      run: (context, options) => context.act('hideSpell', { ...options, hidden: false }),
    }),
    importSpells,
    exportSpells,
    listDescribed,
  ],
} satisfies Family;
