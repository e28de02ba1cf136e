import { z } from 'zod';
import { chooseMap } from '../../rules/bestiary/workbench.js';
import { requireSquare } from '../../rules/maps/board.js';
import { setDoor, workDoor } from '../../rules/map-edits/doors.js';
import {
  addMap,
  deleteMap,
  nameForNewMap,
  requireBoard,
  setFog,
  useMap,
} from '../../rules/map-edits/library.js';
import { readPlan } from '../../rules/maps/plan.js';
import { changeWalls, makeWindowsDoors } from '../../rules/map-edits/walls.js';
import { LIMITS } from '../../rules/limits.js';
import { who } from '../../rules/model/character.js';
import {
  DOOR_STATES,
  EDGES,
  FOG_STATES,
  layoutSchema,
  WALL_KINDS,
  type GameMap,
} from '../../rules/model/map.js';
import { Refusal } from '../../rules/refusal.js';
import { nameKey } from '../../rules/text.js';
import type { ActionContext } from '../state/context.js';
import { actingCharacter, requireGm } from '../lookup/characters.js';
import { findMap, NO_MAP } from '../lookup/maps.js';
import { acting, flag, id, text } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { editSaved } from './workbench.js';
import { title } from '../../rules/model/title.js';
import { addSecretDoors, dropLostDoors } from '../../rules/exploring/key-edits.js';
import { SECRET_DOOR } from '../../rules/model/key.js';
import { requireKeeper } from '../../rules/loans.js';

const newMap = { name: text().optional(), fog: flag, encounter: id.optional() };

/** A new map goes to this channel, or to a saved encounter, which leaves the channel as it is. */
function putToUse(
  game: ActionContext,
  map: GameMap,
  { fog, encounter }: { fog?: boolean; encounter?: string },
): void {
  if (encounter === undefined) {
    useMap(game, map, fog);
    return;
  }
  editSaved(game, encounter, (saved) => {
    chooseMap(saved, map.id);
    saved.fog = fog ?? saved.fog;
    return map.name;
  });
}

export const mapActions = {
  importMap: defineAction({
    args: z.object({ ...newMap, fileName: text(), layout: layoutSchema, pictureId: id }),
    who: gmOnly('import maps'),
    isPrivate: true,
    addsInBulk: true,
    run(game, { name, fileName, layout, pictureId, ...use }) {
      const map = addMap(game, nameForNewMap(game, name, fileName), layout, pictureId);
      putToUse(game, map, use);
      if (layout.windows?.length)
        game.emit({ type: 'windows-read', mapId: map.id, count: layout.windows.length });
      return title`The map ${map.name} is imported`;
    },
  }),

  drawMap: defineAction({
    args: z.object({ ...newMap, plan: text(LIMITS.planLength) }),
    who: gmOnly('draw maps'),
    isPrivate: true,
    run(game, { name, plan, ...use }) {
      const map = addMap(game, nameForNewMap(game, name, 'Plan'), readPlan(plan), null);
      putToUse(game, map, use);
      return title`The map ${map.name} is drawn`;
    },
  }),

  useMap: defineAction({
    args: z.object({ name: text(), fog: flag }),
    who: gmOnly('choose the map'),
    isPrivate: true,
    run(game, { name, fog }) {
      const isNamesake = game.records.map.peekAll().some((map) => nameKey(map.name) === NO_MAP);
      const map = nameKey(name) === NO_MAP && !isNamesake ? null : findMap(game, name);
      useMap(game, map, fog);
      return map ? title`The map is ${map.name}` : title`The map is put away`;
    },
  }),

  deleteMap: defineAction({
    args: z.object({ name: text() }),
    who: gmOnly('delete maps'),
    isPrivate: true,
    run(game, { name }) {
      const map = findMap(game, name);
      deleteMap(game, map);
      return title`The map ${map.name} is deleted`;
    },
  }),

  setFog: defineAction({
    args: z.object({ state: z.enum(FOG_STATES) }),
    who: gmOnly('change the fog'),
    run(game, { state }) {
      setFog(game, state);
      return title`Fog is ${state}`;
    },
  }),

  changeWalls: defineAction({
    args: z.object({
      from: text(),
      to: text(),
      edge: z.enum(EDGES).optional(),
      kind: z.enum([...WALL_KINDS, SECRET_DOOR]).optional(),
      remove: flag,
      door: flag,
    }),
    who: gmOnly('build walls'),
    isPrivate: true,
    run(game, { from, to, edge, kind, remove, door }) {
      const { map } = requireBoard(game);
      const read = (square: string) => requireSquare(game, game.channelId, square, '/map wall');
      const line = { from: read(from), to: read(to), edge };
      const change = remove ? 'remove' : (kind ?? (door ? 'door' : 'wall'));
      if (change === SECRET_DOOR) addSecretDoors(game, map, line);
      else changeWalls(game, line, change);
      dropLostDoors(game, map);
      return title`The walls change`;
    },
  }),

  makeWindowsDoors: defineAction({
    args: z.object({ mapId: id }),
    who: gmOnly('change windows'),
    run(game, { mapId }) {
      makeWindowsDoors(game, mapId);
      return title`Windows become open doors`;
    },
  }),

  door: defineAction({
    args: z.object({ ...acting, square: text(), state: z.enum(DOOR_STATES).optional() }),
    who: anyone,
    run(game, { as, square, state }) {
      if (state === 'locked') requireGm(game, 'lock a door');
      const character = game.isGm && as === undefined ? undefined : actingCharacter(game, as);
      requireBoard(game);
      const at = requireSquare(game, game.channelId, square, '/map door');
      if (!character || state === 'locked') return title`A door is ${setDoor(game, at, state)}`;
      return title`${character} ${workDoor(game, character, at, state) === 'open' ? 'opens' : 'closes'} a door`;
    },
  }),

  setPortrait: defineAction({
    args: z.object({ ...acting, pictureId: id.nullable() }),
    who: anyone,
    run(game, { as, pictureId }) {
      const character = requireKeeper(game, actingCharacter(game, as), 'change their portrait');
      if (pictureId === null && character.portraitId === undefined)
        throw new Refusal(`${character.name} has no portrait.`, '/character portrait');
      if (pictureId === null) delete character.portraitId;
      else character.portraitId = pictureId;
      game.emit({ type: 'portrait', who: who(character), removed: pictureId === null });
      return title`${character}’s portrait changes`;
    },
  }),
};
