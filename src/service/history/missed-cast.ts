import { Refusal } from '../../rules/refusal.js';
import type { CampaignReader } from '../../store/store.js';
import type { ActionContext } from '../state/context.js';
import { logPage } from './log.js';

const ACTIONS_SEARCHED = 10;
const RULE = '/rules topic:counterspell';
const ENDED = {
  landed: 'has already gone off',
  countered: 'has already been countered',
  interrupted: 'has already been interrupted',
  fizzled: 'has already fizzled',
};

/** For a counterspell with no spell to meet: whether the channel's last one is over, or never waited at all. */
export async function missedCast(game: ActionContext, reader: CampaignReader): Promise<Refusal> {
  const { actions } = await logPage(reader, game, { size: ACTIONS_SEARCHED });
  const last = actions.find(
    ({ undone, events }) => !undone && events.some(({ type }) => type === 'declared'),
  );
  const declared = last?.events.find((event) => event.type === 'declared');
  if (!last || !declared) return new Refusal('No spell in this channel is waiting to be countered.', RULE);
  const spell = `${declared.who.name}’s ${declared.spell}`;
  // A slow spell's end is told by whichever action it ended in.
  const ending = actions
    .flatMap(({ undone, events }) => (undone ? [] : events))
    .find((event) => event.type === 'cast-ended' && event.about === declared.about);
  const how = ending?.type === 'cast-ended' ? ending.how : 'landed';
  const wasContested = last.events.some(({ type }) => type === 'counter');
  const waited =
    declared.slow || wasContested || (await reader.entries({ groups: [last.number] }, 2)).length > 1;
  if (waited || how !== 'landed') return new Refusal(`Too late: ${spell} ${ENDED[how]}.`);
  const why =
    declared.provokes || game.records.character.peek(declared.who.id)?.encounterId
      ? `nobody opposed it who was in range and could pay its ${declared.cost ?? 0} MP`
      : 'outside a fight, only a hostile spell aimed at a character waits for a counter';
  return new Refusal(`${spell} could not be countered: ${why}.`, RULE);
}
