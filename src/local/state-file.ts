import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { messagesIn, storeMessage } from './messages.ts';
import type { Channel, Message, World } from './world.ts';

interface Saved {
  version: typeof version;
  channels: Channel[];
  messages: Message[];
}

const version = 1;
const saveDelay = 500;
const savedPerChannel = 500;

function read(file: string): Saved | undefined {
  try {
    const saved: Saved = deserialize(readFileSync(file));
    return saved.version === version ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** Brings back an earlier run's threads and messages. A file that cannot be read is set aside, not overwritten. */
export function restore(world: World, file: string): boolean {
  const saved = read(file);
  if (!saved) {
    if (existsSync(file)) renameSync(file, `${file}.unreadable`);
    return false;
  }
  for (const channel of saved.channels) {
    world.channels.set(channel.id, Object.assign(world.channels.get(channel.id) ?? {}, channel));
  }
  for (const message of saved.messages) storeMessage(world, message);
  return true;
}

function save(world: World, file: string): void {
  const channels = [...world.channels.values()];
  const messages = channels
    .flatMap(({ id }) => messagesIn(world, id).slice(-savedPerChannel))
    .filter((message) => !message.loading);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, serialize({ version, channels, messages } satisfies Saved));
    renameSync(`${file}.new`, file);
  } catch (error) {
    process.emitWarning(`The local table could not save its messages: ${error}`);
  }
}

/** Saves soon after every change. Returns a function that saves once more and stops. */
export function keepSaved(world: World, file: string): () => void {
  let timer: NodeJS.Timeout | undefined;
  function saveNow(): void {
    clearTimeout(timer);
    timer = undefined;
    save(world, file);
  }
  function saveSoon(): void {
    timer ??= setTimeout(saveNow, saveDelay);
  }
  world.events.on('message', saveSoon).on('layout', saveSoon);
  return () => {
    world.events.off('message', saveSoon).off('layout', saveSoon);
    saveNow();
  };
}
