import { itemLabel } from '../../rules/items/stacks.js';
import type { GameEvent } from '../../rules/model/events.js';
import type { Drop } from '../../rules/model/records.js';
import { couldLearnFrom } from '../../service/lookup/open-tasks.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { subtext } from '../markdown.js';
import { itemDetails, itemNamed } from './items.js';
import { EVERYONE, narrate } from './narration/index.js';
import { afterHandling } from './next-steps.js';
import { sharingButtons } from './sharing.js';
import { prospectLines, prospectsButton } from './prospects.js';
import { COLOURS } from './style.js';

const MOST_CLAIM_BUTTONS = 8;

export function dropCard(game: SeenGame, drop: Drop): Card {
  const { id, item } = drop;
  return {
    title: itemLabel(item),
    colour: COLOURS.treasure,
    lines: [...itemDetails(game, item), subtext('The first to claim it keeps it.')],
    buttons: [
      { id: controlId('claim', { dropId: id }), label: 'Claim', style: 'primary' },
      ...sharingButtons(drop),
      ...prospectsButton(id, [item]),
    ],
  };
}

/** The next steps for the written spells that were claimed from a pile. */
export function buttonsForClaims(game: SeenGame, story: readonly GameEvent[]): Button[] {
  const buttons = story.flatMap((event) =>
    event.type === 'item' && itemNamed(game, event)?.item.spellIds.length ? afterHandling(event, game) : [],
  );
  return [...new Map(buttons.map((button) => [button.id, button])).values()].slice(-MOST_CLAIM_BUTTONS);
}

/** A claimed drop goes on saying what it is. Undefined if it was withdrawn, or has changed hands since. */
export function claimedCard(game: SeenGame, story: GameEvent[]): Card | undefined {
  const claim = story.find((event) => event.type === 'item');
  const { holder, item } = (claim && itemNamed(game, claim)) ?? {};
  if (!claim || !holder || !item) return undefined;
  const isBeyondThem = item.kind === 'tome' && !couldLearnFrom(game, holder, item);
  return {
    title: itemLabel(item),
    colour: COLOURS.quiet,
    lines: [
      ...itemDetails(game, item),
      '',
      ...narrate(story, EVERYONE),
      ...(isBeyondThem ? prospectLines(game, holder, item).map(subtext) : []),
    ],
    buttons: afterHandling(claim, game),
  };
}
