import { z } from 'zod';
import type { EffectDetails } from '../../rules/model/effect.js';
import { clear, clearable, harm, impose, restore } from '../../rules/characters/gm-tools.js';
import { grant, revoke } from '../../rules/learning/picks.js';
import { LEYLINE_DICE, placeLeyline, setReservoir } from '../../rules/mana/siphon.js';
import { Refusal } from '../../rules/refusal.js';
import { GEAR_STATS, POOLS, isStat } from '../../rules/model/stats.js';
import { SCHOOLS } from '../../rules/model/spell.js';
import { readName, titleCase } from '../../rules/text.js';
import { asKey, isOneOf } from '../../rules/typed-values.js';
import { findCharacter, findCharacters } from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import { findItem, findListedSpell, findOwnSpell } from '../lookup/things.js';
import { flag, names, RANGES, text, wholeNumber } from './args.js';
import { defineAction, gmOnly } from './define.js';
import { CONDITIONS } from '../../rules/model/conditions.js';
import { title } from '../../rules/model/title.js';
import { imposeEffects } from '../../rules/casting/gm-notation.js';
import { isNotation, readGmEffects } from '../lookup/gm-effects.js';
import { requireSquare } from '../../rules/maps/board.js';

function detailsOf(effect: string, amount: number | undefined): EffectDetails {
  const key = asKey(effect);
  if (isOneOf(CONDITIONS, key)) {
    if (amount !== undefined)
      throw new Refusal(
        `${titleCase(key)} takes no amount. Did you mean a number of rounds?`,
        '/gm effect rounds:',
      );
    return { kind: 'condition', condition: key };
  }
  // Without an amount, a word such as Aura or Voice is a reminder.
  if (isOneOf(GEAR_STATS, key) || (isStat(key) && amount !== undefined)) {
    if (amount === undefined)
      throw new Refusal(`By how much does ${titleCase(key)} change?`, '/gm effect amount:');
    return { kind: 'modifier', stat: key, amount };
  }
  if (amount !== undefined)
    throw new Refusal(
      `“${effect}” is not a number that an effect can change. Pick one of the suggestions.`,
      '/gm effect',
    );
  return { kind: 'marker', reminder: true };
}

export const gmActions = {
  grant: defineAction({
    args: z.object({ character: text(), spell: text() }),
    who: gmOnly('grant spells'),
    run(game, args) {
      const [character, spell] = [findCharacter(game, args.character), findListedSpell(game, args.spell)];
      grant(game, character, spell);
      return title`${character} is granted ${spell.name}`;
    },
  }),

  revoke: defineAction({
    args: z.object({ character: text(), spell: text() }),
    who: gmOnly('take spells away'),
    run(game, args) {
      const character = findCharacter(game, args.character);
      const spell = findOwnSpell(game, character, args.spell);
      revoke(game, character, spell);
      return title`${character} loses ${spell.name}`;
    },
  }),

  damage: defineAction({
    args: z.object({
      character: names,
      amount: text(),
      pool: z.enum(POOLS).optional(),
      school: z.enum(SCHOOLS).optional(),
    }),
    who: gmOnly('deal damage by hand'),
    run(game, args) {
      const targets = findCharacters(game, args.character);
      harm(game, targets, args.amount, args.pool ?? 'hp', args.school);
      return title`Harm comes to ${targets}`;
    },
  }),

  heal: defineAction({
    args: z.object({ character: names, amount: text(), pool: z.enum(POOLS).optional(), pastMaximum: flag }),
    who: gmOnly('heal by hand'),
    run(game, args) {
      const targets = findCharacters(game, args.character);
      restore(game, targets, args.amount, args.pool ?? 'hp', args.pastMaximum ?? false);
      return title`Relief for ${targets}`;
    },
  }),

  impose: defineAction({
    args: z.object({
      character: names,
      effect: text(300),
      amount: wholeNumber(RANGES.bonus).optional(),
      rounds: wholeNumber(RANGES.rounds).optional(),
      name: text().optional(),
    }),
    who: gmOnly('set effects'),
    run(game, args) {
      const targets = findCharacters(game, args.character);
      if (args.amount === undefined && isNotation(args.effect)) {
        const design = readGmEffects(args.effect, args.name, args.rounds);
        for (const target of targets) imposeEffects(game, target, design);
        return title`${design.name} on ${targets}`;
      }
      const substance = detailsOf(args.effect, args.amount);
      const name = readName(
        args.name ?? (substance.kind === 'marker' ? args.effect : titleCase(asKey(args.effect))),
        '/gm effect',
      );
      for (const target of targets) impose(game, target, name, substance, args.rounds ?? null);
      return title`${name} on ${targets}`;
    },
  }),

  clear: defineAction({
    args: z.object({ character: text(), condition: text().optional() }),
    who: gmOnly('clear conditions'),
    run(game, args) {
      const character = findCharacter(game, args.character);
      const among = clearable(character).map((id) => ({ id, name: id.replaceAll('-', ' ') }));
      if (!among.length)
        throw new Refusal(`${character.name} has no condition or effect to clear.`, '/character show');
      const named = args.condition?.replace(/^death$/i, 'dead');
      const chosen =
        named === undefined
          ? among
          : [lookUp(game, named, { what: `condition on ${character.name}`, command: '/gm clear', among })];
      for (const { id } of chosen) clear(game, character, id);
      return title`${character} is cleared of ${named === undefined ? 'everything' : (chosen[0]?.name ?? '')}`;
    },
  }),

  placeLeyline: defineAction({
    args: z.object({
      mp: wholeNumber(RANGES.leylineMp),
      dice: text().optional(),
      square: text(10).optional(),
    }),
    who: gmOnly('place a leyline'),
    run(game, { mp, dice = LEYLINE_DICE, square }) {
      const at =
        square === undefined ? undefined : requireSquare(game, game.channelId, square, '/gm leyline');
      placeLeyline(game, mp, dice, at);
      return mp ? title`A leyline surfaces` : title`The leyline fades`;
    },
  }),

  recharge: defineAction({
    args: z.object({ character: text(), item: text() }),
    who: gmOnly('recharge an item'),
    run(game, args) {
      game.requireOn('mana');
      const character = findCharacter(game, args.character);
      const item = findItem(game, character, args.item);
      if (item.mp >= item.maxMp)
        throw new Refusal(`${item.name} has no room for more MP.`, '/inventory show');
      setReservoir(game, item, item.name, item.maxMp, character);
      return title`${item.name} is recharged`;
    },
  }),
};
