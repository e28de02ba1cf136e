import { z } from 'zod';

/** What a press in a grimoire can do, besides casting. Buttons carry these names, so none may change. */
export const TASKS = [
  'learn',
  'take-offer',
  'take-back',
  'memorize',
  'forget',
  'write',
  'erase',
  'dismiss',
  'study',
  'copy',
  'bind',
  'hold',
  'wear',
  'stow',
  'long-rest',
  'short-rest',
  'siphon-item',
  'siphon-leyline',
  'siphon-ally',
  'drink',
  'sacrifice',
] as const;
export type Task = (typeof TASKS)[number];

/** A task that is open to a character now. All its text is plain. */
export const openTaskSchema = z.object({
  task: z.enum(TASKS),
  /** The id of the spell, item or ally that it concerns, or empty. */
  on: z.string(),
  label: z.string(),
  /** What it costs and gives. */
  description: z.string().optional(),
});
export type OpenTask = z.infer<typeof openTaskSchema>;

export const PAGES = [
  'spells',
  'spell',
  'cast',
  'learn',
  'offers',
  'tomes',
  'scrolls',
  'books',
  'gear',
] as const;
export type PageName = (typeof PAGES)[number];

/** Where a character's grimoire is open. */
export const bookmarkSchema = z.object({
  characterId: z.string().max(100),
  page: z.enum(PAGES),
  /** The spell's id on a spell's page, and in a list the number of a screen or the id of something on it. */
  at: z.string().max(100),
});
export type Bookmark = z.infer<typeof bookmarkSchema>;
