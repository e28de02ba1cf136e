import { stillNeeded, type Ritual } from '../../rules/model/ritual.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, joined, md, subtext } from '../markdown.js';
import { whatItDoes } from '../../rules/spells/summary.js';
import { bar, SCHOOL_COLOURS } from './style.js';
import type { SeenGame } from '../../service/viewer/index.js';

export function ritualCard(game: SeenGame, ritual: Ritual): Card {
  const { id, spell, cost, casterId, targetIds, scenery, shares } = ritual;
  const nameOf = (characterId: string): string => game.records.character.peek(characterId)?.name ?? 'Someone';
  const aim = joined(
    [...targetIds.flatMap((target) => game.records.character.peek(target)?.name ?? []), scenery],
    ', ',
  );
  const paid = cost - stillNeeded(ritual);
  return {
    title: spell.name,
    colour: SCHOOL_COLOURS[spell.school],
    lines: [
      md`🕯️ ${bold(nameOf(casterId))} leads a ritual${aim.text ? md`, aimed at ${aim}` : ''}.`,
      subtext(spell.description || whatItDoes(game, spell)),
      md`${bar(paid, cost)} MP ${paid}/${cost}`,
      ...shares.map(({ characterId, mp }) => md`${nameOf(characterId)}: ${mp} MP`),
      subtext('Anyone in the party can put in MP, the caster too. It is cast when the cost is met.'),
    ],
    buttons: [
      { id: controlId('ritual-join', { ritual: id }), label: 'Put in MP', style: 'primary' },
      { id: controlId('ritual-cancel', { ritual: id }), label: 'Call off' },
    ],
  };
}
