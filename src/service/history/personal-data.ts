import { forgetInParties } from '../../rules/scene/party-edits.js';
import { Refusal } from '../../rules/refusal.js';
import { removeCharacter } from '../../rules/roster.js';
import type { GameEvent } from '../../rules/model/events.js';
import { counted } from '../../rules/text.js';
import type { CampaignTransaction } from '../../store/store.js';
import type { Action, ActionContext } from '../state/context.js';
import { dropOwed } from '../delivery/outbox.js';
import { picturesUsedIn } from '../transactions/pictures.js';
import { recordSearch } from '../ledger/record-search.js';
import { KINDS, collectionOf } from '../state/records.js';
import { mentionsIn } from '../ledger/entry.js';
import { whoIsIn } from '../viewer/masking.js';
import { title } from '../../rules/model/title.js';
import { setRunner } from '../../rules/characters/runners.js';
import { isBorrowedBy } from '../../rules/model/character.js';

export type Scope = 'me' | 'server';

export function requireScope({ isManager }: { isManager: boolean }, scope: Scope): void {
  if (scope === 'server' && !isManager)
    throw new Refusal('The whole server’s data takes the Manage Server permission.', '/data export scope:me');
}

/** The story without this user's part in it. Someone else's spell stays declared, less that target. */
function storyWithout(story: GameEvent[], names: (value: unknown) => boolean): GameEvent[] {
  return story
    .map((event) =>
      event.type === 'declared'
        ? { ...event, targets: event.targets.filter((target) => !names(target)) }
        : event,
    )
    .filter((event) => !names(event));
}

/** Returns what the erasure made happen to the others' casts, as when it hands a caster the turn. */
function eraseUser(game: ActionContext, userId: string): GameEvent[] {
  const { records } = game;
  const names = (value: unknown): boolean => mentionsIn(value).has(userId);
  const own = records.character.filter(({ ownerId }) => ownerId === userId);
  for (const character of own) removeCharacter(game, character);
  // Loans end first, so that what a lent character has summoned goes back to its owner.
  for (const lent of records.character.filter((each) => isBorrowedBy(each, userId)))
    setRunner(game, lent, null);
  for (const npc of records.character.filter(({ runnerId }) => runnerId === userId)) npc.runnerId = null;
  const openCasts = [...records.cast.filter(() => true), ...records.choice.filter(() => true)];
  for (const npc of whoIsIn([openCasts, records.encounter.filter(names), records.ritual.filter(names)]))
    if (npc.runnerId === userId) delete npc.runnerId;
  for (const check of records.check.filter(names)) {
    check.story = storyWithout(check.story, names);
    check.waitingFor = check.waitingFor.filter((member) => !names(member));
    if (!check.waitingFor.length) records.check.delete(check.id);
  }
  for (const loot of records.loot.filter(names)) loot.story = storyWithout(loot.story, names);
  for (const turn of records.turn.filter(names)) {
    turn.story = storyWithout(turn.story, names);
    if (turn.userId === userId) turn.userId = null;
  }
  records.savedRolls.delete(userId);

  for (const { id, cast } of records.choice.peekAll()) if (names(cast.caster)) records.choice.delete(id);
  const choices = records.choice.filter(() => true);
  for (const choice of choices) {
    choice.candidates = choice.candidates.filter((candidate) => !names(candidate));
    choice.story = storyWithout(choice.story, names);
    if (!choice.candidates.length && choice.matter.kind !== 'summons') records.choice.delete(choice.id);
  }
  const zones = records.encounter.filter(({ zones }) => zones.length > 0).flatMap(({ zones }) => zones);
  for (const cast of [
    ...records.cast.filter(() => true),
    ...[...choices, ...zones].map(({ cast }) => cast),
  ]) {
    cast.story = storyWithout(cast.story, names);
    cast.targets = cast.targets.filter((target) => !names(target));
    cast.tried = cast.tried.filter((id) => id !== userId);
    cast.passed = cast.passed.filter((id) => id !== userId);
  }
  forgetInParties(game, userId);
  for (const collection of [records.draft, records.preview, records.post]) {
    for (const row of collection.peekAll()) if (names(row)) collection.delete(row.id);
  }
  dropOwed(game, names);
  // A question names people in free text, so none is spared.
  for (const { id } of records.question.peekAll()) records.question.delete(id);
  records.player.delete(userId);
  for (const lost of records.setAside.filter(() => true)) {
    if (lost.ownerId === userId || lost.data.includes(userId)) records.setAside.delete(lost.id);
    else lost.told = lost.told.filter((id) => id !== userId);
  }
  return game.events.filter((event) => event.about !== undefined && !names(event));
}

function eraseServer({ records }: ActionContext): GameEvent[] {
  for (const collection of KINDS.map((kind) => collectionOf(records, kind)))
    for (const { id } of collection.peekAll()) collection.delete(id);
  return [];
}

/** Ends the action at the point where the service must first erase the server's other campaigns. */
export class ErasureConfirmed extends Error {
  constructor(readonly scope: Scope) {
    super('An erasure was confirmed.');
  }
}

const discordIdsIn = recordSearch((text) => [...new Set(text.match(/\d{15,}/g))]);

/** Returns the events that may still be told. */
export async function eraseInCampaign(
  game: ActionContext,
  scope: Scope,
  transaction: CampaignTransaction,
  historyErasedTo: number,
): Promise<GameEvent[]> {
  const userId = game.userId ?? '';
  const isInvolved = scope === 'server' || discordIdsIn(game).has(userId);
  const pictures = isInvolved ? (await transaction.pictures()).map(({ id }) => id) : [];
  const usedBefore = pictures.length && scope === 'me' ? picturesUsedIn(game) : new Set(pictures);
  const aftermath = scope === 'server' ? eraseServer(game) : isInvolved ? eraseUser(game, userId) : [];
  await transaction.eraseEntries(scope === 'me' ? userId : undefined, historyErasedTo);
  if (pictures.length) {
    const used = picturesUsedIn(game);
    // One that was unused already may be waiting for an undo of someone else's.
    await transaction.deletePictures(pictures.filter((id) => usedBefore.has(id) && !used.has(id)));
  }
  return aftermath;
}

export const charactersToErase = (game: ActionContext, scope: Scope): number =>
  game.records.character.peekAll().filter(({ ownerId }) => scope === 'server' || ownerId === game.userId)
    .length;

/** `elsewhere` counts the characters in the server's other campaigns, for the question. */
export const eraseData: Action<{ scope: Scope; elsewhere?: number }> = async (
  game,
  { scope, elsewhere = 0 },
  ledger,
) => {
  requireScope(game, scope);
  const count = charactersToErase(game, scope) + elsewhere;
  const what =
    scope === 'server'
      ? `${counted(count, 'character')}, every campaign, homebrew spell, encounter and setting, and the whole history`
      : `your ${counted(count, 'character')} on this server, and every action in its campaigns’ histories that involves you`;
  game.confirm({
    key: `erase:${count}`,
    title: scope === 'server' ? 'Erase everything on this server?' : 'Erase your data?',
    lines: [
      `This erases ${what}.`,
      'It cannot be undone. /data export makes a copy first. Messages already posted stay in Discord.',
    ],
    accept: 'Erase for good',
  });
  if (ledger.historyErasedTo === undefined) throw new ErasureConfirmed(scope);
  const aftermath = await eraseInCampaign(game, scope, ledger.transaction, ledger.historyErasedTo);
  ledger.erased = true;
  game.events.length = 0;
  game.emit({ type: 'data-erased', scope: scope === 'me' ? 'user' : 'server' });
  game.events.push(...aftermath);
  return title`Data erased`;
};
