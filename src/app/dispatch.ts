import type { Suggestion } from '../discord/message.ts';
import type { CommandRequest, ControlRequest, SuggestRequest } from '../discord/request.ts';
import { attempt, Refusal, refuse } from '../rules/refusal.ts';
import { type Command, commandPaths } from './command.ts';
import type { Context } from './context.ts';
import { type Control, parseControlId } from './control.ts';
import type { Feature } from './feature.ts';
import { reopenForm } from './forms.ts';
import { followedBy, type Outcome, update, whisper } from './outcome.ts';

const STALE = 'That control was out of date, so nothing was done.';

/** Finds the handler for a request, and enforces what the handler declares. */
export class Dispatch {
  readonly #commands: Map<string, Command>;
  readonly #controls = new Map<string, Control>();

  constructor(features: readonly Feature[]) {
    this.#commands = commandPaths(features.flatMap(({ commands = [] }) => commands));
    for (const control of [reopenForm, ...features.flatMap(({ controls = [] }) => controls)]) {
      if (this.#controls.has(control.name)) throw new Error(`Two controls are named ${control.name}`);
      this.#controls.set(control.name, control);
    }
  }

  command(ctx: Context, { path, options }: CommandRequest): Outcome {
    const command =
      this.#commands.get(path) ?? refuse(`I do not know /${path}. See /help for what I can do.`);
    if (!command.anywhere && ctx.place.guildId === null)
      refuse(`/${path} works only in a server. Try it there.`);
    return command.run(ctx, options);
  }

  control(ctx: Context, request: ControlRequest): Outcome {
    const { name, id, version, arg } = parseControlId(request.controlId);
    const control = this.#controls.get(name);
    const subject = control?.load(ctx, id);
    if (!control || !subject)
      refuse('That is finished or no longer exists. /turns lists what is waiting for you.');
    control.allow(ctx, subject, arg);

    if (control.isVersioned && version !== String(subject.version)) {
      // A modal is refused outright, which keeps what was typed.
      const fresh = request.kind === 'press' && control.refresh(ctx, subject);
      if (!fresh) refuse(`${STALE} Use the latest message, or /turns.`);
      return followedBy(
        update(fresh),
        whisper(`${STALE} The message is up to date now, so look it over and try again.`),
      );
    }
    const fieldValues = (field: string): string[] => request.fields[field] ?? [];
    const field = (field: string): string => fieldValues(field)[0] ?? '';
    return control.run(ctx, subject, { arg, values: request.values, field, fieldValues });
  }

  suggest(ctx: Context, { path, focused, options }: SuggestRequest): Suggestion[] {
    const suggest = this.#commands.get(path)?.options?.[focused]?.suggest;
    const suggestions = attempt(() => suggest?.(ctx, options[focused] ?? '', options) ?? []);
    if (suggestions instanceof Refusal) return [];
    return suggestions.map((one) => (typeof one === 'string' ? { label: one, value: one } : one));
  }
}
