import type { Context } from '../../src/app/context.ts';
import { fighterById } from '../../src/rules/fight/battle.ts';
import { gameOf } from '../../src/rules/fight/fight.ts';
import { act, upNow } from '../../src/rules/fight/turns.ts';
import { campaignAt } from '../../src/store/campaigns.ts';
import { advanceQuietly, type FightPlay } from './play.ts';
import { sceneHere } from './who.ts';

/** In a Dragonball ZT fight, a roll from the sheet is the turn of whoever is up. */
export function rolledFromSheet(ctx: Context, characterId: number): void {
  const scene = campaignAt(ctx.db, ctx.place)?.system === 'zt' ? sceneHere(ctx) : undefined;
  if (!scene) return;
  const game = gameOf(scene.battle);
  const [up] = upNow(game, scene.battle);
  if (up?.characterId !== characterId) return;
  const change = (play: FightPlay): void => {
    act(game, play, [up.id], { type: 'improvise' });
    // The roll was made outside the fight, so repeating this action would spend a turn and roll nothing.
    Object.assign(fighterById(play.battle, up.id) ?? {}, { last: null });
  };
  advanceQuietly(ctx, scene, change, `${up.name} takes a turn`);
}
