import { readRuling, type Ruling } from '../../rules/model/ruling.js';
import { Refusal } from '../../rules/refusal.js';
import type { ActionContext } from '../state/context.js';

/** A player may enter what the GM has ruled, in the open, unless the campaign keeps its numbers to the GMs. */
export function findRuling(game: ActionContext, text: string | undefined): Ruling | undefined {
  if (text === undefined) return undefined;
  const ruling = readRuling(text);
  if (game.isGm || !game.settings['gm-only-sheets']) return ruling;
  throw new Refusal(
    'Only a GM gives a bonus in this campaign (the gm-only-sheets setting). A GM can roll for you.',
  );
}
