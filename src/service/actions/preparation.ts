import { z } from 'zod';
import { creatureNamed, deleteCreature, saveCreatures } from '../../rules/bestiary/catalog.js';
import { deleteSavedEncounter, saveEncounter } from '../../rules/bestiary/saved-encounters.js';
import { designOf } from '../../rules/bestiary/sheets.js';
import { isNpc } from '../../rules/model/character.js';
import type { CreatureDesign } from '../../rules/model/creature.js';
import { Refusal } from '../../rules/refusal.js';
import { counted, readName } from '../../rules/text.js';
import { findCharacter } from '../lookup/characters.js';
import { findEntry, findSavedEncounter } from '../lookup/creatures.js';
import { findEncounter } from '../lookup/things.js';
import { adventureActions } from './adventure.js';
import { text } from './args.js';
import { defineAction, gmOnly } from './define.js';
import { workbenchActions } from './workbench.js';
import { title } from '../../rules/model/title.js';
import { stageIn } from '../../rules/maps/stage.js';

const keepsBestiary = gmOnly('change the bestiary');

export const preparationActions = {
  ...workbenchActions,
  ...adventureActions,

  saveCreature: defineAction({
    args: z.object({ character: text(), name: text().optional() }),
    who: keepsBestiary,
    run(game, args) {
      const npc = findCharacter(game, args.character);
      if (!isNpc(npc))
        throw new Refusal(
          `${npc.name} is a player’s character. Only an NPC can be saved.`,
          '/bestiary create',
        );
      const design = designOf(
        npc,
        args.name === undefined ? undefined : readName(args.name, '/bestiary save'),
      );
      const old = creatureNamed(game, design.name);
      if (old && game.records.creature.peek(old.id)) {
        game.confirm({
          key: `replace:${old.id}`,
          title: `Replace ${old.name}?`,
          lines: ['The bestiary already has a creature of that name.'],
          accept: 'Replace',
        });
      }
      saveCreatures(game, [design]);
      return title`${design.name} is saved in the bestiary`;
    },
  }),

  importCreatures: defineAction({
    // A worker has checked each creature, and the store checks it again.
    args: z.object({ creatures: z.array(z.custom<CreatureDesign>()) }),
    who: keepsBestiary,
    addsInBulk: true,
    run(game, { creatures }) {
      saveCreatures(game, creatures);
      return title`${counted(creatures.length, 'creature')} imported`;
    },
  }),

  deleteCreature: defineAction({
    args: z.object({ name: text() }),
    who: keepsBestiary,
    run(game, { name }) {
      const creature = findEntry(game, name);
      deleteCreature(game, creature);
      return title`${creature.name} is deleted from the bestiary`;
    },
  }),

  saveEncounter: defineAction({
    args: z.object({ name: text() }),
    who: gmOnly('save an encounter'),
    addsInBulk: true,
    run(game, args) {
      const name = readName(args.name, '/encounter save');
      saveEncounter(game, stageIn(game, game.channelId) ?? findEncounter(game), name);
      return title`Encounter saved: ${name}`;
    },
  }),

  deleteSavedEncounter: defineAction({
    args: z.object({ name: text() }),
    who: gmOnly('delete a saved encounter'),
    run(game, { name }) {
      const saved = findSavedEncounter(game, name);
      deleteSavedEncounter(game, saved);
      return title`Saved encounter deleted: ${saved.name}`;
    },
  }),
};
