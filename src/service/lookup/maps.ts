import type { RulesContext } from '../../rules/context.js';
import type { GameMap } from '../../rules/model/map.js';
import { lookUp } from './names.js';
import { requireBoard } from '../../rules/map-edits/library.js';

/** What `/map use` takes for the blank grid. */
export const NO_MAP = 'none';

export const findMap = (game: RulesContext, text: string): Readonly<GameMap> =>
  lookUp(game, text, { what: 'map', command: '/map list', among: game.records.map.peekAll() });

/** The map that a GM named, or else this channel's. */
export const mapOrChannels = (game: RulesContext, text: string | undefined): Readonly<GameMap> =>
  text === undefined ? requireBoard(game).map : findMap(game, text);
