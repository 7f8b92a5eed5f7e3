import {
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  RequestMethod,
  Routes,
} from 'discord.js';
import { clip } from '../rules/words.ts';
import { failureOf } from './failure.ts';
import { LIMITS } from './limits.ts';
import type { Message, Modal, Suggestion } from './message.ts';
import { toModal } from './modal.ts';
import { toPayload } from './payload.ts';

/** An edit that changes nothing. It still puts the message's selects back as they were drawn. */
const REDRAW = { allowed_mentions: { parse: [] } };

/**
 * The ways to answer one interaction. A select keeps its choice until its message is updated, and choosing the
 * same again sends nothing, so every way of answering a select redraws it.
 */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: Interaction;
  #deferred: 'whisper' | 'update' | undefined;
  #answered = false;
  #answeredTwice = false;

  constructor(interaction: Interaction) {
    this.#rest = interaction.client.rest;
    this.#interaction = interaction;
  }

  /** Whether a private placeholder stands where the next message will go. */
  get isThinking(): boolean {
    return this.#deferred === 'whisper';
  }

  /** The message that holds the control, and whether anything has been said in its channel since. */
  get source(): { id: string; isBuried: boolean } | undefined {
    const interaction = this.#interaction;
    const id = 'message' in interaction ? interaction.message?.id : undefined;
    return id ? { id, isBuried: (interaction.channel?.lastMessageId ?? id) !== id } : undefined;
  }

  get wasAnsweredTwice(): boolean {
    return this.#answeredTwice;
  }

  /** A new message is always private: a deferred reply cannot be hidden afterwards. */
  async defer(answer: 'whisper' | 'update' = 'whisper'): Promise<void> {
    await this.#redrawSelect();
    if (this.#deferred) return;
    if (answer === 'update') await this.#respond(InteractionResponseType.DeferredMessageUpdate, undefined);
    else
      await this.#respond(InteractionResponseType.DeferredChannelMessageWithSource, { flags: flags(true) });
    this.#deferred = answer;
  }

  /** Says that a press has arrived, and shows nothing. */
  async acknowledge(): Promise<void> {
    if (!this.#answered) await this.defer('update');
  }

  /** A first answer gives its id only with `wantsId`, since Discord then sends the whole message back. */
  async reply(message: Message, isPrivate: boolean, wantsId = false): Promise<string | undefined> {
    await this.#redrawSelect();
    if (this.#deferred === 'update') return this.followUp(message, isPrivate);
    if (this.#deferred) return this.edit(message);
    const { body, files } = await toPayload(message, this.#rest);
    const data = { flags: flags(isPrivate), ...body };
    return this.#respond(InteractionResponseType.ChannelMessageWithSource, data, files, wantsId);
  }

  async update(message: Message): Promise<string | undefined> {
    if (this.#deferred) return this.edit(message);
    const { body, files } = await toPayload(message, this.#rest);
    await this.#respond(InteractionResponseType.UpdateMessage, body, files);
    return this.source?.id;
  }

  async followUp(message: Message, isPrivate: boolean): Promise<string | undefined> {
    const { body, files } = await toPayload(message, this.#rest);
    const route = Routes.webhook(this.#interaction.applicationId, this.#interaction.token);
    return idOf(
      await this.#rest.post(route, { body: { ...body, flags: flags(isPrivate) }, files, auth: false }),
    );
  }

  /** Changes a message that answered this interaction: without an id, the first. */
  async edit(message: Message, messageId?: string): Promise<string | undefined> {
    const route = Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token, messageId);
    return idOf(await this.#rest.patch(route, { ...(await toPayload(message, this.#rest)), auth: false }));
  }

  /** A private last word, by whichever route is still open. */
  async apologise(message: Message): Promise<void> {
    await (this.#answered && !this.#deferred ? this.followUp(message, true) : this.reply(message, true));
  }

  /** Deletes the first answer. One that stays does no harm. */
  async withdraw(): Promise<void> {
    await this.#rest.delete(this.#original, { auth: false }).catch(() => undefined);
  }

  async showModal(modal: Modal): Promise<void> {
    await this.#respond(InteractionResponseType.Modal, toModal(modal));
    // Nothing tells us of a dismissed modal, so its select is redrawn now. The modal works without that.
    if (this.#interaction.isAnySelectMenu())
      await this.#rest.patch(this.#original, { body: REDRAW, auth: false }).catch(() => undefined);
  }

  async suggest(suggestions: readonly Suggestion[]): Promise<void> {
    // A clipped value would be a different value, so it is better not offered.
    const choices = suggestions
      .filter(
        ({ label, value }) => label.trim() !== '' && value !== '' && value === clip(value, LIMITS.option),
      )
      .slice(0, LIMITS.options)
      .map(({ label, value }) => ({ name: clip(label, LIMITS.option), value }));
    await this.#respond(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  get #original(): `/${string}` {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token);
  }

  /** Takes the first response, after which an answer goes as it does after a deferred update. */
  async #redrawSelect(): Promise<void> {
    if (this.#answered || !this.#interaction.isAnySelectMenu()) return;
    try {
      await this.#respond(InteractionResponseType.UpdateMessage, REDRAW);
      this.#deferred = 'update';
    } catch (error) {
      if (failureOf(error) !== 'uneditable') throw error;
    }
  }

  async #respond(
    type: InteractionResponseType,
    data: object | undefined,
    files?: RawFile[],
    wantsId = false,
  ): Promise<string | undefined> {
    const fullRoute = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    const query = wantsId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    let result: unknown;
    try {
      result = await this.#rest.request({
        method: RequestMethod.Post,
        fullRoute,
        body: { type, data },
        files,
        query,
        auth: false,
      });
    } catch (error) {
      // discord.js retries a 5xx, which may have come after the answer was shown. The rest must still follow.
      if (failureOf(error) !== 'already answered') throw error;
      this.#answeredTwice = true;
    }
    this.#answered = true;
    return (result as Partial<RESTPostAPIInteractionCallbackWithResponseResult> | undefined)?.interaction
      ?.response_message_id;
  }
}

function idOf(message: unknown): string {
  return (message as { id: string }).id;
}

function flags(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}
