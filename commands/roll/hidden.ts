import type { Context } from '../../src/app/context.ts';
import { control } from '../../src/app/control.ts';
import { followedBy, update, whisper } from '../../src/app/outcome.ts';
import type { Message } from '../../src/discord/message.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { saveRoll } from '../../src/store/rolls.ts';
import { CONTROLS, rollEmbed, rollMessage } from './message.ts';
import { isRollerOrGm, loadRoll, publish, type RollInPlay, readerOf } from './subject.ts';

/** All that this person may see of a roll. It is for a private message only. */
export function privateView(ctx: Context, roll: RollInPlay): Message {
  if (roll.visibility !== 'everyone') return rollMessage(ctx, roll);
  return { embeds: [rollEmbed(roll, readerOf(ctx, roll.campaign))] };
}

export const reveal = control({
  name: CONTROLS.reveal,
  load: loadRoll,
  allow(ctx, roll): void {
    if (!isRollerOrGm(ctx, roll))
      refuse('Only the person who rolled, or the GM it was made for, can reveal it.');
  },
  refresh: privateView,
  run(ctx, hidden) {
    const roll = saveRoll(ctx.db, { ...hidden, visibility: 'everyone' });
    const shown = publish(ctx, roll, { ...rollMessage(ctx, roll), content: '-# A hidden roll, revealed.' });
    return followedBy(update({ ...privateView(ctx, roll), content: '-# Revealed.' }), shown);
  },
});

export const look = control({
  name: CONTROLS.look,
  load: loadRoll,
  allow(ctx, roll): void {
    if (roll.visibility !== 'everyone' && !isRollerOrGm(ctx, roll))
      refuse('Only the person who rolled and the GMs can look. Either can reveal it.');
  },
  run: (ctx, roll) => whisper(privateView(ctx, roll)),
});
