import {
  type Interaction,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  Routes,
} from 'discord.js';
import { clip } from '../rules/words.ts';
import { failureOf } from './failure.ts';
import { LIMITS } from './limits.ts';
import type { Message, Modal, Suggestion } from './message.ts';
import { toModal } from './modal.ts';
import { toPayload } from './payload.ts';

/** The ways to answer one interaction. */
export class Responder {
  readonly #rest: REST;
  readonly #interaction: Interaction;
  #deferred = false;
  #answered = false;
  #answeredTwice = false;

  constructor(interaction: Interaction) {
    this.#rest = interaction.client.rest;
    this.#interaction = interaction;
  }

  get isDeferred(): boolean {
    return this.#deferred;
  }

  get wasAnsweredTwice(): boolean {
    return this.#answeredTwice;
  }

  /** Always private: a deferred reply cannot be hidden afterwards. */
  async defer(): Promise<void> {
    if (this.#deferred) return;
    await this.#respond(InteractionResponseType.DeferredChannelMessageWithSource, {
      flags: MessageFlags.Ephemeral,
    });
    this.#deferred = true;
  }

  async reply(message: Message, isPrivate: boolean): Promise<void> {
    const { body, files } = await toPayload(message);
    if (!this.#deferred) {
      return this.#respond(
        InteractionResponseType.ChannelMessageWithSource,
        { ...body, flags: flags(isPrivate) },
        files,
      );
    }
    const { applicationId, token } = this.#interaction;
    await this.#rest.patch(Routes.webhookMessage(applicationId, token), { body, files, auth: false });
  }

  async update(message: Message): Promise<void> {
    const { body, files } = await toPayload(message);
    await this.#respond(InteractionResponseType.UpdateMessage, body, files);
  }

  async followUp(message: Message, isPrivate: boolean): Promise<void> {
    const { body, files } = await toPayload(message);
    const route = Routes.webhook(this.#interaction.applicationId, this.#interaction.token);
    await this.#rest.post(route, { body: { ...body, flags: flags(isPrivate) }, files, auth: false });
  }

  /** A private last word, by whichever route is still open. */
  apologise(message: Message): Promise<void> {
    return this.#answered && !this.#deferred ? this.followUp(message, true) : this.reply(message, true);
  }

  showModal(modal: Modal): Promise<void> {
    return this.#respond(InteractionResponseType.Modal, toModal(modal));
  }

  suggest(suggestions: readonly Suggestion[]): Promise<void> {
    // A clipped value would be a different value, so it is better not offered.
    const choices = suggestions
      .filter(
        ({ label, value }) => label.trim() !== '' && value !== '' && value === clip(value, LIMITS.option),
      )
      .slice(0, LIMITS.options)
      .map(({ label, value }) => ({ name: clip(label, LIMITS.option), value }));
    return this.#respond(InteractionResponseType.ApplicationCommandAutocompleteResult, { choices });
  }

  async #respond(type: InteractionResponseType, data: object, files?: RawFile[]): Promise<void> {
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    try {
      await this.#rest.post(route, { body: { type, data }, files, auth: false });
    } catch (error) {
      // discord.js retries a 5xx, which may have come after the answer was shown. The rest must still follow.
      if (failureOf(error) !== 'already answered') throw error;
      this.#answeredTwice = true;
    }
    this.#answered = true;
  }
}

function flags(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}
