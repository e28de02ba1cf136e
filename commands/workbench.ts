import type { Card, Form } from '../src/discord/card.js';
import {
  command,
  required,
  text,
  type Context,
  type Controls,
  type Reply,
  type Suggest,
} from '../src/discord/command.js';
import { planForm } from '../src/discord/views/maps.js';
import {
  creaturesCard,
  mapsCard,
  npcCard,
  partyCard,
  sizesCard,
  workbenchCard,
} from '../src/discord/views/workbench/cards.js';
import { creatureForm, squareForm, startForm } from '../src/discord/views/workbench/forms.js';
import { LIMITS } from '../src/rules/limits.js';
import { nameForNewMap } from '../src/rules/map-edits/library.js';
import type { SavedEncounter } from '../src/rules/model/creature.js';
import { partyIds } from '../src/rules/scene/party.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { findSavedEncounter, findSavedNpc, savedEncounterCalled } from '../src/service/lookup/creatures.js';
import { NO_MAP } from '../src/service/lookup/maps.js';
import type { Outcome } from '../src/service/service.js';
import { suggestSavedEncounters } from './bestiary/suggestions.js';

type Page<Shown = Card> = (game: SeenGame, saved: SavedEncounter) => Shown;

const afterEdit: Page = (game, saved) => workbenchCard(game, saved, game.group);
const npcPage =
  (npc: string): Page =>
  (game, saved) =>
    npcCard(game, saved, findSavedNpc(saved, npc));

/** One that was just added needs a square next. */
const newcomer: Page = (game, saved) => {
  const npc = saved.npcs.at(-1);
  return npc && !npc.square ? npcCard(game, saved, npc) : afterEdit(game, saved);
};

const turnTo = (context: Context, id: string, page: Page): Promise<Reply> =>
  context.read((game) => ({ kind: 'replace', card: page(game, findSavedEncounter(game, id)) }));

const ask = (context: Context, id: string, form: Page<Form>): Promise<Reply> =>
  context.read((game) => ({ kind: 'form', form: form(game, findSavedEncounter(game, id)) }));

/** Shows a page of the workbench in place of an edit's report. */
export function edited(outcome: Outcome, id: string, page = afterEdit): Reply {
  if (outcome.kind !== 'done') return outcome;
  const card = page(outcome.game, findSavedEncounter(outcome.game, id));
  return { kind: 'also', reply: { kind: 'replace', card }, quietly: outcome };
}

const suggestOldOrNew: Suggest = async (typing) => {
  const name = typing.text.trim();
  const isNew = name && !savedEncounterCalled(typing.game, name);
  return [
    ...(await suggestSavedEncounters(typing)),
    ...(isNew ? [{ name, value: name, detail: 'new' }] : []),
  ];
};

export const editEncounter = command({
  name: 'edit',
  description: 'Prepare a new or saved encounter in private: its map, creatures and squares (GM)',
  options: {
    name: required(
      text('A saved encounter, or a name for a new one', {
        suggest: suggestOldOrNew,
        longest: LIMITS.nameLength,
      }),
    ),
  },
  async run(context, { name }) {
    const card = await context.read((game) => {
      const saved = savedEncounterCalled(game, name);
      return saved && workbenchCard(game, saved);
    });
    return card ?? edited(await context.act('newSavedEncounter', { name }), name, workbenchCard);
  },
});

/** The press is answer enough, unless other actions would go back with it. */
export async function undoAtOnce(context: Context, action: number): Promise<Outcome> {
  const asked = await context.act('undo', { action: String(action) });
  const isAlone = asked.kind === 'asked' && asked.open.question.key === `undo:${action}`;
  return isAlone ? context.answer(asked.open.id, ['yes']) : asked;
}

const pick = ({ picked: [value = ''] }: Context): string => value;

export const workbenchControls = {
  bench: (context, { id }) => turnTo(context, id, workbenchCard),
  'bench-open': (context) => turnTo(context, pick(context), workbenchCard),
  'bench-undo': async (context, { id, action }) =>
    edited(await undoAtOnce(context, action), id, workbenchCard),
  async 'bench-start'(context, { id }) {
    const hasParty = await context.read((game) =>
      partyIds(game).some((each) => game.records.character.peek(each)),
    );
    return context.act('startEncounter', { saved: id, withParty: hasParty || undefined });
  },

  'bench-creatures': (context, { id, page }) =>
    turnTo(context, id, (game, saved) => creaturesCard(game, saved, page)),
  'bench-add': async (context, { id }) =>
    edited(await context.act('addSavedNpcs', { encounter: id, creature: pick(context) }), id, newcomer),
  'bench-type-creature': (context, { id }) => ask(context, id, (_game, saved) => creatureForm(saved)),
  async 'bench-typed-creature'(context, { id }) {
    const { creature = '', name, squares, hidden } = context.entered;
    const args = {
      encounter: id,
      creature,
      name: name?.trim() || undefined,
      squares,
      hidden: hidden === 'yes',
    };
    return edited(await context.act('addSavedNpcs', args), id, newcomer);
  },

  'bench-npc': (context, { id }) => turnTo(context, id, npcPage(pick(context))),
  async 'bench-place'(context, { id, npc, far }) {
    const outcome = await context.act('placeSavedNpc', { encounter: id, npc, square: pick(context) });
    // After a jump across the map, the squares around that place are offered.
    return edited(outcome, id, far ? npcPage(npc) : afterEdit);
  },
  'bench-type-square': (context, { id, npc }) =>
    ask(context, id, (_game, saved) => squareForm(saved, findSavedNpc(saved, npc))),
  'bench-typed-square': async (context, { id, npc }) =>
    edited(
      await context.act('placeSavedNpc', { encounter: id, npc, square: context.entered.square ?? '' }),
      id,
    ),
  'bench-hide': async (context, { id, npc, hidden }) =>
    edited(await context.act('hideSavedNpc', { encounter: id, npc, hidden }), id, npcPage(npc)),
  'bench-sizes': (context, { id }) => turnTo(context, id, sizesCard),
  async 'bench-size'(context, { id }) {
    const [npc = '', size] = pick(context).split('/');
    const minParty = size ? Number(size) : undefined;
    return edited(await context.act('scaleSavedNpc', { encounter: id, npc, minParty }), id, sizesCard);
  },
  'bench-copy': async (context, { id, npc }) =>
    edited(await context.act('copySavedNpc', { encounter: id, npc }), id, newcomer),
  'bench-remove': async (context, { id, npc }) =>
    edited(await context.act('removeSavedNpc', { encounter: id, npc }), id),

  'bench-party': (context, { id }) => turnTo(context, id, partyCard),
  'bench-mark': async (context, { id, far }) =>
    edited(
      await context.act('markSavedStart', { encounter: id, squares: pick(context) }),
      id,
      far ? partyCard : afterEdit,
    ),
  'bench-unmark': async (context, { id }) =>
    edited(await context.act('markSavedStart', { encounter: id, squares: '' }), id),
  'bench-type-start': (context, { id }) => ask(context, id, (_game, saved) => startForm(saved)),
  'bench-typed-start': async (context, { id }) =>
    edited(
      await context.act('markSavedStart', { encounter: id, squares: context.entered.squares ?? '' }),
      id,
    ),

  'bench-maps': (context, { id }) => turnTo(context, id, mapsCard),
  async 'bench-map'(context, { id }) {
    const map = pick(context) === NO_MAP ? null : pick(context);
    return edited(await context.act('chooseSavedMap', { encounter: id, map }), id);
  },
  'bench-fog': async (context, { id, fog }) =>
    edited(await context.act('setSavedFog', { encounter: id, fog }), id),
  'bench-draw': (context, { id }) =>
    ask(context, id, (game) => planForm(nameForNewMap(game, undefined, 'Plan'), undefined, id)),
} satisfies Controls;
