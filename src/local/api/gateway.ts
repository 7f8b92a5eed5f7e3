import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { wireGuild, wireUser } from '../wire.ts';
import { bot, botToken, record, type World } from '../world.ts';

interface Session {
  id: string;
  sequence: number;
  /** The latest events, for a resume to replay. */
  sent: string[];
  socket: WebSocket | undefined;
}

export interface Gateway {
  accept(socket: WebSocket): void;
  connected(): boolean;
  /** Whether an event sent now can still reach the bot, at once or on a resume. */
  hasSession(): boolean;
  /** Resolves once the bot has read everything sent so far. */
  flush(): Promise<void>;
  drop(resumable: boolean): void;
}

const shardSchema = z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]);

const packet = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: shardSchema }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

const privileged =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

function decode(text: string): z.infer<typeof packet> | undefined {
  try {
    return packet.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** One connection at a time: a new login replaces the last, and is told of the servers on its shard. */
export function createGateway(world: World): Gateway {
  let session: Session | undefined;

  function dispatch(name: string, data: object): void {
    if (!session) return;
    const event = JSON.stringify({ op: Op.Dispatch, t: name, s: ++session.sequence, d: data });
    record(session.sent, event);
    session.socket?.send(event);
  }

  function identify(socket: WebSocket, [shard, count]: [number, number]): void {
    session = { id: randomUUID(), sequence: 0, sent: [], socket };
    const guilds = [...world.guilds.values()].filter(
      ({ id, bot }) => bot !== 'absent' && Number(BigInt(id) >> 22n) % count === shard,
    );
    dispatch('READY', {
      v: 10,
      user: wireUser(bot),
      application: { id: bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: `${world.url.replace('http', 'ws')}/gateway`,
      shard: [shard, count],
    });
    for (const guild of guilds) {
      const outage = guild.bot === 'unavailable' && { id: guild.id, unavailable: true };
      dispatch('GUILD_CREATE', outage || wireGuild(world, guild));
    }
    world.events.emit('layout');
  }

  function resume(socket: WebSocket, id: string, sequence: number): void {
    if (session?.id !== id || session.sequence - sequence > session.sent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const event of session.sent.slice(session.sent.length - (session.sequence - sequence)))
      socket.send(event);
    dispatch('RESUMED', {});
    world.events.emit('layout');
  }

  function receive(socket: WebSocket, text: string): void {
    const got = decode(text);
    if (!got) {
      record(world.violations, 'The gateway got a packet that it does not know');
      socket.close(Close.DecodeError);
    } else if (got.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if ('d' in got && got.d.token !== botToken) socket.close(Close.AuthenticationFailed);
    else if (got.op === Op.Resume) resume(socket, got.d.session_id, got.d.seq);
    else if (got.op === Op.Identify && got.d.intents & privileged) socket.close(Close.DisallowedIntents);
    else if (got.op === Op.Identify) identify(socket, got.d.shard);
  }

  function detach(resumable: boolean): void {
    if (session) session.socket = undefined;
    if (!resumable) session = undefined;
    world.events.emit('layout');
  }

  world.events.on('dispatch', dispatch);
  return {
    accept(socket): void {
      socket.on('message', (data) => receive(socket, String(data)));
      socket.on('close', (code) => session?.socket === socket && detach(code !== 1000 && code !== 1001));
      socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
    },
    connected: () => session?.socket !== undefined,
    hasSession: () => session !== undefined,
    flush: () =>
      new Promise((resolve) => {
        const socket = session?.socket;
        if (!socket) return resolve();
        const done = (): void => {
          socket.off('pong', done).off('close', done);
          resolve();
        };
        socket.on('pong', done).on('close', done).ping();
      }),
    drop(resumable): void {
      session?.socket?.close(Close.UnknownError);
      detach(resumable);
    },
  };
}
