import { itemLabel, splitCount, thingKey } from '../../../rules/items/stacks.js';
import { isNpc } from '../../../rules/model/character.js';
import { allOf } from '../../../rules/text.js';
import { joined, md, type Text } from '../../markdown.js';
import type { GainBeat } from './beat.js';

const MOST_LISTED = 8;

const HEADINGS: Record<GainBeat['kind'], string> = {
  newcomer: '👋 New',
  treasure: '💰 Treasure',
  spell: '📖 Spells learned',
  number: '🏆 Awards',
  level: '⭐ Levels',
};

interface Gain {
  name: string;
  amount: number;
}

const WORDS: Record<GainBeat['kind'], (gain: Gain) => string> = {
  newcomer: ({ name }) => name,
  treasure: ({ name, amount }) => itemLabel({ name, count: amount }),
  spell: ({ name }) => name,
  number: ({ name, amount }) => `${amount} ${name}`,
  level: ({ name, amount }) => `${name} ${amount}`,
};

function gainOf(beat: GainBeat): Gain {
  switch (beat.kind) {
    case 'newcomer':
      return { name: beat.occupation, amount: 1 };
    case 'treasure': {
      const { name, count = 1 } = splitCount(beat.item);
      return { name, amount: count };
    }
    case 'spell':
      return { name: beat.spell, amount: Number(beat.isKnown) };
    case 'number':
      return beat;
    case 'level':
      return { name: beat.name, amount: beat.level };
  }
}

const listed = (words: string[]): string =>
  words.length > MOST_LISTED
    ? `${words.slice(0, MOST_LISTED).join(', ')} and ${words.length - MOST_LISTED} more`
    : words.join(', ');

/** Those who gained the same are named together. */
function lineOf(kind: GainBeat['kind'], beats: GainBeat[]): Text[] {
  const byCharacter = new Map<string, { name: string; gains: Map<string, Gain> }>();
  for (const beat of beats) {
    const { gains = new Map<string, Gain>() } = byCharacter.get(beat.who.id) ?? {};
    byCharacter.set(beat.who.id, { name: beat.who.name, gains });
    const { name, amount } = gainOf(beat);
    const earlier = kind === 'treasure' || kind === 'number' ? gains.get(thingKey(name))?.amount : 0;
    gains.set(thingKey(name), { name, amount: amount + (earlier ?? 0) });
  }
  const byGains = new Map<string, string[]>();
  for (const { name, gains } of byCharacter.values()) {
    const words = listed([...gains.values()].filter(({ amount }) => amount !== 0).map(WORDS[kind]));
    if (words) byGains.set(words, [...(byGains.get(words) ?? []), name]);
  }
  const parts = [...byGains].map(
    ([words, names]) =>
      md`${allOf(names)} (${words}${names.length > 1 && (kind === 'treasure' || kind === 'number') ? ' each' : ''})`,
  );
  return parts.length ? [md`${HEADINGS[kind]}: ${joined(parts, '; ')}.`] : [];
}

/** One line for each kind of thing that the players' characters gained. */
export const gainLines = (beats: GainBeat[]): Text[] =>
  (Object.keys(HEADINGS) as GainBeat['kind'][]).flatMap((kind) =>
    lineOf(
      kind,
      beats.filter((beat) => beat.kind === kind && !isNpc(beat.who)),
    ),
  );
