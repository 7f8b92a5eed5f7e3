import { z } from 'zod';
import { LARGEST_NUMBER } from './amount.ts';

export const houseRulesSchema = z.strictObject({
  'wild-one': z.enum(['dice', 'total']).default('dice'),
  'punch-multiplier': z.literal([3, 2]).default(3),
  'technique-cost': z.literal([20, 10]).default(20),
  deflection: z.enum(['excess', 'full']).default('excess'),
  homing: z.enum(['dice', 'total']).default('dice'),
  'rapid-fire': z.enum(['split', 'copy']).default('split'),
  'strength-cost': z.int().min(1).max(LARGEST_NUMBER).default(10),
  'will-rolls': z.enum(['full', 'remaining']).default('full'),
  'stat-points': z.int().min(0).max(LARGEST_NUMBER).default(24),
});

export type HouseRules = z.infer<typeof houseRulesSchema>;
export type HouseRule = keyof HouseRules;

export const DEFAULT_HOUSE_RULES: HouseRules = houseRulesSchema.parse({});
