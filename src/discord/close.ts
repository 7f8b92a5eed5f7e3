import { GatewayCloseCodes } from 'discord.js';
import { refuse } from '../rules/refusal.ts';

/** For the closes after which Discord forbids reconnecting. */
export function explainClose(code: number): never {
  return refuse(`Discord closed the connection for good (${code}). ${cureFor(code)}`);
}

function cureFor(code: number): string {
  switch (code) {
    case GatewayCloseCodes.AuthenticationFailed:
      return 'DISCORD_TOKEN has been reset. Get a new one under Bot in the Developer Portal, and put it in .env.';
    case GatewayCloseCodes.InvalidShard:
    case GatewayCloseCodes.ShardingRequired:
      return 'The bot needs other shards. Start it again, with a higher SHARD_COUNT if you set one.';
    default:
      return 'It no longer accepts the way that this version connects. Upgrade Scouter.';
  }
}
