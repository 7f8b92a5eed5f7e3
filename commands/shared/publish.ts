import type { Context } from '../../src/app/context.ts';
import { post } from '../../src/app/errands.ts';
import { type Reply, reply, whisper } from '../../src/app/outcome.ts';
import { channelMention } from '../../src/discord/markdown.ts';
import type { Message } from '../../src/discord/message.ts';
import type { Address } from '../../src/discord/request.ts';

/** Shows a result where it belongs, since a button from `/turns` can be pressed in any channel. */
export function publish(ctx: Context, address: Address, message: Message): Reply {
  if (ctx.place.channelId === address.channelId) return reply(message);
  post(ctx, address, message);
  return whisper({ content: `Posted in ${channelMention(address.channelId)}.`, embeds: message.embeds });
}
