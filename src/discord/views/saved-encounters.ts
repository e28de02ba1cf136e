import { countedName } from '../../rules/items/stacks.js';
import type { SavedEncounter } from '../../rules/model/creature.js';
import { savedEncountersOf } from '../../service/lookup/creatures.js';
import type { Card } from '../card.js';
import { controlId } from '../controls/index.js';
import { bold, code, md, shorten, subtext } from '../markdown.js';
import { COLOURS, paged } from './style.js';
import { copyStem } from '../../rules/characters/names.js';
import type { SeenGame } from '../../service/viewer/index.js';

const PER_PAGE = 10;
const LONGEST_BRIEF = 200;

/** As plain text: its NPCs, and where it is fought. */
export function savedEncounterBrief(game: SeenGame, { npcs, mapId, fog }: SavedEncounter): string {
  const counts = new Map<string, number>();
  for (const { name } of npcs) counts.set(copyStem(name), (counts.get(copyStem(name)) ?? 0) + 1);
  const hidden = npcs.filter((npc) => npc.hidden).length;
  return [
    !npcs.length && 'no creatures',
    [...counts].map(([name, count]) => (count > 1 ? countedName(name, count) : name)).join(', '),
    hidden > 0 && `${hidden} hidden`,
    mapId !== null && (game.records.map.peek(mapId)?.name ?? 'a deleted map'),
    fog && 'fog',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function savedEncountersCard(game: SeenGame, page: number): Card {
  const { shown, buttons, footer } = paged(savedEncountersOf(game), page, PER_PAGE, (other) =>
    controlId('saved-encounters', { page: other }),
  );
  const lines = shown.flatMap((saved) => [
    bold(saved.name),
    subtext(shorten(savedEncounterBrief(game, saved), LONGEST_BRIEF)),
  ]);
  return {
    title: 'Saved encounters',
    colour: COLOURS.combat,
    lines: lines.length ? lines : [md`There are none yet. Prepare one with ${code('/encounter edit')}.`],
    menus: shown.length
      ? [
          {
            id: controlId('bench-open'),
            placeholder: 'Edit or start one',
            options: shown.map(({ id, name }) => ({ value: id, label: name })),
          },
        ]
      : [],
    buttons,
    footer,
    private: true,
  };
}
