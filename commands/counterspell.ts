import {
  command,
  integer,
  text,
  type Context,
  type Controls,
  type Reply,
  type Suggest,
  type Typing,
} from '../src/discord/command.js';
import { suggestById } from '../src/discord/suggestions.js';
import { deepest, obstacleToCounter, pursesOf } from '../src/rules/casting/counter.js';
import { RANGES } from '../src/service/actions/args.js';
import { castDetails, castName, castsInChannel } from '../src/service/lookup/things.js';
import type { Character } from '../src/rules/model/character.js';
import type { Outcome } from '../src/service/service.js';
import { as, suggestItems } from './options.js';
import { countering } from '../src/service/lookup/counterers.js';

const countererFor = ({ game, given }: Typing): Character => countering(game, given.as || undefined);

export const suggestCasts: Suggest = (typing) => {
  const { game } = typing;
  const counterer = countererFor(typing);
  const casts = castsInChannel(game).map((cast) => ({ id: cast.id, name: castName(cast), cast }));
  const left = deepest(pursesOf(counterer));
  return suggestById(
    typing.text,
    casts,
    ({ cast }) =>
      obstacleToCounter(game, cast, counterer)?.message ?? `${castDetails(game, cast)}, ${left} left`,
  );
};

export const counterspell = command({
  name: 'counterspell',
  description: 'Try to counter a spell that has not landed yet',
  options: {
    cast: text('Which spell; the newest that you could counter by default', { suggest: suggestCasts }),
    extra: integer('Extra MP to pay, for +1 each', ...RANGES.mp),
    item: text('A magic item to pay from', { suggest: suggestItems(({ maxMp }) => maxMp > 0, countererFor) }),
    as,
  },
  run: (context, options) => context.act('counterspell', options),
});

/** C8: a question buys time to answer it. Someone who cannot counter has been refused by now, and buys none. */
async function withMoreTime(context: Context, castId: string, outcome: Outcome): Promise<Reply> {
  if (outcome.kind !== 'asked') return outcome;
  return { kind: 'also', reply: outcome, quietly: await context.act('extendWindow', { castId }) };
}

export const counterspellControls = {
  counter: async (context, { castId }) =>
    withMoreTime(context, castId, await context.act('counterAtPrice', { castId })),
  bid: async (context, { castId }) =>
    withMoreTime(context, castId, await context.act('counterByMenu', { castId })),
} satisfies Controls;
