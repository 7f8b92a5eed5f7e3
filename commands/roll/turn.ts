import type { Context } from '../../src/app/context.ts';
import type { LoggedRoll } from '../../src/store/rolls.ts';
import { rolledFromSheet } from '../fight/sheet-roll.ts';

/** In a Dragonball ZT fight a roll from the sheet is a turn, unless nobody else can know of it. */
export function takeTurnWith(ctx: Context, { characterId, visibility, rolls }: LoggedRoll): void {
  const fromSheet = rolls.some(({ check }) => check.side.game !== 'plain' && check.side.source);
  if (fromSheet && characterId !== null && visibility !== 'me') rolledFromSheet(ctx, characterId);
}
