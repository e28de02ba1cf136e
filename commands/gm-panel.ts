import { command, type Context, type Controls } from '../src/discord/command.js';
import type { ControlArgs } from '../src/discord/controls/index.js';
import { panelCard } from '../src/discord/views/gm-panel.js';
import { party } from '../src/rules/scene/party.js';
import { findEntry } from '../src/service/lookup/creatures.js';
import type { Outcome } from '../src/service/service.js';
import { redrawAfter, turnTo } from './panels.js';

export const panel = command({
  name: 'panel',
  description: 'The evening’s usual acts as buttons: treasure, rest, fights, exploring and settings',
  run: (context) => context.read(panelCard),
});

async function startFight(context: Context): Promise<Outcome> {
  const withParty = await context.read((game) => party(game).length > 0);
  return context.act('startEncounter', { withParty, saved: context.picked[0] });
}

async function bringIntoPlay(context: Context, creatureId: string): Promise<Outcome> {
  const { id, name } = await context.read((game) => findEntry(game, creatureId));
  return context.act('createNpcs', { name, creature: id });
}

const ACTS: Record<ControlArgs<'panel-act'>['act'], (context: Context) => Promise<Outcome>> = {
  tome: (context) => context.act('dropRecord', { kind: 'tome' }),
  rest: (context) => context.act('rest', { length: 'long', party: true }),
  fight: startFight,
  saved: startFight,
  enemy: (context) => bringIntoPlay(context, context.picked[0] ?? ''),
  explore: (context) => context.act('explore', {}),
  place: (context) => context.act('explore', { saved: context.picked[0] }),
  end: (context) => context.act('endEncounter', {}),
};

export const panelControls = {
  panel: (context) => turnTo(context, panelCard),
  'panel-act': async (context, { act }) => redrawAfter(await ACTS[act](context), panelCard),
  'creature-play': (context, { creatureId }) => bringIntoPlay(context, creatureId),
} satisfies Controls;
