import { choice, type Context } from '../src/discord/command.js';
import type { Organizer } from '../src/service/campaigns/campaigns.js';
import { REACHES } from '../src/service/campaigns/edits.js';

export const where = choice('This channel or thread, the default, or its whole category', REACHES);

export const organizer = ({ caller, placeOf }: Context): Organizer => ({ ...caller, placeOf });
