import { areOpponents } from '../scene/encounter.js';
import { activeCharacter, partyIds } from '../scene/party.js';
import { Refusal } from '../refusal.js';
import {
  HIGHEST_AUTO_COUNTER,
  isBorrowedBy,
  isLent,
  isPlayedBy,
  playerOf,
  who,
  type Character,
} from '../model/character.js';
import { isHostile } from '../spells/catalog.js';
import type { RulesContext } from '../context.js';
import { onTheScene } from './area.js';
import { askedFrom, askFrom, countersUnasked, isTooCheapFor } from '../characters/auto-counter.js';
import { obstacleToCounter, counter } from './counter.js';
import { isOpen } from '../open-casts/ending.js';
import { land } from './landing.js';
import type { Cast } from '../model/cast.js';
import type { Item } from '../model/item.js';
import { isUnseen } from '../open-casts/unseen.js';
import { requireKeeper } from '../loans.js';

/** A borrower passes for a lent character by its id, which leaves its owner’s other characters their say. */
const hasPassed = ({ passed }: Cast, character: Character): boolean =>
  passed.includes(character.ownerId ?? playerOf(character) ?? 'gm') || passed.includes(character.id);

/** A player answers for those whom they play, and a GM for the NPCs too. */
export const answersFor = (
  { userId, isGm }: Pick<RulesContext, 'userId' | 'isGm'>,
  character: Character,
): boolean => isPlayedBy(character, userId) || (isGm && playerOf(character) === null);

/** C8: those who could counter and have neither tried nor passed. Waiting for a hidden NPC would give it away. */
function yetToAnswer(game: RulesContext, cast: Cast, among: (other: Character) => boolean): Character[] {
  const caster = game.records.character.get(cast.caster.id);
  if (!caster || !game.on('counterspell') || isUnseen(cast)) return [];
  const inCombat = cast.encounterId !== null && caster.encounterId === cast.encounterId;
  if (!inCombat && !(isHostile(cast.spell) && cast.targets.length)) return [];
  const isTarget = ({ id }: Character): boolean => cast.targets.some((target) => target.id === id);
  const members = inCombat ? [] : partyIds(game, cast);
  const concerned = (other: Character): boolean =>
    inCombat
      ? areOpponents(game, caster, other)
      : isTarget(other) || (members.includes(other.id) && playerOf(other) !== playerOf(caster));
  return onTheScene(
    game,
    cast,
    (other) =>
      !other.hidden &&
      among(other) &&
      concerned(other) &&
      !hasPassed(cast, other) &&
      !obstacleToCounter(game, cast, other),
  );
}

/** Those whose player, or GM, the window waits for. */
export const awaited = (game: RulesContext, cast: Cast): Character[] =>
  yetToAnswer(game, cast, (other) => askedFrom(other) !== undefined && !isTooCheapFor(game, other, cast));

export const awaitedOfCaller = (game: RulesContext, cast: Cast, userId = game.userId): Character[] =>
  awaited(game, cast).filter((character) => answersFor({ userId, isGm: game.isGm }, character));

/** Those whose `auto-counter` says so try in turn, with no extra MP, until one wins. */
export function counterUnasked(game: RulesContext, cast: Cast): void {
  for (const character of yetToAnswer(game, cast, (other) => countersUnasked(other, cast))) {
    if (isOpen(game, cast) && !obstacleToCounter(game, cast, character)) counter(game, cast, character, 0);
  }
}

/** Someone may have come into range, or set `auto-counter`, since the spell was declared. */
export function closeWindow(game: RulesContext, cast: Cast): void {
  counterUnasked(game, cast);
  land(game, cast);
}

/** A slow spell waits for its caster's turn whoever has passed. */
export function landIfUnopposed(game: RulesContext, cast: Cast): void {
  if (cast.deadline !== null && !awaited(game, cast).length) closeWindow(game, cast);
}

/** Hands the windows that wait for nobody any more to the clock, which files each result under its own cast. */
export function expireIdleWindows(game: RulesContext): void {
  for (const cast of game.records.cast.filter(
    (open) => open.deadline !== null && !awaited(game, open).length,
  ))
    cast.deadline = game.now;
}

/** A failed try may have been the last that the spell was waiting for. */
export function tryCounter(
  game: RulesContext,
  cast: Cast,
  character: Character,
  extra: number,
  item?: Item,
): void {
  counter(game, cast, character, extra, item);
  landIfUnopposed(game, cast);
}

/** One pass covers all of a user's characters, and for a GM the NPCs too. */
function notePass(game: RulesContext, cast: Cast, userId: string): Character[] {
  const passing = awaitedOfCaller(game, cast, userId);
  if (!passing.length && awaited(game, cast).length) {
    const done = cast.passed.includes(userId) || cast.tried.includes(userId);
    throw new Refusal(
      done
        ? `You have already answered this ${cast.spell.name}.`
        : `${cast.spell.name} is not waiting for any character of yours.`,
      '/rules topic:counterspell',
    );
  }
  if (!passing.length && cast.deadline === null) {
    throw new Refusal(
      `${cast.spell.name} is waiting only for ${cast.caster.name}’s next turn.`,
      '/encounter next',
    );
  }
  cast.passed.push(userId, ...(game.isGm ? ['gm'] : []), ...passing.filter(isLent).map(({ id }) => id));
  const speaker =
    passing.find(({ ownerId }) => ownerId === userId) ??
    passing.find((character) => isPlayedBy(character, userId)) ??
    (game.isGm ? undefined : activeCharacter(game, userId));
  game.within(cast, () => {
    game.emit({ type: 'passed', userId, who: speaker ? who(speaker) : null });
  });
  return passing;
}

export function pass(game: RulesContext, cast: Cast, userId: string): void {
  notePass(game, cast, userId);
  landIfUnopposed(game, cast);
}

/** Passes, and has those who passed asked only about dearer spells from now on. A borrower’s wish goes on their own sheet. */
export function passOnCheap(game: RulesContext, cast: Cast, userId: string): void {
  const own = activeCharacter(game, userId);
  const ids = notePass(game, cast, userId).map((each) => {
    if (!isBorrowedBy(each, userId)) return each.id;
    if (own && askedFrom(own) !== undefined) return own.id;
    return requireKeeper(game, each, 'change what they are asked about. Press Pass instead').id;
  });
  const passing = game.records.character.getMany([...new Set(ids)]);
  if (passing.length) askFrom(game, passing, Math.min(cast.paid + 1, HIGHEST_AUTO_COUNTER));
  landIfUnopposed(game, cast);
}

/** C8: opening the bids, or any question about a counter, buys time to read it, once for each spell. */
export function extendWindow(game: RulesContext, cast: Cast): void {
  if (cast.deadline === null || cast.extended) return;
  cast.extended = true;
  cast.deadline += 1000 * Math.min(game.settings['counter-window'], 60);
}
