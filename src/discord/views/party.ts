import { party, WHOLE_CAMPAIGN } from '../../rules/party.js';
import type { Card } from '../card.js';
import { bold, code, joined, md, subtext } from '../markdown.js';
import { playersText } from './loans.js';
import { characterBrief } from './sheet.js';
import { COLOURS } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';

export function partyCard(game: SeenGame): Card {
  const members = party(game).map((member) =>
    joined([
      bold(member.name),
      characterBrief(game, member),
      playersText(member),
      member.encounterId !== null && 'in a fight',
    ]),
  );
  return {
    title: game.partyId === WHOLE_CAMPAIGN ? 'The party' : 'This channel’s party',
    colour: COLOURS.plain,
    lines: [
      ...(members.length ? members : ['Nobody is in it yet.']),
      subtext(
        md`A player’s character joins by playing here. ${code('/party add')} and ${code('/party remove')} change the list.`,
      ),
    ],
    private: true,
  };
}
