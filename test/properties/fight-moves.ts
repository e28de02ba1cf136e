import { isNpc } from '../../src/rules/model/character.js';
import { anyone, fighting, type Moves } from './scene.js';

/** Attacks, checks, initiative and loot. */
export const FIGHT_MOVES = {
  attack: ({ acting, someone }) =>
    acting(anyone, (attacker) => ({
      target: someone(({ encounterId }) => encounterId === attacker.encounterId).id,
    })),
  dropWeapon: ({ int, someone }) => ({ name: 'Axe', damage: '1d8+P', reach: int(1, 6), to: someone().id }),
  setInitiative: ({ int, someone }) => ({ character: someone(fighting).id, value: int(1, 20) }),
  assignNpcs: ({ pick, maybe, players, someone }) => ({
    character: someone(isNpc).id,
    player: maybe(60, () => pick(players).caller.userId),
  }),
  offerLoot: ({ someone }) => ({ character: someone((each) => isNpc(each) && each.items.length).id }),
  claimLoot: ({ pick, players, records }) => ({ by: pick(players), lootId: pick(records.loot.peekAll()).id }),
  check: ({ acting, int, percent, pick }) =>
    percent(40)
      ? { stat: 'lore', party: true }
      : acting(anyone, () => ({ stat: 'lore', difficulty: int(5, 20), secret: pick(['blind', undefined]) })),
  answerCheck: ({ game, pick, players, records }) => ({
    by: pick([game.gm, ...players]),
    checkId: pick(records.check.peekAll()).id,
  }),
  setNumber: ({ acting, pick }) =>
    acting(anyone, () => ({ name: 'Rages', value: pick(['3', '-1', 'none']), refills: 'short' as const })),
  forgetRoll: ({ pick, records, seatOf }) => ({
    by: seatOf(pick(records.savedRolls.peekAll()).userId),
    name: 'Sword',
  }),
} satisfies Partial<Moves>;
