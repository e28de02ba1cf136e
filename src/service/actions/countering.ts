import { z } from 'zod';
import { isOpposed } from '../../rules/casting/area.js';
import { deepest, obstacleToCounter, pursesOf } from '../../rules/casting/counter.js';
import { land } from '../../rules/casting/landing.js';
import { answersFor, extendWindow, pass, passOnCheap, tryCounter } from '../../rules/casting/window.js';
import type { Cast } from '../../rules/model/cast.js';
import { HIGHEST_AUTO_COUNTER, type Character } from '../../rules/model/character.js';
import type { Item } from '../../rules/model/item.js';
import { title, type Title } from '../../rules/model/title.js';
import { reveal } from '../../rules/secrecy.js';
import { isHostile } from '../../rules/spells/catalog.js';
import type { Action, ActionContext } from '../state/context.js';
import { missedCast } from '../history/missed-cast.js';
import { castAwaitingCaller, chooseCounterer, countering, defaultCast } from '../lookup/counterers.js';
import { castsInChannel, findCast, findReservoir, openCast } from '../lookup/things.js';
import { casterOf, counterOdds } from '../lookup/odds.js';
import { acting, id, RANGES, text, wholeNumber } from './args.js';
import { anyone, defineAction, gmOnly } from './define.js';
import { askedFrom, askFrom } from '../../rules/characters/auto-counter.js';
import { borrowedBy } from '../../rules/scene/party.js';
import { Refusal } from '../../rules/refusal.js';

/** The extra MP that Bid more offers, besides all that there is to spare. `/counterspell` takes any. */
const BIDS = [0, 1, 2, 3, 4, 5, 7, 10, 15, 20];
/** A spell's message is taken to be still on screen for this long. */
const IN_VIEW_SECONDS = 120;

function chooseBid(game: ActionContext, cast: Cast, counterer: Character): number {
  const purses = pursesOf(counterer);
  const spare = deepest(purses) - cast.paid;
  const extras = [...BIDS.filter((bid) => bid < spare), spare];
  const { chances, assumed } = counterOdds(game, counterer, casterOf(game, cast), extras);
  const options = extras.map((extra, index) => {
    const price = cast.paid + extra;
    const purse = purses.find(({ mp }) => mp >= price);
    return {
      value: String(extra),
      label: `+${extra} extra${chances[index] === undefined ? '' : ` · wins ${chances[index]}`}`,
      description: `Pay ${price} MP${purse?.item ? ` from ${purse.item.name}` : ''}, leaving ${(purse?.mp ?? 0) - price}`,
    };
  });
  const [picked] = game.ask({
    key: `extra:${counterer.id}`,
    title: `Counter ${cast.spell.name}`,
    lines: [
      `${counterer.name} pays ${cast.paid} MP, win or lose. Each extra MP adds +1, and a tie goes to the caster.`,
      ...(assumed && chances.length
        ? [`${cast.caster.name}’s skill is hidden, so these odds are against an equal.`]
        : []),
    ],
    options,
    menu: 1,
    decline: 'Cancel',
  });
  return Number(picked);
}

/** Stopping an ally's spell needs no second thought when it would harm one's own side. */
function confirmAgainstAlly(game: ActionContext, cast: Cast, counterer: Character): void {
  const isAlly = (other: Character | undefined): boolean =>
    other !== undefined && !isOpposed(game, counterer, other);
  const harmsOwnSide =
    isHostile(cast.spell) && cast.targets.some(({ id }) => isAlly(game.records.character.peek(id)));
  if (!isAlly(casterOf(game, cast)) || harmsOwnSide) return;
  game.confirm({
    key: `ally:${cast.id}:${counterer.id}`,
    title: 'Counter an ally?',
    lines: [
      `${cast.caster.name} is on ${counterer.name}’s side. Trying to stop ${cast.spell.name} costs ${cast.paid} MP, win or lose.`,
    ],
    accept: 'Counter it',
  });
}

/** What is done about a cast belongs to it in the history, and is undone with it. */
function joinCast(game: ActionContext, cast: Cast): Cast {
  game.group = cast.group;
  return cast;
}

function attempt(
  game: ActionContext,
  cast: Cast,
  counterer: Character,
  bid: () => number,
  item?: Item,
): Title {
  // Whoever cannot counter is refused before they are asked anything.
  const isAble = !obstacleToCounter(game, cast, counterer, 0, pursesOf(counterer), game.isGm);
  if (isAble) confirmAgainstAlly(game, cast, counterer);
  reveal(game, counterer);
  tryCounter(game, joinCast(game, cast), counterer, isAble ? bid() : 0, item);
  const won = game.events.find((event) => event.type === 'counter')?.won;
  return title`${counterer} ${won ? 'counters' : 'fails to counter'} ${cast.caster}’s ${cast.spell.name}`;
}

const counterByButton = (bid: typeof chooseBid): Action<{ castId: string }> =>
  defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      game.requireOn('counterspell');
      const cast = openCast(game, castId);
      const counterer = chooseCounterer(game, cast);
      game.toldIn = cast.id;
      return attempt(game, cast, counterer, () => bid(game, cast, counterer));
    },
  });

export const counteringActions = {
  counterspell: defineAction({
    args: z.object({
      ...acting,
      cast: text().optional(),
      extra: wholeNumber(RANGES.mp).optional(),
      item: text().optional(),
    }),
    who: anyone,
    async run(game, args, { transaction }) {
      game.requireOn('counterspell');
      const named =
        args.cast !== undefined && castsInChannel(game).length ? findCast(game, args.cast) : undefined;
      const playsSeveral = game.isGm || borrowedBy(game, game.userId).length > 0;
      const given = playsSeveral && args.as === undefined ? undefined : countering(game, args.as);
      const cast = named ?? (given ? defaultCast(game, given) : castAwaitingCaller(game));
      if (!cast) throw await missedCast(game, transaction);
      const counterer = given ?? chooseCounterer(game, cast);
      const item = args.item === undefined ? undefined : findReservoir(game, counterer, args.item);
      if (cast.deadline !== null && game.settings['counter-window'] <= IN_VIEW_SECONDS) game.toldIn = cast.id;
      return attempt(game, cast, counterer, () => args.extra ?? 0, item);
    },
  }),

  counterAtPrice: counterByButton(() => 0),
  counterByMenu: counterByButton(chooseBid),

  extendWindow: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      const cast = game.records.cast.get(castId);
      if (cast) extendWindow(game, joinCast(game, cast));
      return title`The counter window is extended`;
    },
  }),

  pass: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      const cast = joinCast(game, openCast(game, castId));
      pass(game, cast, game.userId ?? '');
      return title`A pass on ${cast.spell.name}`;
    },
  }),

  passOnCheap: defineAction({
    args: z.object({ castId: id }),
    who: anyone,
    run(game, { castId }) {
      const cast = joinCast(game, openCast(game, castId));
      passOnCheap(game, cast, game.userId ?? '');
      return title`A pass on ${cast.spell.name}`;
    },
  }),

  /** Takes that back, for the caller’s characters that are still asked from `mp`. */
  askAgain: defineAction({
    args: z.object({ mp: z.int().min(1), before: z.int().min(0).max(HIGHEST_AUTO_COUNTER) }),
    who: anyone,
    run(game, { mp, before }) {
      const characters = game.records.character.filter(
        (each) => answersFor(game, each) && askedFrom(each) === mp,
      );
      if (!characters.length)
        throw new Refusal('That has been taken back or changed since.', '/character show');
      askFrom(game, characters, before);
      return title`A change of auto-counter is taken back`;
    },
  }),

  resolve: defineAction({
    args: z.object({ castId: id }),
    who: gmOnly('resolve a spell early'),
    run(game, { castId }) {
      const cast = joinCast(game, openCast(game, castId));
      game.toldIn = cast.id;
      land(game, cast);
      return title`${cast.spell.name} is resolved`;
    },
  }),
};
