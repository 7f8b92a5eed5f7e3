import { hash } from 'node:crypto';
import type { Channels } from '../discord/channels.ts';
import { failureOf, passesFilters } from '../discord/failure.ts';
import { lines } from '../discord/markdown.ts';
import type { Message } from '../discord/message.ts';
import type { Address } from '../discord/request.ts';
import type { Db, Writer } from '../store/db.ts';
import { enqueue } from '../store/outbox.ts';
import {
  addSent,
  changeSent,
  findSent,
  freeKey,
  getSent,
  markSent,
  REVISION,
  type Sent,
} from '../store/sent.ts';
import { deletePostEntry } from '../store/story.ts';
import type { Effect } from '../store/undo.ts';
import type { Errand } from './errands.ts';

// What a message should show is stored with the action, its id when Discord gives one, and a correction is an errand.
// That goes by the channel, and so needs no interaction's token.

/** Whichever way this goes out in public, as a reply, an update or a post, its id is noted. */
export interface Kept extends Message {
  sentId?: number;
}

const BLOCKED_NARRATION = '-# This server’s AutoMod blocked the narration.';

interface Keeping {
  /** For `revise`. An earlier message with this key gives it up. */
  key?: string;
  reposts?: boolean;
}

/** Remembers a message that is about to be sent. If the action is undone, it is marked and loses its buttons. */
export function keep({ db, now }: Writer, address: Address, message: Message, keeping: Keeping = {}): Kept {
  const { key = null, reposts = false } = keeping;
  const earlier = key === null ? undefined : findSent(db, key);
  if (earlier) freeKey(db, earlier.id);
  const { guildId, channelId } = address;
  const sent = { key, guildId, channelId, message: JSON.stringify(message), reposts: Number(reposts) };
  return Object.assign({}, message, { sentId: addSent(db, sent, now) });
}

/** What the message with this key shows, or soon will. */
export function shown(db: Db, key: string): Message | undefined {
  const sent = findSent(db, key);
  return sent && JSON.parse(sent.message);
}

/** Corrects the message with this key, and says whether there is one. If the action is undone, so is the correction. */
export function revise(writer: Writer, key: string, message: Message): boolean {
  const sent = findSent(writer.db, key);
  if (sent) rewrite(writer, sent, message);
  return sent !== undefined;
}

/** Puts back the messages that an undone step changed, and marks the messages and embeds that it added. */
export function takeBack(
  writer: Writer,
  effects: readonly Effect[],
  mark: (message: Message) => Message,
): void {
  for (const { id, before } of effects) {
    const sent = getSent(writer.db, id);
    if (!sent) continue;
    const latest = JSON.parse(sent.message) as Message;
    if (before) {
      const earlier = JSON.parse(before) as Message;
      const { embeds = [] } = earlier;
      const added = mark({ embeds: latest.embeds?.slice(embeds.length) }).embeds ?? [];
      rewrite(writer, sent, { ...earlier, embeds: [...embeds, ...added] });
    } else {
      freeKey(writer.db, id);
      rewrite(writer, sent, mark(latest));
    }
  }
}

export function noteDelivery(db: Db, { sentId }: Kept, messageId: string | undefined): void {
  if (sentId && messageId) markSent(db, sentId, messageId);
}

/** As it has been corrected while it waited to be sent. */
export function upToDate(db: Db, message: Kept): Kept {
  const sent = message.sentId ? getSent(db, message.sentId) : undefined;
  return sent ? { ...JSON.parse(sent.message), sentId: sent.id } : message;
}

/** For a message that is drawn from the state: stored in its place, this says whether an edit is due. */
export function hashOf(message: Message): string {
  return hash('sha256', JSON.stringify(message), 'base64');
}

/** The places of the embeds that hold narration. */
export function narratedIn({ embeds = [] }: Message): number[] {
  return embeds.flatMap(({ narration }, place) => (narration ? place : []));
}

export function withoutNarration(message: Message, places: readonly number[], note?: string): Message {
  const embeds = message.embeds?.map((whole, place) => {
    const { narration, ...embed } = whole;
    return narration && places.includes(place)
      ? { ...embed, description: lines(note, narration.rest) }
      : whole;
  });
  return { ...message, embeds };
}

/** The recap must not publish what the server would not. */
export function takeFromStory(db: Db, { storyId, authorId }: Pick<Message, 'storyId' | 'authorId'>): void {
  if (storyId && authorId) deletePostEntry(db, storyId, authorId);
}

export const revising: Errand = {
  name: REVISION,
  async perform({ subject, nonce }, { db, now }, channels): Promise<void> {
    const sent = getSent(db, Number(subject));
    if (!sent) return;
    const message = JSON.parse(sent.message) as Message;
    if (!(await isSettled({ db, now: now() }, channels, sent, message)) && sent.reposts)
      markSent(db, sent.id, await channels.send(sent.channelId, message, nonce));
  },
};

function rewrite({ db, now }: Writer, sent: Sent, message: Message): void {
  const text = JSON.stringify(message);
  if (text === sent.message) return;
  changeSent(db, sent, text, now);
  requestRevision(db, sent.id, sent);
}

export function requestRevision(db: Db, sentId: number, { guildId, channelId }: Address): void {
  enqueue(db, { errand: REVISION, subject: String(sentId), guildId, channelId });
}

async function isSettled(writer: Writer, channels: Channels, sent: Sent, message: Message): Promise<boolean> {
  if (!sent.messageId) return false;
  try {
    const { channelId, messageId } = sent;
    await editPastFilters(writer, sent.id, message, (version) =>
      channels.edit(channelId, messageId, version),
    );
    return true;
  } catch (error) {
    const failure = failureOf(error);
    // AutoMod kept the narration out of the original too.
    if (failure === 'filtered' && message.content && message.embeds?.length)
      return isSettled(writer, channels, sent, { ...message, content: '' });
    // A correction that cannot be made must not hold up the channel.
    if (failure === 'uneditable' || (failure === 'forbidden' && !sent.reposts)) return false;
    throw error;
  }
}

/** AutoMod does not say whose narration it blocked, so all of it is taken out, and put back one at a time. */
async function editPastFilters(
  { db, now }: Writer,
  sentId: number,
  message: Message,
  edit: (version: Message) => Promise<void>,
): Promise<void> {
  const narrated = narratedIn(message);
  if (narrated.length === 0) return edit(message);
  if (await passesFilters(edit(message))) return;
  await edit(withoutNarration(message, narrated));
  let blocked = narrated;
  for (const place of narrated) {
    const others = blocked.filter((other) => other !== place);
    if (others.length > 0 && (await passesFilters(edit(withoutNarration(message, others))))) blocked = others;
  }
  for (const place of blocked) takeFromStory(db, message.embeds?.[place]?.narration ?? {});
  // It may have grown meanwhile, and then has another correction coming.
  const sent = getSent(db, sentId);
  if (sent)
    changeSent(
      db,
      sent,
      JSON.stringify(withoutNarration(JSON.parse(sent.message), blocked, BLOCKED_NARRATION)),
      now,
    );
  await edit(withoutNarration(message, blocked, BLOCKED_NARRATION));
}
