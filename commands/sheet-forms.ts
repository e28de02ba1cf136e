import { choice, command, type Context, type Controls, type Reply } from '../src/discord/command.js';
import { controlId } from '../src/discord/controls/index.js';
import { creatureCard } from '../src/discord/views/bestiary.js';
import {
  NEW_CREATURE,
  partsOf,
  sheetForm,
  unsavedFormCard,
  type SheetKind,
  type SheetPart,
} from '../src/discord/views/sheet-forms.js';
import { Refusal } from '../src/rules/refusal.js';
import { titleCase } from '../src/rules/text.js';
import { requireMayEditSheets } from '../src/service/actions/characters.js';
import { keepDraft } from '../src/service/forms/spell-drafts.js';
import type { Cells } from '../src/service/imports/format.js';
import { actingCharacter, requireGm } from '../src/service/lookup/characters.js';
import { findEntry } from '../src/service/lookup/creatures.js';
import { characterFormCells } from '../src/service/forms/character.js';
import { creatureFormCells } from '../src/service/forms/creature.js';
import { as } from './options.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { requireKeeper } from '../src/rules/loans.js';

// Editing a character or a creature in forms.

/** Refuses whoever may not edit that sheet. */
function cellsOf(game: SeenGame, { kind, id }: SheetPart): Cells {
  if (kind === 'character') {
    requireMayEditSheets(game);
    return characterFormCells(game, requireKeeper(game, actingCharacter(game, id), 'edit their sheet'));
  }
  requireGm(game, 'change the bestiary');
  return creatureFormCells(game, id === NEW_CREATURE ? undefined : findEntry(game, id));
}

/** A form must be the first answer, so this reads only what is cached. */
export async function openSheetForm(
  { service, caller }: Context,
  find: (game: SeenGame) => SheetPart,
  draftId = '',
): Promise<Reply> {
  const game = await service.readCached(caller);
  const sheet = find(game);
  const draft = game.records.draft.peek(draftId);
  const retyped = draft?.userId === caller.userId ? draft.cells : {};
  return { kind: 'form', form: sheetForm(sheet, cellsOf(game, sheet), retyped) };
}

async function save(context: Context, { kind, id }: SheetPart, seen: string | undefined): Promise<Reply> {
  const { entered } = context;
  if (kind === 'character') return context.act('editCharacter', { as: id, entered, seen });
  const outcome = await context.act('editCreature', {
    creature: id === NEW_CREATURE ? undefined : id,
    entered,
    seen,
  });
  if (outcome.kind !== 'done') return outcome;
  const name = outcome.game.events.find((event) => event.type === 'bestiary')?.names[0] ?? id;
  const card = {
    ...creatureCard(outcome.game, findEntry(outcome.game, name)),
    footer: 'Saved.',
  };
  return { kind: 'also', reply: { kind: 'replace', card }, quietly: outcome };
}

export const formPart = (kind: SheetKind): ReturnType<typeof choice<string>> =>
  choice('Which form; Basics by default', partsOf(kind), titleCase);

export const editCharacter = command({
  name: 'edit',
  description: 'Change a sheet and its notes in forms',
  options: { part: formPart('character'), as },
  run: (context, { part = 'basics', ...options }) =>
    openSheetForm(context, (game) => ({ kind: 'character', id: actingCharacter(game, options.as).id, part })),
});

function partIn({ kind, id, part }: SheetPart): SheetPart {
  return { kind, id, part: partsOf(kind).includes(part) ? part : 'basics' };
}

export const sheetFormControls = {
  'sheet-open': (context, args) => openSheetForm(context, () => partIn(args), args.draftId),
  async 'sheet-fill'(context, args) {
    const sheet = partIn(args);
    try {
      return await save(context, sheet, args.seen);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Only one who may edit the sheet gets to try again.
      await context.read((game) => cellsOf(game, sheet));
      const draft = await context.service.updateConversation(context.caller, (game) =>
        keepDraft(game, null, context.entered),
      );
      return unsavedFormCard(controlId('sheet-open', { ...sheet, draftId: draft.id }), error.message);
    }
  },
} satisfies Controls;
