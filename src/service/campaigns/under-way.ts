import type { AllCollections } from '../records.js';

/** Unclaimed things and unrolled checks hold nobody up. */
const HOLD_PLAY_UP = ['encounter', 'cast', 'choice', 'ritual'] as const;

/** The channels and threads that have a fight, an open cast or a ritual. */
export const channelsUnderWay = (records: AllCollections): string[] => [
  ...new Set(HOLD_PLAY_UP.flatMap((kind) => records[kind].peekAll().map(({ channelId }) => channelId))),
];
