import { plain } from '../discord/markdown.ts';
import type { Message, Modal } from '../discord/message.ts';
import { Refusal } from '../rules/refusal.ts';
import type { Context } from './context.ts';
import type { Slow } from './slow.ts';

export interface Reply {
  kind: 'reply';
  message: Message;
  isPrivate: boolean;
  /** Whether the table may read the command's options. `guardingSecrets` decides where a handler has not. */
  typed?: 'open' | 'secret';
  /** The message with pictures that it can do without. It is sent at once, and edited to this when they are drawn. */
  illustrated?: Message;
}

export type Answer = (Reply | { kind: 'update'; message: Message }) & { followUps?: Reply[] };

export interface ByErrand {
  kind: 'errand';
  remark(ctx: Context): Message | undefined;
}

/** What a handler returns. It is sent after the commit. */
export type Outcome = Answer | { kind: 'modal'; modal: Modal } | Slow | ByErrand;

export function reply(message: Message | string): Reply {
  return { kind: 'reply', message: toMessage(message), isPrivate: false };
}

/** A reply to a command whose options are known to say nothing of an NPC, even when a GM typed them. */
export function openly(message: Message | string): Reply {
  return { typed: 'open', ...reply(message) };
}

/** A reply that only the asker sees. */
export function whisper(message: Message | string): Reply {
  return { kind: 'reply', message: toMessage(message), isPrivate: true };
}

/** Replaces the message that holds the pressed control. */
export function update(message: Message | string): Answer {
  return { kind: 'update', message: toMessage(message) };
}

/** If the submission is refused, the person gets a button that reopens it with their text in place. */
export function openModal(modal: Modal): Outcome {
  return { kind: 'modal', modal };
}

/**
 * For an action whose result is sent by its errands. A private placeholder stands while they are tried, and then gives
 * way to the remark, if there is one. Errands that they ask for in turn wait until then, so `remark` can take one back.
 */
export function byErrand(remark: ByErrand['remark']): ByErrand {
  return { kind: 'errand', remark };
}

export function followedBy(first: Answer, ...followUps: Reply[]): Answer {
  if (followUps.length === 0) return first;
  return { ...first, followUps: [...(first.followUps ?? []), ...followUps] };
}

class Offer extends Refusal {
  readonly extras: Omit<Message, 'content'>;

  constructor(reason: string, extras: Omit<Message, 'content'>) {
    super(reason);
    this.extras = extras;
  }
}

/** Refuses, and adds buttons, an embed or a file that helps. */
export function refuseWith(reason: string, extras: Omit<Message, 'content'>): never {
  throw new Offer(reason, extras);
}

export function refusalMessage(refusal: Refusal): Message {
  return { content: plain(refusal.message), ...(refusal instanceof Offer ? refusal.extras : {}) };
}

function toMessage(message: Message | string): Message {
  return typeof message === 'string' ? { content: message } : message;
}
