import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type REST,
  Routes,
} from 'discord.js';
import { listed } from '../rules/words.ts';
import { explainConnection } from './login.ts';

/** What the host has chosen in the Developer Portal. */
export type Application = APIApplication;

export const PERMISSION_NAMES = {
  ViewChannel: 'View Channels',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  CreatePublicThreads: 'Create Public Threads',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
  ManageWebhooks: 'Manage Webhooks',
} as const;

export type Permission = keyof typeof PERMISSION_NAMES;

const WANTED = Object.keys(PERMISSION_NAMES) as Permission[];
const WANTED_BITS = PermissionsBitField.resolve(WANTED);
// Without it posts are plainer, and nothing stalls.
const NEEDED = WANTED.filter((name) => name !== 'ManageWebhooks');
const AUTHORIZE = 'https://discord.com/oauth2/authorize';
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

export const NO_GUILD_INSTALL =
  'Guild Install is off, so no server can add the bot. Tick it under Installation in the Developer Portal.';

export async function readApplication(rest: REST): Promise<Application> {
  return (await rest
    .get(Routes.currentApplication())
    .catch((error) => explainConnection(error, rest.options.api))) as Application;
}

export function installsInServers({ integration_types_config: contexts }: Application): boolean {
  return !contexts || GuildInstall in contexts;
}

export function installsOnUsers({ integration_types_config: contexts = {} }: Application): boolean {
  return UserInstall in contexts;
}

export function inviteLink(applicationId: string): string {
  return `${AUTHORIZE}?client_id=${applicationId}&scope=bot+applications.commands&permissions=${WANTED_BITS}`;
}

export function userInstallLink(applicationId: string): string {
  return `${AUTHORIZE}?client_id=${applicationId}&integration_type=${UserInstall}&scope=applications.commands`;
}

/** Settings under which the bot cannot be invited, or hears nothing. */
export function faultsOf(application: Application): string[] {
  const faults: string[] = [];
  if (application.interactions_endpoint_url) {
    faults.push(
      'The app has an Interactions Endpoint URL, so commands never reach this bot. Clear it under General Information in the Developer Portal.',
    );
  }
  if (application.bot_require_code_grant) {
    faults.push(
      'Requires OAuth2 Code Grant is on, so the invite link does not add the bot. Turn it off under Bot in the Developer Portal.',
    );
  }
  if (!installsInServers(application)) faults.push(NO_GUILD_INSTALL);
  return faults;
}

/** Settings that work, though perhaps not as the host expects. */
export function adviceOn(application: Application): string[] {
  const lacking = lackingByDefault(application);
  const advice = [
    application.bot_public
      ? 'Public Bot is on, so anyone can add the bot to a server of theirs. To stop that, set Install Link to None under Installation in the Developer Portal, then turn Public Bot off under Bot.'
      : 'Public Bot is off, so the invite link works only for the app’s owner.',
  ];
  if (lacking.length > 0) {
    advice.unshift(
      `Add App on the bot’s profile installs it without ${listed(lacking)}, so games there would stall. Add what is missing under Installation, Default Install Settings, Guild Install in the Developer Portal. The invite link has it all.`,
    );
  }
  return advice;
}

function lackingByDefault(application: Application): string[] {
  const defaults =
    application.integration_types_config?.[GuildInstall]?.oauth2_install_params ?? application.install_params;
  if (!defaults || application.custom_install_url) return [];
  const missing = new PermissionsBitField(BigInt(defaults.permissions)).missing(NEEDED);
  return [
    ...(defaults.scopes.includes(OAuth2Scopes.Bot) ? [] : ['the bot scope']),
    ...NEEDED.filter((name) => missing.includes(name)).map((name) => PERMISSION_NAMES[name]),
  ];
}
