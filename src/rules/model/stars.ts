import { z } from 'zod';

export const starsSchema = z.union([z.int().min(0).max(99), z.literal('infinite')]);
export type Stars = z.infer<typeof starsSchema>;

/** Stars with Rank and bonuses added, which can pass 99. */
export const ratingSchema = z.union([z.int().min(0), z.literal('infinite')]);
