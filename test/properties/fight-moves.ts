import { isNpc, playerOf } from '../../src/rules/model/character.js';
import { isDead } from '../../src/rules/sheet/conditions.js';
import { anyone, fighting, type Moves } from './scene.js';
import { turnIdOf } from '../../src/service/lookup/turns.js';

/** Attacks, checks, initiative and loot. */
export const FIGHT_MOVES = {
  attack: ({ acting, someone }) =>
    acting(anyone, (attacker) => ({
      target: someone(({ encounterId }) => encounterId === attacker.encounterId).id,
    })),
  playTurn({ int, pick, records, seatOf, someone }) {
    const encounter = pick(records.encounter.peekAll());
    const actor = someone(({ id }) => id === encounter.turnId);
    const deed = pick(['attack', 'move'] as const);
    const at = deed === 'move' ? `C${int(1, 6)}` : someone(fighting).id;
    return { by: seatOf(playerOf(actor)), turnId: turnIdOf(encounter), deed, using: 'punch', at };
  },
  autoTurn({ pick, records, seatOf, someone }) {
    const encounter = pick(records.encounter.peekAll());
    return {
      by: seatOf(playerOf(someone(({ id }) => id === encounter.turnId))),
      turnId: turnIdOf(encounter),
    };
  },
  putNpcsOnAuto: ({ percent, pick, records }) => ({
    encounterId: pick(records.encounter.peekAll()).id,
    on: percent(60),
  }),
  stopAuto: ({ pick, records }) => ({ encounterId: pick(records.turnClock.peekAll()).id }),
  dropWeapon: ({ int, someone }) => ({ name: 'Axe', damage: '1d8+P', reach: int(1, 6), to: someone().id }),
  setInitiative: ({ int, someone }) => ({ character: someone(fighting).id, value: int(1, 20) }),
  assignNpcs: ({ pick, maybe, players, someone }) => ({
    character: someone().id,
    player: maybe(60, () => pick(players).caller.userId),
  }),
  lend: ({ someone }) => ({ characterId: someone((each) => !isNpc(each)).id }),
  offerLoot: ({ someone }) => ({
    character: someone((each) => (isNpc(each) || isDead(each)) && each.items.length).id,
  }),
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
