import { activeCharacter } from '../../rules/party.js';
import { Refusal } from '../../rules/refusal.js';
import type { Character } from '../../rules/sheet/character.js';
import type { Game } from '../../rules/state/game.js';
import { exactMatch, lookUp } from './names.js';

export function requireGm(game: Game, toDo: string): void {
  if (game.isGm) return;
  throw new Refusal(
    `Only a GM can ${toDo}. A GM is a member with Manage Server or this server’s GM role.`,
    '/settings show',
  );
}

export const controls = (game: Game, character: Character): boolean =>
  game.isGm || character.ownerId === game.userId;

export const ownCharacters = (game: Game): Character[] =>
  game.tables.character.peekAll().filter(({ ownerId }) => ownerId === game.userId);

export function editable(game: Game, character: Character): Character {
  return game.tables.character.get(character.id) ?? character;
}

/** A player's @mention stands for their active character. */
export function mentioned(game: Game, text: string): Character | undefined {
  const userId = /^<@!?(\d+)>$/.exec(text.trim())?.[1];
  const character = userId === undefined ? undefined : activeCharacter(game, userId);
  if (userId !== undefined && !character)
    throw new Refusal('That member has no character on this server.', '/character list');
  return character;
}

/** Any character on the server. */
export function findCharacter(game: Game, text: string, among = game.tables.character.peekAll()): Character {
  const search = {
    what: 'character',
    command: '/character list',
    among,
    orElse: game.tables.character.peekAll(),
  } as const;
  return mentioned(game, text) ?? editable(game, lookUp(text, search));
}

/** One character, or several parted by commas. */
export function findCharacters(game: Game, text: string): Character[] {
  const parts = exactMatch(text, game.tables.character.peekAll())
    ? [text]
    : text
        .split(',')
        .map((part) => part.trim())
        .filter(Boolean);
  return [...new Set((parts.length ? parts : [text]).map((part) => findCharacter(game, part)))];
}

/** Whom the caller acts as: the one named, if it is theirs to play, or else their active character. */
export function actor(game: Game, as?: string): Character {
  if (as === undefined) {
    const active = activeCharacter(game, game.userId);
    if (active) return active;
    if (ownCharacters(game).length) throw new Refusal('None of your characters is active.', '/character use');
    throw new Refusal(
      `You have no character on this server yet.${game.isGm ? ' To act for someone else, name them with the “as” option.' : ''}`,
      '/character create',
    );
  }
  const character = findCharacter(game, as, game.isGm ? undefined : ownCharacters(game));
  if (!controls(game, character))
    throw new Refusal(
      `${character.name} is not your character. Only their player or a GM can act for them.`,
      '/character list',
    );
  return character;
}
