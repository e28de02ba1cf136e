import { isNpc, type Who } from '../../rules/model/character.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { Title } from '../../rules/model/title.js';
import { whoIsIn } from '../viewer/masking.js';

// How the history of data versions 1 and 2 becomes today's, as it is read.

/** Their titles were plain sentences, which named only those whom their events named. */
function titleFrom(sentence: string, named: Who[]): Title {
  const longestFirst = named.toSorted((a, b) => b.name.length - a.name.length);
  return longestFirst.reduce<Title>(
    (parts, character) =>
      parts.flatMap((part): Title => {
        if (typeof part !== 'string') return [part];
        const namesakes = named.filter(({ name }) => name === character.name);
        const shown = namesakes.find(({ hidden }) => !hidden) ?? character;
        const pieces = part.split(character.name).flatMap((text) => [[shown], text]);
        return pieces.slice(1).filter((piece) => piece !== '');
      }),
    [sentence],
  );
}

const PRIVATE_BEGINNINGS: GameEvent['type'][] = [
  'map-used',
  'map-deleted',
  'walls-changed',
  'bestiary',
  'saved-encounter',
];

/** They kept a whole action private by how it began, and marked none of its other events. */
function wasPrivate([first]: GameEvent[]): boolean {
  if (!first) return false;
  if (first.type === 'character') return isNpc(first.who) && first.how !== 'summoned';
  if (first.type === 'field' || first.type === 'sheet-edited') return isNpc(first.who);
  return first.unseen === true || PRIVATE_BEGINNINGS.includes(first.type);
}

export function upgradeAction(sentence: string, events: GameEvent[]): { title: Title; events: GameEvent[] } {
  const named = whoIsIn(events);
  const unseen = wasPrivate(events) && { unseen: true };
  return {
    title: titleFrom(sentence, named),
    events: events.map((event) => {
      if (event.type !== 'undone') return { ...event, ...unseen };
      const actions = event.actions.map((each) => (typeof each === 'string' ? titleFrom(each, named) : each));
      const differences = event.differences.map((each) =>
        'kind' in each && ['creature', 'savedEncounter'].includes(each.kind)
          ? { ...each, secret: true }
          : each,
      );
      return { ...event, actions, differences };
    }),
  };
}
