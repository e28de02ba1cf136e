import { levelOf } from '../../rules/bestiary/catalog.js';
import { encounterIn } from '../../rules/scene/encounter.js';
import type { Encounter } from '../../rules/model/encounter.js';
import { party } from '../../rules/scene/party.js';
import { isDead } from '../../rules/sheet/conditions.js';
import { statOf } from '../../rules/sheet/figures.js';
import { requireGm } from '../../service/lookup/characters.js';
import { bestiaryOf, savedEncountersOf } from '../../service/lookup/creatures.js';
import { inNameOrder } from '../../service/lookup/name-order.js';
import type { SeenGame } from '../../service/viewer/index.js';
import type { Button, Card, Menu } from '../card.js';
import { controlId, type ControlArgs } from '../controls/index.js';
import { DISCORD } from '../limits.js';
import { bold, md } from '../markdown.js';
import { npcAutoButtons } from './auto.js';
import { creatureBrief } from './bestiary.js';
import { uselessDropCard } from './prospects.js';
import { savedEncounterBrief } from './saved-encounters.js';
import { ruleSetName } from './settings.js';
import { rowLines } from './sheet-rows.js';
import { cutShort } from './sheet.js';
import { COLOURS } from './style.js';
import { travellers } from '../../rules/exploring/march.js';
import { boardIn } from '../../rules/maps/board.js';
import { peekStageIn } from '../../rules/maps/stage.js';
import { notesButton } from './exploring/buttons.js';

const actId = (act: ControlArgs<'panel-act'>['act']): string => controlId('panel-act', { act });

/** The creatures nearest the party's level. */
function enemyMenu(game: SeenGame): Menu {
  const levels = party(game).map((member) => statOf(member, 'level'));
  const level = levels.reduce((sum, each) => sum + each, 0) / (levels.length || 1);
  const nearest = bestiaryOf(game)
    .sort((a, b) => Math.abs(levelOf(a) - level) - Math.abs(levelOf(b) - level))
    .slice(0, DISCORD.menuOptions);
  return {
    id: actId('enemy'),
    placeholder: 'Add an enemy…',
    options: inNameOrder(nearest).map((each) => ({
      value: each.id,
      label: each.name,
      description: creatureBrief(each),
    })),
  };
}

const savedMenu = (game: SeenGame): Menu => ({
  id: actId('saved'),
  placeholder: 'Start a saved fight…',
  options: savedEncountersOf(game).map((saved) => ({
    value: saved.id,
    label: saved.name,
    description: savedEncounterBrief(game, saved),
  })),
});

/** Its labels differ from those of the saved fights, which stand beside it. */
const placeMenu = (game: SeenGame): Menu => ({
  id: actId('place'),
  placeholder: 'Explore a saved place…',
  options: savedEncountersOf(game)
    .filter(({ mapId }) => game.records.map.peek(mapId ?? ''))
    .map((saved) => ({
      value: saved.id,
      label: `Explore ${saved.name}`,
      description: savedEncounterBrief(game, saved),
    })),
});

function fightText(fight: Encounter | undefined): string {
  if (!fight) return 'none in this channel';
  return fight.round ? `round ${fight.round}` : 'add enemies, then press Next turn on the tracker';
}

/** An evening's usual acts, each offered only while it can be done. */
export function panelCard(game: SeenGame): Card {
  requireGm(game, 'open the GM’s panel');
  const members = party(game);
  const fight = encounterIn(game, game.channelId);
  const stage = peekStageIn(game, game.channelId);
  const isExploring = stage !== undefined && travellers(game, stage).length > 0;
  const canRest = members.some((member) => !member.encounterId && !isDead(member));
  const names = members.length
    ? members.map(({ name }) => name)
    : ['nobody yet: a character joins it by playing'];
  const buttons: (Button | false)[] = [
    { id: actId('tome'), label: 'Drop a tome' },
    canRest && { id: actId('rest'), label: 'Rest the party (8 hours)' },
    fight ? { id: actId('end'), label: 'End the fight' } : { id: actId('fight'), label: 'Start a fight' },
    ...(fight ? npcAutoButtons(game, fight, 'panel') : []),
    !fight &&
      (isExploring
        ? notesButton()
        : boardIn(game, game.channelId) !== undefined && { id: actId('explore'), label: 'Explore' }),
    { id: controlId('settings', { page: 'rules' }), label: 'Settings' },
  ];
  const warning = uselessDropCard(game);
  return {
    title: 'GM panel',
    colour: COLOURS.plain,
    lines: [
      ...rowLines([cutShort({ name: 'Party', parts: names })]),
      md`${bold('Fight')} ${fightText(fight)}`,
      md`${bold('Rules')} ${ruleSetName(game.settings)}`,
    ],
    fields: warning && [{ name: `⚠️ ${warning.title ?? ''}`, lines: warning.lines }],
    menus: fight ? [enemyMenu(game)] : [savedMenu(game), placeMenu(game)],
    buttons: [...buttons.filter((button) => button !== false), ...(warning?.buttons ?? [])],
    private: true,
  };
}
