import { z } from 'zod';
import { finishFight } from '../../rules/aftermath.js';
import { fighters, squaresBetween } from '../../rules/scene/encounter.js';
import { setInitiative } from '../../rules/combat/initiative.js';
import { attack, strikeWithBook } from '../../rules/combat/weapon-attack.js';
import { readyAttacks, stowedWeapons, usualAttack, type Means } from '../../rules/combat/weapons.js';
import { weaponText } from '../../rules/sheet/attack-notation.js';
import { carry } from '../../rules/items/inventory.js';
import { isNpc, type Character } from '../../rules/model/character.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { copyStem } from '../../rules/characters/names.js';
import { nameKey } from '../../rules/text.js';
import type { ActionContext } from '../state/context.js';
import {
  actingCharacter,
  exactCharacter,
  findCharacter,
  findCharacters,
  splitNames,
} from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import { findTarget } from '../lookup/targets.js';
import { findEncounter } from '../lookup/things.js';
import { acting, flag, id, names, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { title } from '../../rules/model/title.js';
import { findRuling } from '../lookup/ruling.js';

function findVictim(game: ActionContext, attacker: Character, typed: string): Character {
  const target = findTarget(game, attacker, typed);
  if (!target) throw new Refusal(`There is no character called “${typed}” to hit.`, '/character list');
  return target;
}

/** “Goblin” stands for Goblin 1, Goblin 2 and so on, unless someone has just that name. */
function findWithCopies(game: ActionContext, encounter: Encounter, typed: string): Character[] {
  const found = splitNames(game, typed).flatMap((name) => {
    const copies = fighters(game, encounter)
      .filter((each) => isNpc(each) && nameKey(copyStem(each.name)) === nameKey(name))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    return copies.length && exactCharacter(game, name)?.encounterId !== encounter.id
      ? copies
      : [findCharacter(game, name)];
  });
  return found.length ? [...new Set(found)] : findCharacters(game, typed);
}

/** Two swords of one name are asked between only if they differ. One that is `named` by its id always stays. */
function withoutTwins(all: Means[], named: string): Means[] {
  const looks = (means: Means): string => `${means.name} ${weaponText(means)}`;
  return all.filter(
    (means) => means.id === named || all.find((other) => looks(other) === looks(means)) === means,
  );
}

/** Blows, the order of a fight, and what is left after it. */
export const fightActions = {
  /** `draw` first takes the weapon in hand. */
  attack: defineAction({
    args: z.object({
      ...acting,
      target: text(),
      with: text().optional(),
      draw: flag,
      bonus: text().optional(),
    }),
    who: anyone,
    run(game, args) {
      const attacker = actingCharacter(game, args.as);
      const target = findVictim(game, attacker, args.target);
      const means =
        args.with === undefined
          ? usualAttack(attacker, squaresBetween(game, attacker, target))
          : lookUp(game, args.with, {
              what: `weapon or attack of ${attacker.name}’s`,
              command: '/inventory show',
              among: withoutTwins(readyAttacks(attacker), args.with),
              orElse: withoutTwins(stowedWeapons(attacker), args.with),
              describe: weaponText,
            });
      if (args.draw && means.item && means.item.carried !== 'hand') carry(game, attacker, means.item, 'hand');
      attack(game, attacker, target, means, findRuling(game, args.bonus));
      return title`${attacker} attacks ${target}`;
    },
  }),

  strike: defineAction({
    args: z.object({ ...acting, target: text() }),
    who: anyone,
    run(game, args) {
      const attacker = actingCharacter(game, args.as);
      const target = findVictim(game, attacker, args.target);
      strikeWithBook(game, attacker, target);
      return title`${attacker} swings a book at ${target}`;
    },
  }),

  setInitiative: defineAction({
    args: z.object({ character: names, value: wholeNumber(RANGES.initiative).optional() }),
    who: gmOnly('set initiative'),
    run(game, { character, value }) {
      const encounter = findEncounter(game);
      const characters = findWithCopies(game, encounter, character);
      if (value === undefined && characters.length < 2)
        throw new Refusal(
          'Give a value, or name several who are to share one.',
          '/encounter initiative value:',
        );
      setInitiative(game, encounter, characters, value);
      return title`Initiative is set for ${characters}`;
    },
  }),

  endEncounter: defineAction({
    args: z.object({ encounterId: id.optional() }),
    who: gmOnly('end an encounter'),
    run(game, { encounterId }) {
      finishFight(game, findEncounter(game, encounterId));
      return title`The encounter ends`;
    },
  }),
};
