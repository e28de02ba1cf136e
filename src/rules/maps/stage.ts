import type { RulesContext } from '../context.js';
import { LIMITS, requireWithin } from '../limits.js';
import { isNpc, type Character } from '../model/character.js';
import { ENEMY_SIDE, PARTY_SIDE, tokensOn, type Stage, type Token } from '../model/encounter.js';

// W1: a channel's stage holds its tokens, zones and spells' walls, in a fight and between fights.
// Whatever asks where someone stands goes through here. Whether they are in combat is `encounterId`.

type Someone = Readonly<Pick<Character, 'id' | 'encounterId'>>;

/** Only to read. */
export const peekStageIn = ({ records }: RulesContext, channelId: string): Readonly<Stage> | undefined =>
  records.encounter.peekAll().find((stage) => stage.channelId === channelId);

export const stageIn = (game: RulesContext, channelId: string): Stage | undefined =>
  toEdit(game, peekStageIn(game, channelId));

const toEdit = ({ records }: RulesContext, stage: Readonly<Stage> | undefined): Stage | undefined =>
  stage && records.encounter.get(stage.id);

/** That of their fight, or else this channel's if they are on it. So a channel with no map never finds one. */
export function peekStageOf(game: RulesContext, { id, encounterId }: Someone): Readonly<Stage> | undefined {
  if (encounterId !== null) return game.records.encounter.peek(encounterId);
  const here = game.records.scene.peek(game.channelId) && peekStageIn(game, game.channelId);
  return here?.bystanders.some((token) => token.id === id) ? here : undefined;
}

export const stageOf = (game: RulesContext, character: Someone): Stage | undefined =>
  toEdit(game, peekStageOf(game, character));

export const tokenOn = (stage: Readonly<Stage> | undefined, id: string): Token | undefined =>
  stage?.combatants.find((token) => token.id === id) ?? stage?.bystanders.find((token) => token.id === id);

export const peekToken = (game: RulesContext, character: Someone): Readonly<Token> | undefined =>
  tokenOn(peekStageOf(game, character), character.id);

export const tokenOf = (game: RulesContext, character: Someone): Token | undefined =>
  tokenOn(stageOf(game, character), character.id);

/** Whether their squares, if they have any, can be compared. */
export const onSameStage = (game: RulesContext, a: Someone, b: Someone): boolean =>
  peekStageOf(game, a)?.id === peekStageOf(game, b)?.id;

/** Each token with its character, only to read. One who is fighting in another channel is not here. */
export const piecesOn = (
  { records }: RulesContext,
  stage: Readonly<Stage>,
): { token: Token; character: Readonly<Character> }[] =>
  tokensOn(stage).flatMap((token) => {
    const character = records.character.peek(token.id);
    return character && (character.encounterId ?? stage.id) === stage.id ? [{ token, character }] : [];
  });

export const charactersOn = (game: RulesContext, stage: Readonly<Stage>): Character[] =>
  game.records.character.getMany(piecesOn(game, stage).map(({ token }) => token.id));

/** This channel's stage, or a new one with no fight on. */
export function openStage(game: RulesContext): Stage {
  const stage = stageIn(game, game.channelId);
  if (stage) return stage;
  return game.records.encounter.put({
    id: game.newId(),
    channelId: game.channelId,
    exploring: true,
    round: 0,
    turnId: null,
    turnCount: 0,
    combatants: [],
    bystanders: [],
    vacated: [],
    spellWalls: [],
    zones: [],
  });
}

export const usualSide = (character: Readonly<Character>): number =>
  isNpc(character) ? ENEMY_SIDE : PARTY_SIDE;

/** The caller gives it a square. */
export function addBystander(stage: Stage, { id }: Someone, side: number): Token {
  requireWithin(stage.bystanders.length + 1, LIMITS.bystanders, 'tokens outside a fight', '/encounter leave');
  const token = { id, side, square: null };
  stage.bystanders.push(token);
  return token;
}
