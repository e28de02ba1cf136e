import { randomUUID } from 'node:crypto';

/** Short enough for several to share a button's 100 characters, and unlike anything that a person types. */
export const newId = (): string => `tk${randomUUID().slice(-12)}`;
export const looksLikeId = (text: string): boolean => /^tk[0-9a-f]{12}$/.test(text);
