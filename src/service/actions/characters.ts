import { z } from 'zod';
import { resolveBeforeVanishing } from '../../rules/combat/turns.js';
import { expireIdleWindows } from '../../rules/casting/window.js';
import { standUp } from '../../rules/effects/removal.js';
import { levelUp } from '../../rules/learning/level-up.js';
import { declineOffers, takeOffer, tellPassedOffers } from '../../rules/learning/offers.js';
import { withSpells } from '../../rules/learning/starting-spells.js';
import { takeBack } from '../../rules/learning/take-back.js';
import { LIMITS } from '../../rules/limits.js';
import { chooseTalents } from '../../rules/characters/talents.js';
import { encounterOf } from '../../rules/scene/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { editSheet, FIELD_NAMES, fieldsInPlay } from '../../rules/characters/fields.js';
import {
  activate,
  draftCharacter,
  enrol,
  removeCharacter,
  sheetWithoutSpells,
  type Origin,
} from '../../rules/roster.js';
import { POOLS, PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../../rules/model/stats.js';
import { counted, titleCase } from '../../rules/text.js';
import { asKey, isOneOf } from '../../rules/typed-values.js';
import type { CharacterFile } from '../character-files/format.js';
import { importCharacter } from '../character-files/import.js';
import { actingCharacter, findCharacter, ownCharacters, requireGm } from '../lookup/characters.js';
import { lookUp, type Named } from '../lookup/names.js';
import { findListedSpell, findOwnSpell, findTemplate } from '../lookup/things.js';
import type { ActionContext } from '../state/context.js';
import { acting, flag, id, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';
import { playedCharacter } from '../../rules/scene/party.js';
import { isBorrowedBy, isNpc, who } from '../../rules/model/character.js';
import { summonedBy } from '../../rules/sheet/summoned.js';
import { title } from '../../rules/model/title.js';
import { requireKeeper } from '../../rules/loans.js';

export function requireMayEditSheets(game: ActionContext): void {
  if (game.isGm || !game.settings['gm-only-sheets']) return;
  throw new Refusal(
    'Only GMs edit and import sheets in this campaign (the gm-only-sheets setting). Ask a GM.',
  );
}

/** A level or a score of one's own is an edit to the template's sheet. */
export function requireMayChooseFigures(
  game: ActionContext,
  { level, primaryScore, secondaryScore }: Partial<Origin>,
): void {
  if ((level ?? primaryScore ?? secondaryScore) !== undefined) requireMayEditSheets(game);
}

export const characterActions = {
  createCharacter: defineAction({
    args: z.object({
      name: text(),
      template: text().optional(),
      level: wholeNumber(RANGES.level).optional(),
      primary: z.enum(PRIMARY_ATTRIBUTES).optional(),
      primaryScore: wholeNumber(RANGES.score).optional(),
      secondary: z.enum(SECONDARY_ATTRIBUTES).optional(),
      secondaryScore: wholeNumber(RANGES.score).optional(),
      /** In place of the template's own. */
      spells: z.array(text()).max(LIMITS.spellsPerCharacter).optional(),
    }),
    who: anyone,
    run(game, { template: occupation, spells, ...given }) {
      requireMayChooseFigures(game, given);
      const origin = { ...given, ownerId: game.userId };
      const usual = findTemplate(game, occupation);
      const chosen = spells && [...new Set(spells.map((spell) => findListedSpell(game, spell)))];
      const template = chosen
        ? withSpells(game, usual, sheetWithoutSpells(game, usual, origin), chosen)
        : usual;
      const draft = draftCharacter(game, template, origin);
      return title`${enrol(game, draft, 'created')} joins the table`;
    },
  }),

  importCharacter: defineAction({
    // A worker has checked the file, which is too long a job to do again here.
    args: z.object({ file: z.custom<CharacterFile>(), name: text().optional(), ownerId: id.optional() }),
    who: requireMayEditSheets,
    addsInBulk: true,
    run(game, { file, name, ownerId }) {
      if (ownerId !== undefined && ownerId !== game.userId)
        requireGm(game, 'import a character for someone else');
      return title`${importCharacter(game, file, name, ownerId)} is imported`;
    },
  }),

  useCharacter: defineAction({
    args: z.object({ name: text() }),
    who: anyone,
    run(game, { name }) {
      const character = findCharacter(game, name, ownCharacters(game));
      if (isBorrowedBy(character, game.userId))
        throw new Refusal(
          `${character.name} is only lent to you. You play them on their turn, or with the “as” option.`,
          '/character list',
        );
      if (character.ownerId === null || character.ownerId !== game.userId) {
        throw new Refusal(
          `${character.name} is not your character.${game.isGm ? ' A GM acts for others with the “as” option.' : ''}`,
          '/character list',
        );
      }
      activate(game, character, character.ownerId);
      const seated = playedCharacter(game, game.userId);
      if (seated && seated.id !== character.id) game.emit({ type: 'still-seated', who: who(seated) });
      return title`${character} steps forward`;
    },
  }),

  setField: defineAction({
    args: z.object({ ...acting, field: text(), value: text(500) }),
    who: anyone,
    run(game, { as, field, value }) {
      // What the bot does for a character unasked is the player's say, whoever keeps the figures.
      if (!['auto-counter', 'auto-turn'].includes(asKey(field))) requireMayEditSheets(game);
      const character = actingCharacter(game, as);
      const named = (name: string): Named => ({ id: name, name });
      const { id } = lookUp(game, asKey(field), {
        what: 'field',
        command: '/character set',
        among: fieldsInPlay(game.settings).map(named),
        orElse: FIELD_NAMES.map(named),
      });
      if (!isOneOf(POOLS, id)) requireKeeper(game, character, 'edit their sheet');
      game.isPrivate = isNpc(character);
      editSheet(game, character, id, value);
      if (id === 'auto-counter') expireIdleWindows(game);
      return title`${character}’s sheet: ${titleCase(id)}`;
    },
  }),

  chooseTalents: defineAction({
    args: z.object({ ...acting, talents: z.array(text()) }),
    who: requireMayEditSheets,
    run(game, { as, talents }) {
      const character = requireKeeper(game, actingCharacter(game, as), 'edit their sheet');
      chooseTalents(game, character, talents);
      return title`${character}’s sheet: Talents`;
    },
  }),

  takeBackPick: defineAction({
    args: z.object({ ...acting, spell: text() }),
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const spell = findOwnSpell(game, character, args.spell);
      takeBack(game, character, spell);
      return title`${character} gives up ${spell.name}`;
    },
  }),

  deleteCharacter: defineAction({
    args: z.object({ name: text() }),
    who: anyone,
    run(game, { name }) {
      const character = requireKeeper(game, actingCharacter(game, name), 'delete them');
      if (isNpc(character)) requireGm(game, 'delete an NPC');
      // E1: deleting is a way of leaving.
      if (encounterOf(game, character)?.round) requireGm(game, 'delete someone who is in a running fight');
      game.confirm({
        key: `delete:${character.id}`,
        title: `Delete ${character.name}?`,
        lines: [
          `${counted(character.spells.length, 'spell')} and ${counted(character.items.length, 'item')} go too. /undo can bring them back.`,
        ],
        accept: 'Delete',
      });
      game.isPrivate = isNpc(character) && !character.encounterId;
      resolveBeforeVanishing(game, [character, ...summonedBy(game, character)]);
      removeCharacter(game, character);
      expireIdleWindows(game);
      return title`${character} is deleted`;
    },
  }),

  stand: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      standUp(game, character);
      return title`${character} stands up`;
    },
  }),

  levelUp: defineAction({
    args: z.object({ ...acting, mage: flag, passed: flag }),
    who: anyone,
    run(game, { as, mage = false, passed }) {
      const character = actingCharacter(game, as);
      if (passed) {
        tellPassedOffers(game, character);
        return title`${character} looks back on the levels passed`;
      }
      requireKeeper(game, character, 'level them up');
      levelUp(game, character, { mage });
      const levelled = game.events.some(({ type }) => type === 'levelled');
      return title`${character} ${levelled ? 'levels up' : 'returns to an unfinished level-up'}`;
    },
  }),

  takeOffer: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      takeOffer(game, character);
      return title`${character} gains a spell`;
    },
  }),

  declineOffers: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      declineOffers(game, character);
      return title`${character} finishes levelling up`;
    },
  }),
};
