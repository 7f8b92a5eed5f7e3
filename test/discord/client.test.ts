import { EventEmitter } from 'node:events';
import { Events } from 'discord.js';
import { expect, test } from 'vitest';
import { watchConnection } from '../../src/discord/client.ts';

test('the connection is whole only while every shard is', () => {
  const client = Object.assign(new EventEmitter(), { isReady: () => true, ws: { shards: new Set([0, 1]) } });
  const connected = watchConnection(client);
  const after = (event, shard) => client.emit(event, shard) && connected();
  expect([
    connected(),
    after(Events.ShardReconnecting, 0),
    after(Events.ShardReconnecting, 1),
    after(Events.ShardResume, 0),
    after(Events.ShardReady, 1),
  ]).toEqual(['all', 'some', 'none', 'some', 'all']);
});
