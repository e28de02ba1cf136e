import type { Context, Controls, Reply } from '../src/discord/command.js';
import { controlId } from '../src/discord/controls/index.js';
import {
  newCharacterForm,
  occupationsCard,
  spellsIn,
  type Figures,
} from '../src/discord/views/new-character.js';
import { unsavedFormCard } from '../src/discord/views/sheet-forms.js';
import { Refusal } from '../src/rules/refusal.js';
import { requireMayChooseFigures } from '../src/service/actions/characters.js';
import { keepDraft } from '../src/service/forms/spell-drafts.js';
import { findTemplate } from '../src/service/lookup/things.js';

/** Asks for the occupation unless it is given, and then opens the form. A form must be the first answer, so this reads only what is cached. */
export async function guideCreation(
  { service, caller }: Context,
  { template, draftId = '', ...figures }: Figures & { template?: string; draftId?: string },
): Promise<Reply> {
  const game = await service.readCached(caller);
  requireMayChooseFigures(game, figures);
  if (template === undefined) return occupationsCard(game, figures);
  const draft = game.records.draft.peek(draftId);
  const retyped = draft?.userId === caller.userId ? draft.cells : undefined;
  return { kind: 'form', form: newCharacterForm(game, findTemplate(game, template), figures, retyped) };
}

export const newCharacterControls = {
  'new-open': guideCreation,
  async 'new-fill'(context, origin) {
    const { entered } = context;
    try {
      return await context.act('createCharacter', {
        ...origin,
        name: entered.name ?? '',
        spells: spellsIn(entered),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const draft = await context.service.updateConversation(context.caller, (game) =>
        keepDraft(game, null, entered),
      );
      return unsavedFormCard(controlId('new-open', { ...origin, draftId: draft.id }), error.message);
    }
  },
} satisfies Controls;
