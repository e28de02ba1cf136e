import { party, partyIds, WHOLE_CAMPAIGN } from '../../rules/scene/party.js';
import type { Card } from '../card.js';
import { bold, joined, subtext } from '../markdown.js';
import { playersText } from './loans.js';
import { characterBrief } from './sheet.js';
import { COLOURS } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';
import { isNpc } from '../../rules/model/character.js';
import { titleCase } from '../../rules/text.js';
import { charactersInSight, controls } from '../../service/lookup/characters.js';
import { controlId } from '../controls/index.js';
import { DISCORD } from '../limits.js';

/** A button for one whom the reader may move, and a menu for several. Players’ characters come first. */
function controlFor(game: SeenGame, change: 'add' | 'remove'): Pick<Card, 'buttons' | 'menus'> {
  const members = new Set(partyIds(game));
  const options = charactersInSight(game)
    .filter((each) => controls(game, each) && members.has(each.id) === (change === 'remove'))
    .sort((a, b) => Number(isNpc(a)) - Number(isNpc(b)))
    .slice(0, DISCORD.menuOptions)
    .map(({ id, name }) => ({ value: id, label: name }));
  const [only, another] = options;
  const verb = titleCase(change);
  if (another)
    return { menus: [{ id: controlId('party-edit', { change }), placeholder: `${verb} someone…`, options }] };
  return {
    buttons: only && [
      { id: controlId('party-edit', { change, characterId: only.value }), label: `${verb} ${only.label}` },
    ],
  };
}

export function partyCard(game: SeenGame): Card {
  const changes = [controlFor(game, 'add'), controlFor(game, 'remove')];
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
      subtext('A player’s character joins by playing here.'),
    ],
    buttons: changes.flatMap(({ buttons }) => buttons ?? []),
    menus: changes.flatMap(({ menus }) => menus ?? []),
    private: true,
  };
}
