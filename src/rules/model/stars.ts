import { z } from 'zod';

export const MOST_STARS = 99;

export const starsSchema = z.union([z.int().min(0).max(MOST_STARS), z.literal('infinite')]);
export type Stars = z.infer<typeof starsSchema>;

/** Stars with Rank and bonuses added, which can pass 99. */
export const ratingSchema = z.union([z.int().min(0), z.literal('infinite')]);
