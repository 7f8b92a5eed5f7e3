import { existsSync } from 'node:fs';
import { type APIApplication, REST, Routes } from 'discord.js';
import { explainConnection } from '../discord/login.ts';
import { explainRegistration, inviteLink } from '../discord/registration.ts';
import { Refusal, refuse } from '../rules/refusal.ts';
import { inspectDatabase } from '../store/inspect.ts';
import { checkWritable } from '../store/lock.ts';
import { newestVersion } from '../store/migrate.ts';
import { databaseOf, type Settings } from './settings.ts';

/** Changes nothing, and does not log in, so it is safe beside a running bot. */
export async function examine(settings: Settings): Promise<void> {
  const checks = { Settings: checkRisks, Database: checkDatabase, Discord: checkToken };
  for (const [name, check] of Object.entries(checks)) {
    try {
      console.log(`ok    ${name}: ${await check(settings)}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.log(`FAIL  ${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

function checkRisks({ diceSeed, rateLimit }: Settings): string {
  return [
    'valid.',
    ...(diceSeed ? ['DICE_SEED is set, so rolls can be predicted.'] : []),
    ...(rateLimit ? [] : ['RATE_LIMIT is off, so one user can flood the bot.']),
  ].join(' ');
}

function checkDatabase(settings: Settings): string {
  const path = databaseOf(settings);
  checkWritable(path);
  if (!existsSync(path)) return `${path} will be made at the first start.`;
  const version = inspectDatabase(path, { thorough: true });
  return `${path} is sound${version < newestVersion() ? ', and will be upgraded at the next start' : ''}.`;
}

async function checkToken({ token, apiUrl, guildId, isProduction }: Settings): Promise<string> {
  if (!token && isProduction) refuse('DISCORD_TOKEN is not set. Put the bot’s token in .env.');
  if (!token) return 'DISCORD_TOKEN is not set, so scouter opens the local table.';
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  const application = (await rest
    .get(Routes.currentApplication())
    .catch((error) => explainConnection(error, rest.options.api))) as APIApplication;
  if (application.interactions_endpoint_url) {
    refuse(
      'The app has an Interactions Endpoint URL, so commands never reach this bot. Clear it under General Information in the Developer Portal.',
    );
  }
  if (guildId) {
    await rest
      .get(Routes.applicationGuildCommands(application.id, guildId))
      .catch((error) => explainRegistration(error, rest, application.id, guildId));
  }
  return `the token is that of ${application.name}. Invite it: ${inviteLink(application.id)}`;
}
