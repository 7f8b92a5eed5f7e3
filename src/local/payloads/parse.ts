import { z } from 'zod';
import { ApiError } from '../errors.ts';

export function parsePayload<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.') || 'body'}: ${issue.message}`);
  throw new ApiError('invalidBody', problems.join('; '));
}

/** Text measured in UTF-16 units, the stricter reading of Discord's limits. */
export function text(most: number): z.ZodString {
  return z
    .string()
    .refine((value) => value.length <= most, `must be ${most} or fewer in length`)
    .refine((value) => !/\p{Surrogate}/u.test(value), 'is cut inside a surrogate pair');
}

export function filledText(most: number): z.ZodString {
  return text(most).refine((value) => value.trim() !== '', 'must not be blank');
}

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}
