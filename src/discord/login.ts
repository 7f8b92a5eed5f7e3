import { once } from 'node:events';
import { type Client, DiscordAPIError, DiscordjsErrorCodes, Events } from 'discord.js';
import { refuse } from '../rules/refusal.ts';
import { explainClose } from './close.ts';
import { failureOf } from './failure.ts';

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  let closeCode: number | undefined;
  client.once(Events.ShardDisconnect, ({ code }) => {
    closeCode = code;
  });
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready as Client<true>;
  } catch (error) {
    if (closeCode !== undefined) explainClose(closeCode);
    return explainConnection(error, client.rest.options.api);
  }
}

export function explainConnection(error: unknown, apiUrl: string): never {
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (
    code === DiscordjsErrorCodes.TokenInvalid ||
    (error instanceof DiscordAPIError && error.status === 401)
  ) {
    refuse(
      'Discord refused DISCORD_TOKEN. In the Developer Portal open your app, then Bot, then Reset Token, and put the new one in .env.',
    );
  }
  const { origin } = new URL(apiUrl);
  if (failureOf(error) !== 'passing') {
    const answer =
      error instanceof DiscordAPIError ? `${error.status} ${error.message}` : (error as Error).message;
    refuse(
      `${origin} did not answer as expected (${answer}). Check DISCORD_API_URL if you set it, and any proxy or firewall.`,
    );
  }
  return refuse(
    `Could not reach Discord at ${origin} (${code || (error as Error).message}). Check the network, and DISCORD_API_URL if you set it.`,
  );
}
