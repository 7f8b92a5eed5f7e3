import type { Context } from '../../src/app/context.ts';
import { gameOf } from '../../src/rules/fight/fight.ts';
import { act, upNow } from '../../src/rules/fight/turns.ts';
import { campaignAt } from '../../src/store/campaigns.ts';
import { advanceQuietly } from './play.ts';
import { sceneHere } from './who.ts';

/** In a Dragonball ZT fight, a roll from the sheet is the turn of whoever is up. */
export function rolledFromSheet(ctx: Context, characterId: number): void {
  const scene = campaignAt(ctx.db, ctx.place)?.system === 'zt' ? sceneHere(ctx) : undefined;
  if (!scene) return;
  const game = gameOf(scene.battle);
  const [up] = upNow(game, scene.battle);
  if (up?.characterId !== characterId) return;
  advanceQuietly(
    ctx,
    scene,
    (play) => act(game, play, [up.id], { type: 'improvise' }),
    `${up.name} takes a turn`,
  );
}
