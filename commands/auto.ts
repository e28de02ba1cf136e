import type { Controls } from '../src/discord/command.js';
import { panelCard } from '../src/discord/views/gm-panel.js';
import { trackerDetailsCard } from '../src/discord/views/tracker.js';
import { ownCharacter } from '../src/service/lookup/characters.js';
import { findEncounter } from '../src/service/lookup/things.js';
import type { SeenGame } from '../src/service/viewer/index.js';
import { redrawAfter } from './panels.js';

const details = (encounterId: string) => (game: SeenGame) =>
  trackerDetailsCard(game, findEncounter(game, encounterId), 0);

/** Auto, and the controls that set `auto-turn`. */
export const autoControls = {
  auto: (context, { turnId }) => context.act('autoTurn', { turnId }),

  'auto-stop': (context, { encounterId }) => context.act('stopAuto', { encounterId }),

  async 'auto-if-late'(context) {
    const as = await context.read((game) => ownCharacter(game).id);
    return context.act('setField', { as, field: 'auto-turn', value: 'if-late' });
  },

  async 'auto-own'(context, { encounterId }) {
    const [as = '', value = ''] = (context.picked[0] ?? '').split('=');
    return redrawAfter(
      await context.act('setField', { as, field: 'auto-turn', value }),
      details(encounterId),
    );
  },

  'auto-npcs': async (context, { encounterId, on, from }) =>
    redrawAfter(
      await context.act('putNpcsOnAuto', { encounterId, on }),
      from === 'panel' ? panelCard : details(encounterId),
    ),
} satisfies Controls;
