import { act } from '../../../src/app/actions.ts';
import { postingObstacle } from '../../../src/app/channels.ts';
import type { Context, World } from '../../../src/app/context.ts';
import type { Errand } from '../../../src/app/errands.ts';
import { keep, revise, shown } from '../../../src/app/sent.ts';
import type { Message } from '../../../src/discord/message.ts';
import { getCampaign } from '../../../src/store/campaigns.ts';
import { getCharacter } from '../../../src/store/characters.ts';
import { getRoll, type LoggedRoll } from '../../../src/store/rolls.ts';
import { publicMessage } from './message.ts';
import { REDRAW_ROLL, rollKey } from './record.ts';

/** For a roll's new public message, which is to lose its buttons when the roll closes. An earlier one loses them now. */
export function keptWhileOpen(ctx: Context, roll: LoggedRoll, message: Message): Message {
  const key = rollKey(roll.id);
  const earlier = shown(ctx.db, key);
  if (earlier) revise(ctx, key, { ...earlier, rows: [] });
  const isWorthKeeping = earlier || (roll.pushOpen && !postingObstacle(ctx.place));
  return isWorthKeeping ? keep(ctx, roll, { authorId: roll.userId, ...message }, { key }) : message;
}

/** An errand, because a scene may close hundreds of rolls, and each is drawn from a whole sheet. */
export const rollRedrawing: Errand = {
  name: REDRAW_ROLL,
  async perform({ subject, channelId }, stage): Promise<void> {
    await stage.commit(() => act(stage, channelId, (world) => redraw(world, Number(subject))), channelId);
  },
};

function redraw(world: World, id: number): void {
  const { db } = world;
  const [roll, old] = [getRoll(db, id), shown(db, rollKey(id))];
  if (!roll || !old) return;
  const campaign = roll.campaignId === null ? undefined : getCampaign(db, roll.campaignId);
  const character = roll.characterId === null ? undefined : getCharacter(db, roll.characterId);
  revise(world, rollKey(id), { ...old, ...publicMessage(world, { campaign, character, ...roll }) });
}
