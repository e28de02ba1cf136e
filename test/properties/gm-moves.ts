import { isNpc } from '../../src/rules/model/character.js';
import { CLOCKS, HOUSE_TOGGLES, PACES, SWITCHES } from '../../src/rules/model/settings.js';
import { POOLS } from '../../src/rules/model/stats.js';
import { SCHOOLS } from '../../src/rules/model/spell.js';
import { startDraft } from '../../src/service/forms/spell-drafts.js';
import { undoable } from '../../src/service/history/undo.js';
import { spellToCells } from '../../src/service/spell-files/index.js';
import { atEase, fighting, nothing, type Moves } from './scene.js';
import { TREASURE_MOVES } from './treasure-moves.js';
import { SIDES } from '../../src/rules/model/encounter.js';
import { CONDITIONS } from '../../src/rules/model/conditions.js';

/** What a GM does, and what acts on the whole server. */
export const GM_MOVES = {
  resolve: ({ pick, records }) => ({ castId: pick(records.cast.peekAll()).id }),
  choose: ({ pick, percent, records }) => ({
    choiceId: pick(records.choice.peekAll()).id,
    byDefault: percent(30),
  }),

  dropRecord: ({ pick, maybe, int, anySpell, someone }) => ({
    kind: pick(['tome', 'scroll', 'scroll', 'talisman']),
    spell: maybe(40, () => anySpell().id),
    minimum: maybe(30, () => int(1, 30)),
    to: maybe(70, () => someone().id),
  }),
  dropSpellbook: ({ maybe, int, someone }) => ({ capacity: int(1, 4), to: maybe(60, () => someone().id) }),
  dropItem: ({ percent, pick, maybe, int, someone }) =>
    percent(40)
      ? pick([{ name: `${int(1, 50)} gp` }, { name: '7 arrows', price: int(1, 3) }])
      : {
          mp: maybe(70, () => int(1, 20)),
          bonuses: maybe(40, () => pick(['ruby 15', 'genesis 50', 'lore 2'])),
          to: maybe(70, () => someone().id),
        },
  withdrawDrops: nothing,
  ...TREASURE_MOVES,

  startEncounter({ percent, pick, records }) {
    const saved = records.savedEncounter.peekAll();
    return { withParty: percent(70), saved: saved.length && percent(50) ? pick(saved).id : undefined };
  },
  acceptFight: ({ someone }) => ({ casterId: someone(atEase).id, targetId: someone().id }),
  leave: ({ someone }) => ({ as: someone(fighting).id }),
  nextTurn({ pick, records, seatOf }) {
    const { id, turnId, turnCount } = pick(records.encounter.peekAll());
    return { by: seatOf(records.character.peek(turnId ?? '')?.ownerId), encounterId: id, seen: turnCount };
  },
  changeSide: ({ pick, someone }) => ({ character: someone(fighting).id, side: pick(SIDES) }),
  endEncounter: nothing,
  abandonChannel: nothing,
  recoverRecords: nothing,

  grant: ({ someone, anySpell }) => ({ character: someone().id, spell: anySpell().id }),
  revoke({ someone, pick }) {
    const { id, spells } = someone();
    return { character: id, spell: pick(spells).spellId };
  },
  hideNpcs: ({ someone }) => ({ character: someone(isNpc).id }),
  revealNpcs: ({ someone }) => ({ character: someone(({ hidden }) => hidden).id }),
  createNpcs: ({ pick, int, percent, state }) => ({
    name: pick(['Goblin', 'Lich']),
    ...(percent(70)
      ? { template: pick(state.content.templates).id }
      : { creature: pick(state.content.creatures).id }),
    count: int(1, 2),
    hidden: percent(25),
    resistances: pick(['ruby 25', undefined]),
  }),
  damage: ({ pick, maybe, someone }) => ({
    character: someone().id,
    amount: pick(['3', '2d6', '50']),
    pool: maybe(30, () => pick(POOLS)),
    school: maybe(30, () => pick(SCHOOLS)),
  }),
  heal: ({ pick, maybe, percent, someone }) => ({
    character: someone().id,
    amount: pick(['4d8', '40']),
    pool: maybe(40, () => pick(POOLS)),
    pastMaximum: percent(20),
  }),
  impose: ({ pick, maybe, int, someone }) => ({
    character: someone().id,
    ...pick([
      { effect: pick(CONDITIONS) },
      { effect: 'prone' },
      { effect: 'defense', amount: -2 },
      { effect: 'Marked' },
    ]),
    rounds: maybe(70, () => int(1, 4)),
  }),
  clear: ({ someone }) => ({ character: someone(({ effects }) => effects.length).id }),
  passTime: ({ pick, maybe, someone }) => ({
    amount: pick(['1 round', '30s', '1h', '2 days']),
    character: maybe(30, () => someone().id),
  }),
  addToParty: ({ someone }) => ({ character: someone().id }),
  removeFromParty: ({ someone }) => ({ character: someone().id }),
  placeLeyline: ({ pick }) => ({ mp: pick([0, 5, 60, 60]) }),
  recharge({ someone, prefer }) {
    const { id, items } = someone((owner) => owner.items.some(({ mp, maxMp }) => mp < maxMp));
    return { character: id, item: prefer(items, ({ mp, maxMp }) => mp < maxMp).id };
  },

  importSpells: ({ int, anySpell }) => ({
    spells: [
      { ...anySpell(), name: `Brew ${int(1, 4)}` },
      { ...anySpell(), mp: int(1, 9) },
    ],
  }),
  async saveDraft({ game, int, percent, anySpell }) {
    const spell = anySpell();
    const cells = spellToCells({ ...spell, name: `Brew ${int(1, 4)}` });
    const edited = percent(30) ? spell.id : null;
    return {
      draftId: (
        await game.service.updateConversation(game.gm.caller, (play) => startDraft(play, edited, cells))
      ).id,
    };
  },
  deleteSpell: ({ pick, records }) => ({ spell: pick(records.spell.peekAll()).id }),
  hideSpell: ({ anySpell, percent }) => ({ spell: anySpell().id, hidden: percent(80) }),

  preset: ({ state }) => ({ name: state.settings.preset }),
  changeSetting: ({ pick, percent }) =>
    percent(30)
      ? pick([
          ...CLOCKS.map((value) => ({ setting: 'clock', value })),
          ...PACES.map((value) => ({ setting: 'pace', value })),
        ])
      : { setting: pick(percent(30) ? SWITCHES : HOUSE_TOGGLES), value: pick(['on', 'off']) },
  async undo({ game, pick, percent, players }) {
    const by = percent(70) ? game.gm : pick(players);
    const recent = await game.service.read(by.caller, (play, reader) => undoable(reader, play, 8));
    return { by, action: percent(30) ? undefined : String(pick(recent).group) };
  },
  eraseData: ({ pick, players }) => ({ by: pick(players), scope: 'me' }),
} satisfies Partial<Moves>;
