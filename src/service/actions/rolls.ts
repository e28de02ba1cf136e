import { z } from 'zod';
import { DICE_LIMITS, usesVariables } from '../../rules/dice/index.js';
import { requireWithin } from '../../rules/limits.js';
import { isPlayedBy, who } from '../../rules/model/character.js';
import { SECRETS } from '../../rules/model/events/dice.js';
import { RESTS } from '../../rules/model/own-number.js';
import { statName } from '../../rules/model/stats.js';
import { requireParty } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';
import { forgetRoll, savedRoll, savedRolls, saveRoll } from '../../rules/saved-rolls.js';
import { answerCheck, askForCheck, makeCheck } from '../../rules/sheet-checks.js';
import { isDead } from '../../rules/sheet/conditions.js';
import { changeOwnNumber, ownNumber } from '../../rules/characters/own-numbers.js';
import { sheetVariables } from '../../rules/sheet/variables.js';
import { actingCharacter, defaultActor, requireGm } from '../lookup/characters.js';
import { lookUp } from '../lookup/names.js';
import { findNumber } from '../lookup/numbers.js';
import { acting, flag, id, RANGES, text, wholeNumber } from './args.js';
import { requireMayEditSheets } from './characters.js';
import { anyone, defineAction } from './define.js';
import { title } from '../../rules/model/title.js';
import { findRuling } from '../lookup/ruling.js';
import { requireKeeper } from '../../rules/loans.js';

const secret = z.enum(SECRETS).optional();

/** Dice, checks, and the numbers that tables add for them. */
export const rollActions = {
  roll: defineAction({
    args: z.object({
      ...acting,
      dice: text(300),
      secret,
      times: wholeNumber(RANGES.repeats).optional(),
      saveAs: text().optional(),
    }),
    who: anyone,
    run(game, args) {
      const saved = savedRoll(game, args.dice);
      const [dice, times] = [saved?.dice ?? args.dice, args.times ?? saved?.times ?? 1];
      const character =
        args.as !== undefined || usesVariables(dice) ? actingCharacter(game, args.as) : defaultActor(game);
      const variables = character && sheetVariables(character, game.settings);
      const rolls = Array.from({ length: times }, () => {
        const roll = game.roll(dice, variables);
        requireWithin(game.diceRolled, DICE_LIMITS.dice, 'dice at once', '/roll');
        return { ...roll, ...(saved && !roll.label && { label: saved.name }) };
      });
      const roller = { userId: game.userId ?? '', who: character ? who(character) : null };
      for (const roll of rolls) game.emit({ type: 'roll', ...roller, roll, secret: args.secret ?? null });
      if (args.saveAs !== undefined) saveRoll(game, { name: args.saveAs, dice, times });
      const what = `${rolls[0]?.expression ?? ''}${times > 1 ? `, ${times} times` : ''}`;
      if (args.secret) return title`A secret roll`;
      return character ? title`${character} rolls ${what}` : title`Roll: ${what}`;
    },
  }),

  forgetRoll: defineAction({
    args: z.object({ name: text(300) }),
    who: anyone,
    run(game, { name }) {
      const among = savedRolls(game).map((roll) => ({ ...roll, id: roll.name }));
      forgetRoll(game, lookUp(game, name, { what: 'saved roll', command: '/roll save-as:', among }));
      return title`A saved roll is forgotten`;
    },
  }),

  check: defineAction({
    args: z.object({
      ...acting,
      stat: text(),
      difficulty: wholeNumber(RANGES.difficulty).optional(),
      party: flag,
      secret,
      bonus: text().optional(),
    }),
    who: anyone,
    run(game, args) {
      const difficulty = args.difficulty ?? null;
      const ruling = findRuling(game, args.bonus);
      if (!args.party) {
        const character = actingCharacter(game, args.as);
        const stat = findNumber(game, [character], args.stat);
        makeCheck(game, character, { stat, difficulty, ruling, secret: args.secret ?? null });
        return args.secret ? title`A secret check` : title`${character} checks ${statName(stat)}`;
      }
      requireGm(game, 'ask the whole party for a check');
      const members = requireParty(game).filter((member) => !isDead(member) && !member.hidden);
      if (!members.length) throw new Refusal('Nobody in the party is able to roll.', '/party show');
      const stat = findNumber(game, members, args.stat);
      // The results share one public message, so a secret one is the GM's alone.
      askForCheck(game, members, {
        stat,
        difficulty,
        secret: args.secret ? 'blind' : null,
        ...(ruling && { ruling }),
      });
      return title`The party checks ${statName(stat)}`;
    },
  }),

  /** A player rolls for their own, and a GM for everyone who is left. */
  answerCheck: defineAction({
    args: z.object({ checkId: id }),
    who: anyone,
    run(game, { checkId }) {
      const check = game.records.check.get(checkId);
      if (!check) throw new Refusal('That check is over.', '/log');
      const rollers = game.records.character
        .getMany(check.waitingFor.map((member) => member.id))
        .filter((member) => game.isGm || isPlayedBy(member, game.userId));
      if (!rollers.length && !game.isGm)
        throw new Refusal('This check is not waiting for any character of yours.', '/party show');
      answerCheck(game, check, rollers);
      return title`The party checks ${statName(check.stat)}`;
    },
  }),

  setNumber: defineAction({
    args: z.object({
      ...acting,
      name: text(),
      value: text(),
      maximum: wholeNumber(RANGES.maximum).optional(),
      refills: z.enum([...RESTS, 'never']).optional(),
    }),
    who: anyone,
    run(game, { as, refills, ...change }) {
      const character = actingCharacter(game, as);
      // Spending is play, whoever keeps the sheets.
      const spends =
        ownNumber(character, change.name) &&
        /^ *[−-]/.test(change.value) &&
        (change.maximum ?? refills) === undefined;
      if (!spends) {
        requireMayEditSheets(game);
        requireKeeper(game, character, 'edit their sheet');
      }
      const name = changeOwnNumber(game, character, {
        ...change,
        refills: refills === 'never' ? null : refills,
      });
      return title`${character}’s sheet: ${name}`;
    },
  }),
};
