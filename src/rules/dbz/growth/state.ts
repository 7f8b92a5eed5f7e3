import { z } from 'zod';
import { amountSchema } from '../../sheet/values.ts';

export const growthSchema = z.strictObject({
  combatXp: amountSchema,
  trainingXp: amountSchema,
  /** Days granted and not yet spent. */
  downtime: amountSchema,
});

export type Growth = z.infer<typeof growthSchema>;

export const NO_GROWTH: Growth = { combatXp: 0, trainingXp: 0, downtime: 0 };

/** The balances' names on the sheet and in its change log. */
export const BALANCES = { combatXp: 'Combat XP', trainingXp: 'Training XP', downtime: 'Downtime' } as const;

export type Balance = keyof typeof BALANCES;
