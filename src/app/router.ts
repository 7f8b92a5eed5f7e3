import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import type { Channels } from '../discord/channels.ts';
import { failureOf } from '../discord/failure.ts';
import type {
  ActionRequest,
  Attachment,
  CommandRequest,
  Request,
  SuggestRequest,
  Upload,
} from '../discord/request.ts';
import type { Responder } from '../discord/responder.ts';
import { SECOND } from '../rules/duration.ts';
import { attempt, Refusal } from '../rules/refusal.ts';
import { markSeen } from '../store/interactions.ts';
import { act, look, type Stage } from './actions.ts';
import { enterPlace, explainStall } from './channels.ts';
import type { Context, World } from './context.ts';
import { deliver, keptForUndo } from './deliver.ts';
import { Dispatch } from './dispatch.ts';
import { dropForm, keepForm, rescueForm, settleForm } from './forms.ts';
import { noteNames } from './names.ts';
import { type ByErrand, followedBy, type Outcome, type Reply, refusalMessage, whisper } from './outcome.ts';
import { Pictures } from './pictures.ts';
import { Queue } from './queue.ts';
import type { RateLimit } from './rate-limit.ts';
import { guardingSecrets } from './secrets.ts';
import type { Slow, Steps } from './slow.ts';
import { runJob } from './workers.ts';

// Discord allows three seconds. The rest is slack for a clock that is read to the second.
const TOO_OLD = 5 * SECOND;

interface Wiring {
  log: Logger;
  channels: Channels;
  download(attachment: Attachment): Promise<Upload>;
  rateLimit?: RateLimit;
}

/** Takes each request through handler, commit and delivery. It never throws. */
export class Router {
  readonly #stage: Stage;
  readonly #wiring: Wiring;
  readonly #dispatch: Dispatch;
  readonly #queue = new Queue();
  readonly #pictures = new Pictures();

  constructor(stage: Stage, wiring: Wiring) {
    this.#stage = stage;
    this.#wiring = wiring;
    this.#dispatch = new Dispatch(stage.features);
  }

  /** `sendErrands` lets the action's errands go ahead of its answer, and resolves when they have been tried. */
  async route(request: Request, responder: Responder, sendErrands: () => Promise<void>): Promise<void> {
    const { db, commit, now } = this.#stage;
    const { log, channels } = this.#wiring;
    if (now() - request.createdAt > TOO_OLD)
      return log.warn(describe(request), 'Dropped an interaction too old to answer');
    try {
      if (request.kind === 'suggest') return await this.#suggest(request, responder);
      const decided = await this.#decide(request, responder);
      const outcome =
        decided?.kind === 'errand' ? await this.#seeOut(request, responder, decided, sendErrands) : decided;
      if (outcome)
        await deliver(
          { db, commit, now: now(), pictures: this.#pictures, channels },
          request,
          responder,
          outcome,
        );
      if (responder.wasAnsweredTwice)
        log.warn(
          describe(request),
          'Already answered. If this is frequent, another process has the same token',
        );
    } catch (error) {
      await this.#explainUndelivered(request, responder, error);
    }
  }

  async #suggest(request: SuggestRequest, responder: Responder): Promise<void> {
    if (!this.#admits(request)) return responder.suggest([]);
    await responder.suggest(
      look(this.#stage, (world) => this.#dispatch.suggest(contextOf(world, request), request)),
    );
  }

  async #decide(request: ActionRequest, responder: Responder): Promise<Exclude<Outcome, Slow> | undefined> {
    if (!this.#admits(request))
      return whisper('You are going too fast, so that one was skipped. Wait a few seconds and try again.');
    const hasFiles = request.kind === 'command' && Object.values(request.options).some(isAttachment);
    if (hasFiles) await responder.defer();
    const steps = this.#stepsFor(request);
    try {
      const { id } = request.user;
      const whole = hasFiles ? await this.#queue.admit(id, () => this.#withUploads(request)) : request;
      const outcome = await this.#stage.commit(() => this.#handle(whole), id);
      if (outcome?.kind !== 'slow') return outcome;
      await responder.defer(outcome.answer);
      const answer = this.#queue.admit(id, () => outcome.work(steps));
      return await (request.kind === 'submit' ? settleForm(steps, request, answer) : answer);
    } catch (error) {
      if (error instanceof Refusal) return whisper(refusalMessage(error));
      if (failureOf(error) === 'late') throw error;
      const id = this.#report(request, error, 'An action failed and was rolled back');
      const done = steps.hasActed ? 'so that was not finished' : 'and nothing was changed';
      return whisper(
        `Something went wrong on my side, ${done}. Try again, or give the host this id: \`${id}\``,
      );
    }
  }

  async #seeOut(
    request: ActionRequest,
    responder: Responder,
    { remark }: ByErrand,
    sendErrands: () => Promise<void>,
  ): Promise<Reply | undefined> {
    await responder.defer();
    await sendErrands();
    const message = await this.#stage.commit(() => this.#act(request, remark), request.user.id);
    if (!message) await responder.withdraw();
    return message && whisper(message);
  }

  #stepsFor(request: ActionRequest): Steps & { hasActed: boolean } {
    const steps: Steps & { hasActed: boolean } = {
      hasActed: false,
      job: (job, input) => runJob({ job, input, database: this.#stage.db.sqlite.name }),
      isGone: (channelId) => this.#wiring.channels.isGone(channelId),
      act: async (action) => {
        const result = await this.#stage.commit(() => this.#act(request, action), request.user.id);
        steps.hasActed = true;
        return result;
      },
    };
    return steps;
  }

  /** The outer transaction outlives a refusal, so that a refused interaction is not run again either. */
  #handle(request: ActionRequest): Outcome | undefined {
    const { db, now } = this.#stage;
    if (!markSeen(db, request.id, now())) return undefined;
    enterPlace(this.#stage, request.place);
    const outcome = attempt(() => this.#act(request, (ctx) => this.#run(ctx, request)));
    if (outcome instanceof Refusal) return this.#refusal(request, outcome);
    const stall = explainStall(this.#stage, request.place);
    return stall && 'message' in outcome ? followedBy(outcome, whisper(stall)) : outcome;
  }

  #act<T>(request: Request, action: (ctx: Context) => T): T {
    return act(this.#stage, request.place.channelId, (world) => action(contextOf(world, request)));
  }

  #run(ctx: Context, request: ActionRequest): Outcome {
    const outcome =
      request.kind === 'command'
        ? guardingSecrets(ctx, request, this.#dispatch.command(ctx, request))
        : this.#dispatch.control(ctx, request);
    if (request.kind === 'submit' && outcome.kind !== 'slow') dropForm(ctx, request);
    noteNames(ctx, request);
    if (outcome.kind === 'modal') keepForm(ctx, outcome.modal);
    return 'message' in outcome ? keptForUndo(ctx, outcome) : outcome;
  }

  #refusal(request: ActionRequest, refusal: Refusal): Outcome {
    const message = refusalMessage(refusal);
    if (request.kind !== 'submit') return whisper(message);
    return whisper(this.#act(request, (ctx) => rescueForm(ctx, request, message)));
  }

  async #withUploads(request: CommandRequest): Promise<CommandRequest> {
    const options = { ...request.options };
    for (const [name, value] of Object.entries(options)) {
      if (isAttachment(value)) options[name] = await this.#wiring.download(value);
    }
    return { ...request, options };
  }

  async #explainUndelivered(request: Request, responder: Responder, error: unknown): Promise<void> {
    const failure = failureOf(error);
    if (failure === 'late' || failure === 'passing') {
      return this.#wiring.log.warn(
        { ...describe(request), failure, err: error },
        'An answer was not delivered',
      );
    }
    const id = this.#report(request, error, 'An answer could not be sent');
    const cause =
      failure === 'filtered' ? 'This server’s AutoMod blocked my answer' : 'Discord would not take my answer';
    const content = `${cause}, but what you did was saved. The host can look it up with this id: \`${id}\``;
    const apology = request.kind === 'suggest' ? responder.suggest([]) : responder.apologise({ content });
    await apology.catch(() => undefined);
  }

  #admits({ user, kind }: Request): boolean {
    // Typing fast must not use up the allowance for the command being typed.
    return (
      this.#wiring.rateLimit?.admits(kind === 'suggest' ? `${user.id} typing` : user.id, this.#stage.now()) ??
      true
    );
  }

  #report(request: Request, error: unknown, what: string): string {
    const errorId = randomBytes(4).toString('hex');
    this.#wiring.log.error({ ...describe(request), errorId, err: error }, what);
    return errorId;
  }
}

function contextOf(world: World, { user, place }: Request): Context {
  return Object.assign(world, { user, place });
}

function isAttachment(value: unknown): value is Attachment {
  return value instanceof Object && 'url' in value;
}

function describe(request: Request): object {
  return { interaction: request.id, handler: 'path' in request ? request.path : request.controlId };
}
