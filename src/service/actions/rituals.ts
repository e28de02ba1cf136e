import { z } from 'zod';
import { mostShare, putIn } from '../../rules/declaring/ritual-shares.js';
import { callOff, refund } from '../../rules/mana/rituals.js';
import type { RulesContext } from '../../rules/context.js';
import type { Character } from '../../rules/model/character.js';
import { stillNeeded, type Ritual } from '../../rules/model/ritual.js';
import { Refusal } from '../../rules/refusal.js';
import { actingCharacter, controls } from '../lookup/characters.js';
import { looksLikeId } from '../state/ids.js';
import { lookUp } from '../lookup/names.js';
import { acting, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction } from './define.js';
import { title } from '../../rules/model/title.js';

/** As they are named and suggested. */
export const ritualsHere = (game: RulesContext): { id: string; name: string; brief: string }[] =>
  game.records.ritual
    .peekAll()
    .filter(({ channelId }) => channelId === game.channelId)
    .map((ritual) => ({
      id: ritual.id,
      name: ritual.spell.name,
      brief: `needs ${stillNeeded(ritual)} more MP`,
    }));

function pickRitual(game: RulesContext, named: string | undefined): string | undefined {
  const among = ritualsHere(game);
  if (named !== undefined && looksLikeId(named)) return among.find(({ id }) => id === named)?.id;
  if (named !== undefined) return lookUp(game, named, { what: 'open ritual', command: '/cast', among }).id;
  if (among.length < 2) return among[0]?.id;
  const options = among.map(({ id, name, brief }) => ({ value: id, label: name, description: brief }));
  return game.ask({
    key: 'ritual',
    title: 'Which ritual?',
    lines: [],
    options,
    menu: 1,
    decline: 'Cancel',
  })[0];
}

function findRitual(game: RulesContext, named: string | undefined): Ritual {
  const ritual = game.records.ritual.get(pickRitual(game, named) ?? '');
  if (ritual) return ritual;
  throw new Refusal(named ? 'That ritual is over.' : 'No ritual is open in this channel.', '/cast');
}

/** One page of a menu. */
const MOST_AMOUNTS = 25;

function askAmount(game: RulesContext, ritual: Ritual, character: Character): number {
  const most = mostShare(game, ritual, character);
  if (most === 1) return most;
  const step = Math.ceil(most / MOST_AMOUNTS);
  const amounts = Array.from({ length: Math.ceil(most / step) }, (_, index) => most - index * step);
  const [picked] = game.ask({
    key: `share:${ritual.id}:${character.id}`,
    title: `How much does ${character.name} put in?`,
    lines: [
      `${ritual.spell.name} needs ${stillNeeded(ritual)} more MP, and ${character.name} has ${character.pools.mp}.`,
    ],
    options: amounts.map((mp) => ({
      value: String(mp),
      label: `${mp} MP`,
      description: `Leaves ${character.pools.mp - mp}`,
    })),
    menu: 1,
    decline: 'Cancel',
  });
  return Number(picked);
}

export const ritualActions = {
  joinRitual: defineAction({
    args: z.object({ ...acting, ritual: text().optional(), mp: wholeNumber(RANGES.mpSpent).optional() }),
    who: anyone,
    run(game, args) {
      const character = actingCharacter(game, args.as);
      const ritual = findRitual(game, args.ritual);
      putIn(game, ritual, character, args.mp ?? askAmount(game, ritual, character));
      return title`${character} helps with ${ritual.spell.name}`;
    },
  }),

  /** Only the caster's player or a GM ends it. Anyone else takes back their own share. */
  cancelRitual: defineAction({
    args: z.object({ ritual: text().optional() }),
    who: anyone,
    run(game, args) {
      const ritual = findRitual(game, args.ritual);
      const isMine = (id: string): boolean => {
        const character = game.records.character.peek(id);
        return character ? controls(game, character) : game.isGm;
      };
      if (isMine(ritual.casterId)) {
        callOff(game, ritual);
        return title`${ritual.spell.name} is called off`;
      }
      if (!ritual.shares.some(({ characterId }) => isMine(characterId))) {
        throw new Refusal(
          `Only its caster’s player or a GM can call off ${ritual.spell.name}, and you have no MP in it to take back.`,
          '/ritual join',
        );
      }
      refund(game, ritual, ({ id }) => isMine(id));
      return title`A share of ${ritual.spell.name} is taken back`;
    },
  }),
};
