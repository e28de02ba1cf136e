import { who, isNpc, type Who } from '../../rules/model/character.js';
import type { Title } from '../../rules/model/title.js';
import { LIMITS } from '../../rules/limits.js';
import { hasMetPlayers, nameNewcomers, partNamesakes } from '../../rules/characters/copies.js';
import type { ActionContext } from '../state/context.js';
import { toldToTable } from './index.js';
import { whoIsIn } from './masking.js';

// Only when an action is over is it known who is in sight. These settle what it leaves the players knowing.

/** S6: an NPC appears where it is made or seated openly, and where the table is told of it. */
function noteAppearances(game: ActionContext): void {
  const { character: characters, encounter: encounters } = game.records;
  const appeared = [
    ...characters.changes(({ before }) => !before).map(({ id }) => ({ id, channelId: game.channelId })),
    ...whoIsIn(toldToTable(game, game.events)).map(({ id }) => ({ id, channelId: game.channelId })),
    ...game.events.flatMap((event) => {
      if (event.type !== 'revealed' && event.type !== 'joined' && event.type !== 'seated-again') return [];
      const seat = encounters.peek(characters.peek(event.who.id)?.encounterId ?? '');
      return { id: event.who.id, channelId: seat?.channelId ?? game.channelId };
    }),
  ].filter(({ id, channelId }) => {
    const npc = characters.peek(id);
    return npc && isNpc(npc) && !npc.hidden && !npc.channels.includes(channelId);
  });
  if (!appeared.length) return;
  const npcs = characters.getMany([...new Set(appeared.map(({ id }) => id))]);
  // `/gm reveal` has just introduced one whom the players had never met.
  const isNew = (id: string): boolean => {
    const [{ before } = { before: characters.peek(id) }] = characters.changes((change) => change.id === id);
    return !before || !hasMetPlayers(game, before);
  };
  nameNewcomers(
    game,
    npcs.filter(({ id }) => isNew(id)),
  );
  for (const npc of npcs) {
    const channels = appeared.filter(({ id }) => id === npc.id).map(({ channelId }) => channelId);
    npc.channels = [...new Set([...npc.channels, ...channels])].slice(-LIMITS.channelsOfNpc);
  }
}

/** Marks whoever was never in sight, such as one who is summoned in fog, and gives a copy its final number. */
function bringUpToDate(game: ActionContext, named: Who[]): void {
  const unseen = new Set(game.events.flatMap((event) => (event.type === 'fogged' ? event.who.id : [])));
  for (const each of named) {
    const now = game.records.character.peek(each.id);
    if (!now || Object.isFrozen(each)) continue;
    if (unseen.has(each.id) && now.hidden) each.hidden = true;
    if (!now.hidden && isNpc(now)) each.name = now.name;
  }
}

/** Call it last, with the action's title. */
export function settleAppearances(game: ActionContext, title: Title): void {
  // An undo puts back what was, and introduces nobody.
  if (!game.undoneGroups.length) {
    noteAppearances(game);
    partNamesakes(
      game,
      whoIsIn(game.events).flatMap(({ id, hidden }) => (hidden ? [] : id)),
    );
    const { cast, choice, ritual } = game.records;
    const waiting = [cast, choice, ritual].flatMap((kind) => kind.changes().map(({ after }) => after));
    bringUpToDate(game, whoIsIn([game.events, waiting]));
  }
  game.title = title.map((part) => (typeof part === 'string' ? part : part.map(who)));
}
