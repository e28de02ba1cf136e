import type { Button, Card } from '../../src/discord/card.js';
import type { Context, Controls, Reply } from '../../src/discord/command.js';
import { controlId } from '../../src/discord/controls/index.js';
import { bold, md } from '../../src/discord/markdown.js';
import { spellCard } from '../../src/discord/views/spell.js';
import { trialLines } from '../../src/discord/views/spell-trial.js';
import { COLOURS } from '../../src/discord/views/style.js';
import { missingNames, missingText } from '../../src/rules/spells/creatures.js';
import { Refusal } from '../../src/rules/refusal.js';
import { titleCase } from '../../src/rules/text.js';
import { readDraft, requireDraft, startDraft } from '../../src/service/forms/spell-drafts.js';
import type { Draft } from '../../src/service/state/records.js';
import { trySpell } from '../../src/service/lookup/spell-trial.js';
import type { Part } from './fields.js';
import { formFor, FORMS, NEW_DRAFT } from './forms.js';
import { PARTS } from './parts.js';
import { type SeenGame, seenBy } from '../../src/service/viewer/index.js';

// A draft's private preview, and all that its buttons and menu do.

export function previewCard(game: SeenGame, draft: Draft, { tried = false } = {}): Card {
  const { id } = draft;
  const read = readDraft(game, draft);
  const edits = FORMS.map(({ label }, index) => ({
    id: controlId('draft-open', { draftId: id, form: index }),
    label,
  }));
  const discard = { id: controlId('draft-drop', { draftId: id }), label: 'Discard' };
  const menu = {
    id: controlId('draft-part', { draftId: id }),
    placeholder: 'Add an effect, or change how it reaches and lasts',
    options: [...PARTS].map(([value, { label, description }]) => ({ value, label, description })),
  };
  if ('problems' in read) {
    const lines = read.problems.map(({ column, message }) => md`${bold(titleCase(column))}: ${message}`);
    return {
      title: 'This spell needs another look',
      colour: COLOURS.refusal,
      lines,
      footer: 'Nothing that you typed is lost.',
      menus: [menu],
      buttons: [...edits, discard],
      private: true,
    };
  }
  // The warning is here, since a question would take the preview's place, and Cancel would strand the draft.
  const { namesake } = read;
  const save = (label: string, secret: boolean): Button => ({
    id: controlId('draft-save', { draftId: id, replacing: namesake?.id, secret }),
    label,
    style: secret !== read.spell.secret ? undefined : namesake ? 'danger' : 'primary',
  });
  const verb = namesake ? 'Replace' : 'Save';
  // An edit of a secret spell keeps it so, unless the GM says otherwise.
  const saves = read.spell.secret
    ? [save(`${verb} as secret`, true), save('List it for players', false)]
    : [save(verb, false), save(`${verb} as secret`, true)];
  const card = spellCard(game, read.spell);
  const warning =
    namesake &&
    md`⚠️ There is already a spell called ${bold(namesake.name)}. Everyone who has it gets this one instead, unless you change the name in Basics.`;
  const [missing] = missingNames(game, [read.spell]);
  return {
    ...card,
    lines: [
      ...card.lines,
      ...(warning ? ['', warning] : []),
      ...(missing
        ? ['', md`⚠️ ${missingText(missing)} Add it to the bestiary before anyone casts this.`]
        : []),
      ...(tried ? trialLines(game, trySpell(game, read.spell)) : []),
    ],
    footer: 'A preview. Nothing changes until you save.',
    menus: [menu],
    buttons: [
      ...saves,
      ...edits,
      { id: controlId('draft-try', { draftId: id }), label: 'Try on a dummy' },
      discard,
    ],
    private: true,
  };
}

function requirePart(key: string): Part {
  const part = PARTS.get(key);
  if (!part) throw new Refusal('A spell has no such part.', '/homebrew create');
  return part;
}

async function fill({ service, caller, entered }: Context, draftId: string, part?: Part): Promise<Reply> {
  const card = await service.updateConversation(caller, (game) => {
    const draft = draftId === NEW_DRAFT ? startDraft(game, null, {}) : requireDraft(game, draftId);
    Object.assign(draft.cells, part?.apply(entered, draft.cells) ?? entered);
    return previewCard(seenBy(game, game), draft);
  });
  return { kind: 'replace', card };
}

export const formControls = {
  async 'draft-open'({ service, caller }, { draftId, form }) {
    const { cells } = requireDraft(await service.readCached(caller), draftId);
    return { kind: 'form', form: formFor(draftId, form, cells) };
  },
  'draft-fill': (context, { draftId }) => fill(context, draftId),
  async 'draft-part'({ service, caller, picked: [key = ''] }, { draftId }) {
    const { cells } = requireDraft(await service.readCached(caller), draftId);
    const { label, fields } = requirePart(key);
    return {
      kind: 'form',
      form: { id: controlId('draft-build', { draftId, part: key }), title: label, inputs: fields(cells) },
    };
  },
  'draft-build': (context, { draftId, part }) => fill(context, draftId, requirePart(part)),
  'draft-try': async (context, { draftId }) => ({
    kind: 'replace',
    card: await context.read((game) => previewCard(game, requireDraft(game, draftId), { tried: true })),
  }),
  'draft-save': (context, args) => context.act('saveDraft', args),
  async 'draft-drop'({ service, caller }, { draftId }) {
    await service.updateConversation(caller, (game) => {
      game.records.draft.delete(requireDraft(game, draftId).id);
    });
    return { kind: 'replace', card: { colour: COLOURS.quiet, lines: ['The draft is discarded.'] } };
  },
} satisfies Controls;
