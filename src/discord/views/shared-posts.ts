import type { GameEvent } from '../../rules/model/events.js';
import type { Loot } from '../../rules/model/records.js';
import type { PartyCheck } from '../../rules/model/rolls.js';
import { allOf } from '../../rules/text.js';
import type { Button, Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, subtext } from '../markdown.js';
import { itemFigures } from '../../rules/items/figures.js';
import { buttonsForClaims } from './drop-post.js';
import { isShop } from '../../rules/items/piles.js';
import { sharingButtons } from './sharing.js';
import { shopCard } from './shop-post.js';
import { prospectsButton } from './prospects.js';
import { EVERYONE, narrate } from './narration/index.js';
import { slowPings } from './pings.js';
import { COLOURS } from './style.js';
import { playerNow } from '../../rules/scene/party.js';
import { itemLabel } from '../../rules/items/stacks.js';
import type { SeenGame } from '../../service/viewer/index.js';

// One message that the whole party answers: a check, or a pile of loot.

/** For a secret check, open or over. */
export const revealCheckButton = (story: readonly GameEvent[], campaignId: string): Button[] =>
  story.flatMap((event) =>
    event.type === 'check-asked' && event.secret
      ? { id: controlId('reveal', { action: event.group, campaignId }), label: 'Reveal (GM)' }
      : [],
  );

export const checkCard = (game: SeenGame, { id, story, waitingFor }: PartyCheck): Card => ({
  colour: COLOURS.question,
  lines: [...narrate(story, EVERYONE), md`⏳ Waiting for ${allOf(waitingFor.map(({ name }) => name))}.`],
  footer: 'A GM’s press rolls for all who are left.',
  buttons: [
    { id: controlId('check', { checkId: id }), label: 'Roll', style: 'primary' },
    ...revealCheckButton(story, game.campaignId),
  ],
  ping: slowPings(
    game,
    waitingFor.map((who) => playerNow(game, who)),
    'roll a check.',
  ),
});

export function lootCard(game: SeenGame, loot: Loot): Card {
  if (isShop(loot)) return shopCard(game, loot);
  const { id, items, story } = loot;
  const pieces = items.map((item) => joined([bold(itemLabel(item)), ...itemFigures(game, item)]));
  const alike = (text: string): number => pieces.filter((piece) => piece.text === text).length;
  const lines = [...new Map(pieces.map((piece) => [piece.text, piece])).values()].map((piece) =>
    alike(piece.text) > 1 ? md`${alike(piece.text)} × ${piece}` : piece,
  );
  return {
    title: 'Loot',
    colour: COLOURS.treasure,
    lines: [...narrate(story, EVERYONE), '', ...lines, subtext('The first to claim a piece keeps it.')],
    buttons: [
      { id: controlId('claim-loot', { lootId: id }), label: 'Claim', style: 'primary' },
      ...sharingButtons(loot),
      ...prospectsButton(id, items),
      ...buttonsForClaims(game, story),
    ],
  };
}
