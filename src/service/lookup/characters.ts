import { encounterIn } from '../../rules/scene/encounter.js';
import { Refusal } from '../../rules/refusal.js';
import { isBorrowedBy, isNpc, isPlayedBy, type Character } from '../../rules/model/character.js';
import type { RulesContext } from '../../rules/context.js';
import { nameKey } from '../../rules/text.js';
import { meansSelf } from '../../rules/characters/names.js';
import { exactMatches } from './matching.js';
import { exactMatch, lookUp, oneOf } from './names.js';
import { statOf } from '../../rules/sheet/figures.js';
import { borrowedBy, partyIds, playedCharacter } from '../../rules/scene/party.js';
import { inNameOrder } from './name-order.js';
import { isKnownTo } from '../../rules/scene/known-characters.js';
import { onlyBorrows } from '../../rules/loans.js';

const SHORTEST_GUESS = 3;
const MOST_BUTTONS = 4;

export function requireGm(game: RulesContext, toDo: string): void {
  if (game.isGm) return;
  throw new Refusal(
    `Only a GM can ${toDo}. The GMs are those of this campaign, and members with Manage Server.`,
    '/campaign show',
  );
}

export const controls = (game: RulesContext, character: Character): boolean =>
  game.isGm || isPlayedBy(character, game.userId);

/** All but a borrower, who plays a character and may not make it another or take it away. */
export const keeps = (game: RulesContext, character: Character): boolean =>
  controls(game, character) && !onlyBorrows(game, character);

/** Everyone who exists for the caller. Every lookup starts from these. */
const knownCharacters = (game: RulesContext): Character[] =>
  game.records.character.peekAll().filter((character) => isKnownTo(game, character));

export const ownCharacters = (game: RulesContext): Character[] =>
  game.records.character.peekAll().filter(({ ownerId }) => ownerId === game.userId);

export function editable(game: RulesContext, character: Character): Character {
  game.lookedUp.add(character.id);
  return game.records.character.get(character.id) ?? character;
}

/** A player's @mention stands for the character that they are playing. */
function mentioned(game: RulesContext, text: string): Character | undefined {
  const userId = /^<@!?(\d+)>$/.exec(text.trim())?.[1];
  const character = userId === undefined ? undefined : playedCharacter(game, userId);
  if (userId !== undefined && !character)
    throw new Refusal('That member has no character in this campaign.', '/character list');
  return character;
}

/** This channel's combatants come first. Players are not told of NPCs that they have yet to meet. */
export function charactersInSight(game: RulesContext): Character[] {
  const fight = encounterIn(game, game.channelId)?.id;
  const here = ({ encounterId }: Character): boolean => encounterId === fight;
  const seen = inNameOrder(
    knownCharacters(game).filter(
      (character) => game.isGm || !isNpc(character) || character.introduced || here(character),
    ),
  );
  return [...seen.filter(here), ...seen.filter((character) => !here(character))];
}

/** Whom a loose name may stand for. A letter or two must not list the NPCs that a GM has made ready. */
export const guessable = (game: RulesContext, text: string): Character[] =>
  nameKey(text).length < SHORTEST_GUESS ? charactersInSight(game) : knownCharacters(game);

const SEARCH = {
  what: 'character',
  command: '/character list',
  describe: (character: Character): string =>
    isNpc(character)
      ? `${character.hidden ? 'Hidden ' : ''}NPC`
      : `Level ${statOf(character, 'level')} ${character.occupation}`,
} as const;

/** By a mention, an id or an exact name. Asks which, if namesakes are stored. */
export function exactCharacter(game: RulesContext, text: string): Character | undefined {
  const member = mentioned(game, text);
  const among = member ? [member] : exactMatches(text, knownCharacters(game));
  return among.length ? editable(game, oneOf(game, text, among, { ...SEARCH, among })) : undefined;
}

/** A character stored under the name Me answers to it only for those who may play them. */
function self(game: RulesContext, text: string): Character {
  const played = defaultActor(game);
  const named = exactMatches(text, knownCharacters(game)).filter(
    (each) => each.id !== played?.id && controls(game, each),
  );
  const among = [...(played ? [played] : []), ...named];
  return among.length
    ? editable(game, oneOf(game, text, among, { ...SEARCH, among }))
    : actingCharacter(game);
}

/** Any character that exists for the caller. A refusal suggests only those `among`. */
export function findCharacter(game: RulesContext, text: string, among?: Character[]): Character {
  if (meansSelf(text)) return self(game, text);
  return (
    exactCharacter(game, text) ??
    editable(
      game,
      lookUp(game, text, {
        ...SEARCH,
        among: among ?? charactersInSight(game),
        orElse: guessable(game, text),
      }),
    )
  );
}

/** Splits names at commas and between mentions. A name may hold a comma, but cannot capture a list of others' names. */
export function splitNames(game: RulesContext, text: string): string[] {
  const known = knownCharacters(game);
  const isName = (name: string): boolean => name.startsWith('<@') || exactMatch(name, known) !== undefined;
  const parts = [...new Set(text.split(/,|(?<=>) *(?=<@)/).map((part) => part.trim()))].filter(Boolean);
  return exactMatch(text, known) && !(parts.length > 1 && parts.every(isName)) ? [text] : parts;
}

/** One character, or several separated by commas. */
export function findCharacters(game: RulesContext, text: string): Character[] {
  const parts = splitNames(game, text);
  return [...new Set((parts.length ? parts : [text]).map((part) => findCharacter(game, part)))];
}

/** The NPC or borrowed character whose turn it is in this channel, if it is the caller's to play. */
function runOnTurn(game: RulesContext): Character | undefined {
  const current = game.records.character.peek(encounterIn(game, game.channelId)?.turnId ?? '');
  const isRun = current && (isNpc(current) ? controls(game, current) : isBorrowedBy(current, game.userId));
  return isRun ? editable(game, current) : undefined;
}

/** A player with no character of their own plays the one that they have borrowed. */
function ownOrBorrowed(game: RulesContext): Character | undefined {
  const own = playedCharacter(game, game.userId);
  const [only, another] = own ? [] : borrowedBy(game, game.userId);
  return only && !another ? editable(game, only) : own;
}

/** The caller’s own character, and those in this party that they have borrowed. */
export function charactersInHand(game: RulesContext): Character[] {
  const own = playedCharacter(game, game.userId);
  const borrowed = borrowedBy(game, game.userId).filter(({ id }) => partyIds(game).includes(id));
  return [...(own ? [own] : []), ...borrowed];
}

/** For a button that names nobody: asks a borrower whom they mean. Undefined when the usual character is the one. */
export function chooseInHand(
  game: RulesContext,
  title: string,
  among = charactersInHand(game),
): Character | undefined {
  const [first, second] = among;
  if (!first || !among.some((each) => isBorrowedBy(each, game.userId))) return undefined;
  const options = among.map(({ id, name }) => ({ value: id, label: name }));
  const menu = among.length > MOST_BUTTONS ? 1 : undefined;
  const [picked] = second
    ? game.ask({ key: 'in-hand', title, lines: [], options, menu, decline: 'Cancel' })
    : [];
  return editable(game, among.find(({ id }) => id === picked) ?? first);
}

/** Whom the caller acts as when they name nobody. */
export const defaultActor = (game: RulesContext): Character | undefined =>
  runOnTurn(game) ?? ownOrBorrowed(game);

/** The character that the caller is playing, whoever has the turn. */
export function ownCharacter(game: RulesContext): Character {
  const played = ownOrBorrowed(game);
  if (played) return played;
  if (borrowedBy(game, game.userId).length)
    throw new Refusal('You play several characters. Name one with the “as” option.', '/character list');
  if (ownCharacters(game).length) throw new Refusal('None of your characters is active.', '/character use');
  throw new Refusal(
    `You have no character in this campaign yet.${game.isGm ? ' To act for someone else, name them with the “as” option.' : ''}`,
    '/character create',
    '/tutorial',
  );
}

/** Whom the caller acts as: the one named, if it is theirs to play, or else by default. */
export function actingCharacter(game: RulesContext, as?: string): Character {
  if (as === undefined) {
    const actor = runOnTurn(game) ?? ownCharacter(game);
    game.actedAs ??= actor.id;
    return actor;
  }
  const playable = game.isGm ? undefined : knownCharacters(game).filter((each) => controls(game, each));
  const character = findCharacter(game, as, playable);
  if (!controls(game, character))
    throw new Refusal(
      `${character.name} is not your character. Only their player or a GM can act for them.`,
      '/character list',
    );
  return character;
}
