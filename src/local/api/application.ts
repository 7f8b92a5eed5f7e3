import { createHash } from 'node:crypto';
import { z } from 'zod';
import { ApiError } from '../errors.ts';
import { commandList } from '../payloads/command.ts';
import { parsePayload } from '../payloads/parse.ts';
import { wireChannel, wireUser } from '../wire.ts';
import { bot, dmWith } from '../world.ts';
import type { ApiRequest, Route } from './request.ts';

function gateway({ world }: ApiRequest): object {
  return {
    url: `${world.url.replace('http', 'ws')}/gateway`,
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 },
  };
}

/** Leaves out what only the developer portal shows, such as the owner and install counts. */
function application(): object {
  const integration_types_config = { 0: {}, 1: {} };
  return { ...bot, description: '', icon: null, flags: 0, bot: wireUser(bot), integration_types_config };
}

function scopeOf({ world, ids: [applicationId, guildId] }: ApiRequest): string {
  if (applicationId !== bot.id) throw new ApiError('missingAccess', 'that is not the id of this application');
  if (guildId && world.guilds.get(guildId)?.bot !== 'present') throw new ApiError('missingAccess');
  return guildId ?? 'global';
}

/** The same on every run, so that links to a command in old messages keep working. */
function commandId(scope: string, name: string): string {
  return String(8e17 + 2 ** 7 * createHash('sha256').update(`${scope} ${name}`).digest().readUIntBE(0, 6));
}

function listCommands(request: ApiRequest): object {
  const commands = request.world.commands.get(scopeOf(request)) ?? [];
  return commands.map((command) => ({ ...command, application_id: bot.id, version: command.id }));
}

function replaceCommands(request: ApiRequest): object {
  const scope = scopeOf(request);
  const commands = parsePayload(commandList, request.json).map((command) => ({
    ...command,
    id: commandId(scope, command.name),
    guild_id: request.ids[1],
  }));
  request.world.commands.set(scope, commands);
  request.world.events.emit('layout');
  return listCommands(request);
}

const dmBody = z.object({ recipient_id: z.string() });

function openDm({ world, json }: ApiRequest): object {
  const person = world.people.get(parsePayload(dmBody, json).recipient_id);
  if (!person) throw new ApiError('unknownUser');
  return wireChannel(world, dmWith(world, person));
}

export const applicationRoutes: Route[] = [
  [/^GET \/gateway\/bot$/, gateway],
  [/^GET \/users\/@me$/, () => ({ ...wireUser(bot), mfa_enabled: false, locale: 'en-US' })],
  [/^POST \/users\/@me\/channels$/, openDm],
  [/^GET (?:\/oauth2)?\/applications\/@me$/, application],
  [/^GET \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, listCommands],
  [/^PUT \/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/, replaceCommands],
];
