import { z } from 'zod';
import { DiscordError } from '../errors.js';

/** No schema in this folder transforms its input, so that an unchecked body has the same type. */
export type Parse = <T>(schema: z.ZodType<T>, body: unknown) => T;

export const checkLimits: Parse = (schema, body) => {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new DiscordError('invalidBody', problems.join('; '));
};

export const skipLimits: Parse = <T>(_schema: z.ZodType<T>, body: unknown) => body as T;

/** Discord trims text before it asks whether there is any. */
export const text = (max: number) => z.string().max(max).regex(/\S/, 'must not be blank');

export const allDifferent = (values: unknown[]) => new Set(values).size === values.length;

export const totalLength = (parts: (string | null | undefined)[]) =>
  parts.reduce((sum, part) => sum + (part?.length ?? 0), 0);
