import type { RulesContext } from '../context.js';
import { channelsNewlyPlayedIn } from '../played-channels.js';
import { hasFog } from './board.js';

/** The channels whose map, doors or fog this action has changed. A player's first action in one lets its fog lift. */
export function channelsWithChangedMaps(game: RulesContext): Set<string> {
  const { records } = game;
  const opened = channelsNewlyPlayedIn(game).filter((id) => hasFog(game, id));
  const maps = new Set([...records.map.changes(), ...records.mapState.changes()].map(({ id }) => id));
  const showing = maps.size ? records.scene.peekAll().filter(({ mapId }) => maps.has(mapId ?? '')) : [];
  return new Set([...[...records.scene.changes(), ...showing].map(({ id }) => id), ...opened]);
}
