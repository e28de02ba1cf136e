import { allFights } from '../../rules/scene/encounter.js';
import type { AllCollections } from '../state/records.js';

/** Unclaimed things, unrolled checks and a map between fights hold nobody up. */
const HOLD_PLAY_UP = ['cast', 'choice', 'ritual'] as const;

/** The channels and threads that have a fight, an open cast or a ritual. */
export function channelsUnderWay(records: AllCollections): string[] {
  const waiting = HOLD_PLAY_UP.flatMap((kind): { channelId: string }[] => records[kind].peekAll());
  return [...new Set([...allFights({ records }), ...waiting].map(({ channelId }) => channelId))];
}
