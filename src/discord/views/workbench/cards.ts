import { sizeIn } from '../../../rules/bestiary/layout.js';
import { marksStart } from '../../../rules/bestiary/saved-encounters.js';
import { figuresOf } from '../../../rules/map-edits/library.js';
import type { SavedEncounter, SavedNpc } from '../../../rules/model/creature.js';
import { squareName } from '../../../rules/model/grid.js';
import { copyStem } from '../../../rules/characters/names.js';
import type { SeenGame } from '../../../service/viewer/index.js';
import { bestiaryOf } from '../../../service/lookup/creatures.js';
import { NO_MAP } from '../../../service/lookup/maps.js';
import type { Button, Card } from '../../card.js';
import { controlId } from '../../controls/index.js';
import { bold, code, md, subtext, type Text } from '../../markdown.js';
import { creatureBrief } from '../bestiary.js';
import { mapFigures } from '../maps.js';
import { COLOURS, paged } from '../style.js';
import { menusOf, MOST_OPTIONS, squareMenus } from './menus.js';
import { workbenchPicture } from './picture.js';
import { encounterIn } from '../../../rules/scene/encounter.js';
import { keyOf } from '../../../rules/scene/map-key.js';
import { counted } from '../../../rules/text.js';

// The workbench is one private message, which each press turns into another of these pages.

const cardOf = ({ name }: SavedEncounter, lines: Text[]): Card => ({
  title: `Workbench: ${name}`,
  colour: COLOURS.combat,
  lines,
  private: true,
});

const back = ({ id }: SavedEncounter): Button => ({ id: controlId('bench', { id }), label: 'Back' });

const placeOf = ({ square, hidden, minParty }: SavedNpc): string =>
  `${square ? squareName(square) : 'no square'}${hidden ? ' (hidden)' : ''}${minParty ? ` (party of ${minParty}+)` : ''}`;

export const startSquares = ({ party }: SavedEncounter): string =>
  party.flatMap(({ square }) => (square ? squareName(square) : [])).join(', ');

function mapLine(game: SeenGame, { mapId, fog }: SavedEncounter): Text {
  const name = mapId === null ? 'the blank grid' : (game.records.map.peek(mapId)?.name ?? 'deleted');
  return md`${bold('Map')}: ${name}${fog ? ', in fog' : ''}`;
}

/** Copies share a line, so that a full encounter fits a phone. */
function npcLines({ npcs }: SavedEncounter): Text[] {
  return [...new Set(npcs.map(({ name }) => copyStem(name)))].map((stem) => {
    const copies = npcs.filter(({ name }) => copyStem(name) === stem);
    return md`${bold(stem)}${copies.length > 1 ? ` ×${copies.length}` : ''}: ${copies.map(placeOf).join(', ')}`;
  });
}

/** `undo` is the number of the edit that led here. */
export function workbenchCard(game: SeenGame, saved: SavedEncounter, undo?: number): Card {
  const { id, npcs } = saved;
  const isBusy = encounterIn(game, game.channelId) !== undefined;
  const map = game.records.map.peek(saved.mapId ?? '');
  const keyed = keyOf(game, map?.id).length;
  const options = npcs.map((npc) => ({ value: npc.characterId, label: npc.name, description: placeOf(npc) }));
  return {
    ...cardOf(saved, [
      mapLine(game, saved),
      md`${bold('Party starts')}: ${startSquares(saved) || 'not marked'}`,
      ...(keyed ? [md`${bold('Key')}: ${counted(keyed, 'square')}`] : []),
      ...(npcs.length ? npcLines(saved) : ['No creatures yet.']),
    ]),
    footer: 'Each change is saved. Players see none of this until you start it.',
    map: workbenchPicture(game, saved),
    menus: menusOf(options, 'Move, hide or remove', (row) => controlId('bench-npc', { id, row })),
    buttons: [
      { id: controlId('bench-creatures', { id, page: 0 }), label: 'Add a creature', style: 'primary' },
      { id: controlId('bench-party', { id }), label: 'Party start' },
      { id: controlId('bench-maps', { id }), label: 'Map and fog' },
      ...(map ? [{ id: controlId('key', { mapId: map.id, bench: id, page: 0 }), label: 'Key' }] : []),
      ...(undo === undefined ? [] : [{ id: controlId('bench-undo', { id, action: undo }), label: 'Undo' }]),
      ...(isBusy || !npcs.length ? [] : [{ id: controlId('bench-start', { id }), label: 'Start here' }]),
      ...(isBusy || !map ? [] : [{ id: controlId('explore', { saved: id }), label: 'Explore here' }]),
    ],
  };
}

export function creaturesCard(game: SeenGame, saved: SavedEncounter, wanted: number): Card {
  const { id } = saved;
  const { shown, buttons, footer } = paged(bestiaryOf(game), wanted, MOST_OPTIONS, (page) =>
    controlId('bench-creatures', { id, page }),
  );
  const options = shown.map((each) => ({
    value: each.id,
    label: each.name,
    description: creatureBrief(each),
  }));
  return {
    ...cardOf(saved, ['Pick a creature, or type its name to add several at once.']),
    footer,
    map: workbenchPicture(game, saved),
    menus: menusOf(options, 'Creature', (row) => controlId('bench-add', { id, row })),
    buttons: [
      { id: controlId('bench-type-creature', { id }), label: 'Type a name' },
      ...buttons,
      back(saved),
    ],
  };
}

export function npcCard(game: SeenGame, saved: SavedEncounter, npc: SavedNpc): Card {
  const ids = { id: saved.id, npc: npc.characterId };
  const [size, design] = [sizeIn(saved, npc), saved.creatures[npc.creature]];
  const others = saved.npcs.filter((other) => other !== npc);
  return {
    ...cardOf(saved, [
      md`${bold(npc.name)}${design ? ` · ${creatureBrief(design)}` : ''}`,
      npc.square ? `On ${squareName(npc.square)}. Pick a square to move it.` : 'Pick its square.',
      ...(size > 1 ? [subtext(`It covers ${size} by ${size} squares, from its top left.`)] : []),
      ...(npc.hidden ? [subtext('Hidden: players will not see it until it acts or you reveal it.')] : []),
    ]),
    map: workbenchPicture(game, saved, npc.characterId),
    menus: squareMenus(
      game,
      { ...saved, npcs: others },
      {
        size,
        near: npc.square ?? others.findLast(({ square }) => square)?.square,
        idFor: (row, far) => controlId('bench-place', { ...ids, row, far }),
      },
    ),
    buttons: [
      { id: controlId('bench-type-square', ids), label: 'Type a square' },
      { id: controlId('bench-hide', { ...ids, hidden: !npc.hidden }), label: npc.hidden ? 'Unhide' : 'Hide' },
      { id: controlId('bench-copy', ids), label: 'Add another' },
      { id: controlId('bench-remove', ids), label: 'Remove', style: 'danger' },
      back(saved),
    ],
  };
}

const PARTY_SIZES = [3, 4, 5, 6];

/** Each option carries the size that it would set, so that a double click sets it once. */
export function sizesCard(_game: SeenGame, saved: SavedEncounter): Card {
  const options = saved.npcs.map(({ characterId, name, minParty = 0 }) => {
    const next = PARTY_SIZES.find((size) => size > minParty);
    return {
      value: `${characterId}/${next ?? ''}`,
      label: name,
      description: next ? `Only for a party of ${next} or more` : 'For any party',
    };
  });
  return {
    ...cardOf(saved, [
      'Pick a creature to leave it out for a small party. Pick it again for a larger one.',
      ...npcLines(saved),
    ]),
    menus: menusOf(options, 'Creature', (row) => controlId('bench-size', { id: saved.id, row })),
    buttons: [back(saved)],
  };
}

export function partyCard(game: SeenGame, saved: SavedEncounter): Card {
  const { id } = saved;
  const marked = startSquares(saved);
  return {
    ...cardOf(saved, [
      ...(marked ? [`The party starts on ${marked}${marksStart(saved) ? '' : ', as it was saved'}.`] : []),
      'Pick a square for the party to gather around, or type one for each member.',
    ]),
    map: workbenchPicture(game, saved),
    menus: squareMenus(
      game,
      { ...saved, party: [] },
      {
        size: 1,
        near: saved.party[0]?.square,
        idFor: (row, far) => controlId('bench-mark', { id, row, far }),
      },
    ),
    buttons: [
      { id: controlId('bench-type-start', { id }), label: 'Type squares' },
      ...(marked ? [{ id: controlId('bench-unmark', { id }), label: 'Clear' }] : []),
      ...(saved.npcs.length ? [{ id: controlId('bench-sizes', { id }), label: 'Scale to the party' }] : []),
      back(saved),
    ],
  };
}

export function mapsCard(game: SeenGame, saved: SavedEncounter): Card {
  const { id, fog } = saved;
  const maps = game.records.map
    .peekAll()
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((map) => ({ value: map.id, label: map.name, description: mapFigures(figuresOf(game, map)) }));
  const options = [{ value: NO_MAP, label: 'The blank grid' }, ...maps].filter(
    ({ value }) => value !== (saved.mapId ?? NO_MAP),
  );
  const isLaidOut = [...saved.npcs, ...saved.party].some(({ square }) => square);
  return {
    ...cardOf(saved, [
      mapLine(game, saved),
      fog
        ? 'Players will see only what their characters see.'
        : 'Starting it leaves the channel’s fog as it is.',
      ...(isLaidOut ? ['Another map clears every square.'] : []),
      subtext(md`To upload a map for it: ${code(`/map import encounter:${saved.name}`)}`),
    ]),
    map: workbenchPicture(game, saved),
    menus: menusOf(options, 'Choose a map', (row) => controlId('bench-map', { id, row })),
    buttons: [
      { id: controlId('bench-fog', { id, fog: !fog }), label: fog ? 'Remove fog' : 'Add fog' },
      { id: controlId('bench-draw', { id }), label: 'Draw a map' },
      back(saved),
    ],
  };
}
