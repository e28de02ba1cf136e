import { z } from 'zod';
import { resolveBeforeVanishing } from '../../rules/combat/turns.js';
import { expireIdleWindows } from '../../rules/casting/window.js';
import { standUp } from '../../rules/effects/removal.js';
import { levelUp } from '../../rules/learning/level-up.js';
import { declineOffers, takeOffer, tellPassedOffers } from '../../rules/learning/offers.js';
import { encounterOf } from '../../rules/combat/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { editSheet, FIELD_NAMES, fieldsInPlay } from '../../rules/sheet/fields.js';
import { activate, draftCharacter, enrol, removeCharacter } from '../../rules/sheet/roster.js';
import { PRIMARY_ATTRIBUTES, SECONDARY_ATTRIBUTES } from '../../rules/model/stats.js';
import { counted, titleCase } from '../../rules/text.js';
import { asKey } from '../../rules/typed-values.js';
import type { CharacterFile } from '../character-file.js';
import { importCharacter } from '../character-import.js';
import { actingCharacter, findCharacter, ownCharacters, requireGm } from '../lookup/characters.js';
import { lookUp, type Named } from '../lookup/names.js';
import { findTemplate } from '../lookup/things.js';
import type { ActionContext } from '../context.js';
import { acting, flag, id, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';
import { playedCharacter } from '../../rules/party.js';
import { isNpc } from '../../rules/model/character.js';
import { summonedBy } from '../../rules/sheet/summoned.js';

export function requireMayEditSheets(game: ActionContext): void {
  if (game.isGm || !game.settings['gm-only-sheets']) return;
  throw new Refusal(
    'The gm-only-sheets setting keeps sheet edits and imports to GMs in this campaign. Ask a GM.',
    '/settings show',
  );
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
    }),
    who: anyone,
    run(game, { template, ...origin }) {
      if ((origin.level ?? origin.primaryScore ?? origin.secondaryScore) !== undefined)
        requireMayEditSheets(game);
      const draft = draftCharacter(game, findTemplate(game, template), { ...origin, ownerId: game.userId });
      return `${enrol(game, draft, 'created').name} joins the table`;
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
      return `${importCharacter(game, file, name, ownerId).name} is imported`;
    },
  }),

  useCharacter: defineAction({
    args: z.object({ name: text() }),
    who: anyone,
    run(game, { name }) {
      const character = findCharacter(game, name, ownCharacters(game));
      if (character.ownerId === null || character.ownerId !== game.userId) {
        throw new Refusal(
          `${character.name} is not your character.${game.isGm ? ' A GM acts for others with the “as” option.' : ''}`,
          '/character list',
        );
      }
      activate(game, character, character.ownerId);
      const seated = playedCharacter(game, game.userId);
      if (seated && seated.id !== character.id)
        game.emit({
          type: 'remarks',
          lines: [`${seated.name} is in this channel’s fight, and goes on acting here until it ends.`],
        });
      return `${character.name} steps forward`;
    },
  }),

  setField: defineAction({
    args: z.object({ ...acting, field: text(), value: text(500) }),
    who: anyone,
    run(game, { as, field, value }) {
      // How a character answers spells is the player's say, whoever keeps the figures.
      if (asKey(field) !== 'auto-counter') requireMayEditSheets(game);
      const character = actingCharacter(game, as);
      const named = (name: string): Named => ({ id: name, name });
      const { id } = lookUp(game, asKey(field), {
        what: 'field',
        command: '/character set',
        among: fieldsInPlay(game.settings).map(named),
        orElse: FIELD_NAMES.map(named),
      });
      editSheet(game, character, id, value);
      if (id === 'auto-counter') expireIdleWindows(game);
      return `${character.name}’s sheet: ${titleCase(id)}`;
    },
  }),

  deleteCharacter: defineAction({
    args: z.object({ name: text() }),
    who: anyone,
    run(game, { name }) {
      const character = actingCharacter(game, name);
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
      resolveBeforeVanishing(game, [character, ...summonedBy(game, character)]);
      removeCharacter(game, character);
      expireIdleWindows(game);
      return `${character.name} is deleted`;
    },
  }),

  stand: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      standUp(game, character);
      return `${character.name} stands up`;
    },
  }),

  levelUp: defineAction({
    args: z.object({ ...acting, mage: flag, passed: flag }),
    who: anyone,
    run(game, { as, mage = false, passed }) {
      const character = actingCharacter(game, as);
      if (passed) {
        tellPassedOffers(game, character);
        return `${character.name} looks back on the levels passed`;
      }
      levelUp(game, character, { mage });
      const levelled = game.events.some(({ type }) => type === 'levelled');
      return `${character.name} ${levelled ? 'levels up' : 'returns to an unfinished level-up'}`;
    },
  }),

  takeOffer: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      takeOffer(game, character);
      return `${character.name} gains a spell`;
    },
  }),

  declineOffers: defineAction({
    args: z.object(acting),
    who: anyone,
    run(game, { as }) {
      const character = actingCharacter(game, as);
      declineOffers(game, character);
      return `${character.name} finishes levelling up`;
    },
  }),
};
