import type { Square } from '../model/grid.js';

/** One thing that a character does in a turn. */
export type TurnStep =
  | { kind: 'stand' }
  | { kind: 'move'; to: Square }
  | { kind: 'attack'; meansId: string; targetId: string }
  | { kind: 'cast'; spellId: string; boost: number; targetIds: string[]; square: Square | null };
