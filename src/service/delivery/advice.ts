import { LIMITS } from '../../rules/limits.js';
import type { ActionContext } from '../state/context.js';

const ID = 'advice';

const givenIn = (game: ActionContext): string[] => game.records.advice.peek(ID)?.given ?? [];

export const wasAdvised = (game: ActionContext, key: string): boolean => givenIn(game).includes(key);

export function noteAdvised(game: ActionContext, key: string): void {
  game.records.advice.put({ id: ID, given: [...givenIn(game), key].slice(-LIMITS.adviceRemembered) });
}
