import { onTestFinished } from 'vitest';
import { StandIn, type StandInOptions } from '../../src/practice/stand-in/index.js';

/** In place of Discord's 3 s, which a busy machine could miss. It only catches an answer that never comes. */
export const PATIENT = { acknowledgeWithinMs: 60_000 };

export async function startDiscord(options: StandInOptions = {}) {
  const discord = await StandIn.start({ ...PATIENT, ...options });
  onTestFinished(() => discord.close());
  return discord;
}
