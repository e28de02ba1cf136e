import { repertoire } from '../../src/rules/casting/sources.js';
import { runningSpells } from '../../src/rules/effects/removal.js';
import type { Item } from '../../src/rules/model/item.js';
import type { Character } from '../../src/rules/model/character.js';
import { hasCondition } from '../../src/rules/sheet/conditions.js';
import { maxOf } from '../../src/rules/sheet/figures.js';
import { canTakeBack } from '../../src/rules/learning/take-back.js';
import { talentsFor } from '../../src/rules/characters/talents.js';
import { isHostile } from '../../src/rules/spells/catalog.js';
import { characterFile } from '../../src/service/character-files/format.js';
import { bookmarkOf } from '../../src/discord/views/grimoire/buttons.js';
import { passedOffers } from '../../src/rules/learning/offers.js';
import { waysToRecover } from '../../src/rules/mana/recovery.js';
import { itemTasks, spellTasks } from '../../src/service/lookup/open-tasks.js';
import { anyone, atEase, fighting, nothing, type Moves, type sceneOf } from './scene.js';

type Scene = ReturnType<typeof sceneOf>;

const FIELDS: [string, number, number][] = [
  ['mp', -3, 30],
  ['mp', 0, 3],
  ['hp', 0, 45],
  ['level', 1, 20],
  ['level', 16, 20],
  ['mage-level', 0, 12],
  ['primary-score', 1, 8],
  ['max-hp', 10, 90],
  ['transcription', 3, 20],
  ['lore', 0, 20],
  ['spells-known', 4, 12],
  ['facet-slots', 0, 2],
  ['facet-hands', 0, 2],
  ['facet-focus', 0, 2],
];

const drained = (character: Character) => character.pools.mp < maxOf(character, 'mp');
const offered = ({ offers }: Character) => offers.length;
const inBooks = ({ items }: Character) =>
  items.flatMap(({ kind, spellIds }) => (kind === 'spellbook' ? spellIds : []));
const memorized = ({ spells }: Character) =>
  spells.filter((each) => each.memorized).map((each) => each.spellId);

const withItem =
  (test: (item: Item) => unknown, able: (character: Character) => unknown = anyone) =>
  ({ acting, prefer }: Scene) =>
    acting(
      (character) => character.items.some(test) && able(character),
      ({ items }) => ({ item: prefer(items, test).id }),
    );
const withSpell =
  (spellsOf: (character: Character) => string[]) =>
  ({ acting, pick }: Scene) =>
    acting(
      (character) => atEase(character) && spellsOf(character).length,
      (character) => ({ spell: pick(spellsOf(character)) }),
    );
const aboutCast = ({ pick, records, players, game }: Scene) => ({
  by: pick([game.gm, ...players]),
  castId: pick(records.cast.peekAll()).id,
});

/** What players do with their characters. */
export const CHARACTER_MOVES = {
  createCharacter: ({ pick, int, maybe, players, state, anySpell }) => ({
    by: pick(players),
    name: `Hero ${int(1, 9)}`,
    spells: maybe(15, () => [anySpell().id, 'heal']),
    template: pick(state.content.templates).id,
    level: maybe(40, () => int(1, 20)),
  }),
  importCharacter: ({ pick, int, players, state, someone }) => ({
    by: pick(players),
    file: characterFile(state, someone()),
    name: `Hero ${int(1, 9)}`,
  }),
  useCharacter({ someone, seatOf }) {
    const { id, ownerId } = someone((character) => character.ownerId);
    return { by: seatOf(ownerId), name: id };
  },
  setField: ({ acting, pick, int }) =>
    acting(anyone, () => {
      const [field, lowest, highest] = pick([...FIELDS, ['name', 1, 9]]);
      return { field, value: `${field === 'name' ? 'Hero ' : ''}${int(lowest, highest)}` };
    }),
  chooseTalents: ({ acting, state, percent }) =>
    acting(anyone, (character) => ({
      talents: talentsFor(state, character).flatMap(({ id }) => (percent(30) ? [id] : [])),
    })),
  takeBackPick: withSpell((character) =>
    character.spells.map(({ spellId }) => spellId).filter((id) => canTakeBack(character, id)),
  ),
  deleteCharacter: ({ acting, characters }) =>
    acting(
      () => characters.length > 5,
      ({ id }) => ({ name: id }),
    ),
  stand: ({ acting }) => acting((character) => hasCondition(character, 'prone'), nothing),
  levelUp: ({ acting, percent, state }) =>
    acting(atEase, () => ({ mage: state.on('dabbling') && percent(50) })),
  takeOffer: ({ acting }) => acting(offered, nothing),
  declineOffers: ({ acting }) => acting(offered, nothing),

  cast: ({ acting, pick, percent, int, someone, state }) =>
    acting(
      (caster) => caster.pools.hp > 0 && repertoire(state, caster).length,
      (caster) => {
        const spell = pick(repertoire(state, caster));
        const other = someone(({ encounterId }) => encounterId === caster.encounterId);
        const aims = [other.id, other.id, other.id, isHostile(spell) ? 'the door' : undefined];
        // A question may quote what was typed, which would read as a hidden name given away.
        const typed = [other, someone()].map(({ hidden, id, name }) => (hidden ? id : name));
        if (spell.area) aims.push(`C${int(1, 6)}`, typed.join(', '));
        return { spell: spell.id, target: pick(aims), overcast: percent(30) || undefined };
      },
    ),
  counterspell({ acting, pick, int, records }) {
    const cast = pick(records.cast.peekAll());
    return acting(
      ({ id }) => id !== cast.caster.id,
      () => ({ cast: cast.id, extra: int(0, 2) }),
    );
  },
  joinRitual: ({ acting, int, maybe }) => acting(atEase, () => ({ mp: maybe(50, () => int(1, 20)) })),
  cancelRitual: ({ game, pick, players }) => ({ by: pick([game.gm, ...players]) }),
  counterAtPrice: aboutCast,
  counterByMenu: aboutCast,
  extendWindow: aboutCast,
  pass: aboutCast,
  passOnCheap: aboutCast,
  askAgain({ seatOf, someone }) {
    const { ownerId, autoCounter } = someone((each) => each.autoCounter.askFrom);
    return { by: seatOf(ownerId), mp: autoCounter.askFrom ?? 1, before: 0 };
  },
  dismiss: ({ acting, state }) => acting((caster) => runningSpells(state, caster).length, nothing),

  rest: ({ acting, pick, percent }) =>
    percent(25) ? { party: true, hours: 8 } : acting(atEase, () => ({ hours: pick([1, 3, 8, 8]) })),
  spend: ({ acting, int }) => acting(anyone, () => ({ amount: int(1, 15) })),
  sacrifice: ({ acting }) => acting((character) => atEase(character) && drained(character), nothing),
  siphonAlly: ({ acting, someone }) => acting(drained, () => ({ ally: someone().id })),
  siphonItem: withItem(({ mp, carried }) => mp && carried !== 'pack', drained),
  siphonLeyline: ({ acting }) => acting(drained, nothing),

  learn: ({ acting, anySpell }) => acting(atEase, () => ({ spell: anySpell().id })),
  takeOfferedSpell: ({ acting, state, pick }) =>
    acting(
      (character) => atEase(character) && passedOffers(state, character).length,
      (character) => ({ spell: pick(passedOffers(state, character)).id }),
    ),
  grimoireTask({ someone, seatOf, state, pick }) {
    const character = someone();
    const { task, on } = pick([
      ...waysToRecover(state, character),
      ...character.items.flatMap((item) => itemTasks(state, character, item)),
      ...repertoire(state, character).flatMap((spell) => spellTasks(state, character, spell)),
    ]);
    return { by: seatOf(character.ownerId), bookmark: bookmarkOf(character), task, on };
  },
  grimoireCast({ someone, seatOf, state, pick }) {
    const caster = someone((character) => repertoire(state, character).length);
    const spell = pick(repertoire(state, caster)).id;
    return { by: seatOf(caster.ownerId), bookmark: bookmarkOf(caster), spell, target: someone().id };
  },
  memorize: withSpell(inBooks),
  forget: withSpell(memorized),
  write: withSpell(memorized),
  erase: withSpell(inBooks),
  study: withItem(({ kind }) => kind === 'tome', atEase),
  copyScroll: withItem(({ kind }) => kind === 'scroll', atEase),
  makeTome: withItem(
    ({ kind }) => kind === 'scroll',
    ({ stats }) => (stats.level ?? 0) >= 16,
  ),
  hold: withItem(({ carried }) => carried !== 'hand'),
  wear: withItem(({ kind, carried }) => kind === 'item' && carried !== 'worn'),
  stow: withItem(({ carried }) => carried !== 'pack'),
  discard: withItem(({ kind }) => kind !== 'spellbook'),
  give: (scene) => ({ ...withItem(anyone)(scene), to: scene.someone().id }),
  claim: ({ pick, players, records }) => ({ by: pick(players), dropId: pick(records.drop.peekAll()).id }),

  join: ({ acting }) => acting(atEase, nothing),
  move: ({ acting, pick, int }) =>
    acting(fighting, () => ({ square: `${pick(['B', 'C', 'D'])}${int(1, 6)}` })),
  strike: ({ acting, someone }) => acting(anyone, () => ({ target: someone().id })),
  roll: ({ acting, pick }) =>
    acting(anyone, () => ({
      dice: pick(['1d20+P', '4d6kh3 stats', '2d6-1']),
      secret: pick(['self', 'blind', undefined]),
      times: pick([undefined, 2]),
      saveAs: pick([undefined, 'Sword']),
    })),
} satisfies Partial<Moves>;
