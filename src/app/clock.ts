import type { Logger } from 'pino';
import { HOUR, MINUTE, SECOND } from '../rules/duration.ts';
import { getFact, setFact } from '../store/facts.ts';
import { prune } from '../store/retention.ts';
import { nextAlarm, saveWait, timedWaits, type Wait } from '../store/waits.ts';
import { act, type Stage } from './actions.ts';
import type { World } from './context.ts';
import { alarmAfter, requestCall, turnOf } from './turns.ts';

const HEARTBEAT = 15 * SECOND;
// Each is a commit of its own, and interactions must not wait behind a long run of them.
const ALARMS_PER_TICK = 20;

/** Rings the alarms kept in SQLite. It is ticked only while the bot is connected. */
export class Clock {
  readonly #stage: Stage;
  readonly #log: Logger;
  #prunedAt = 0;

  constructor(stage: Stage, log: Logger) {
    this.#stage = stage;
    this.#log = log;
  }

  tick(): void {
    this.beat();
    for (let rung = 0; rung < ALARMS_PER_TICK; rung++) {
      const wait = nextAlarm(this.#stage.db);
      if (!wait?.alarm || wait.alarm > this.#stage.now()) break;
      this.#ring(wait);
    }
    if (this.#stage.now() - this.#prunedAt >= HOUR) this.#prune();
  }

  /** A gap in the heartbeat is an outage, and every deadline gets that time back. */
  beat(): void {
    const last = getFact(this.#stage.db, 'heartbeat');
    const gap = this.#stage.now() - (last ?? 0);
    if (gap >= 0 && gap < HEARTBEAT) return;
    act(this.#stage, '', (world) => {
      if (last !== undefined && gap > MINUTE) putBack(world, timedWaits(world.db), last);
      setFact(world.db, 'heartbeat', world.now);
    });
  }

  #ring(wait: Wait): void {
    const { deadline, pace } = wait;
    try {
      act(this.#stage, wait.channelId, (world) => {
        if (deadline && pace && deadline > world.now) {
          saveWait(world.db, {
            ...wait,
            alarm: alarmAfter(world.now, deadline, pace),
            owed: wait.owed ?? 'reminder',
          });
          requestCall(world, wait);
        } else {
          saveWait(world.db, { ...wait, alarm: null });
          turnOf(world, wait)?.onDeadline?.(world, wait.subject, wait.userId);
        }
      });
    } catch (error) {
      // Left ringing, it would hold up every other game's alarms.
      this.#log.error(
        { err: error, turn: wait.turn, subject: wait.subject },
        'A deadline could not be handled',
      );
      saveWait(this.#stage.db, { ...wait, alarm: null });
    }
  }

  #prune(): void {
    this.#prunedAt = this.#stage.now();
    act(this.#stage, '', (world) => {
      prune(world.db, world.now);
      for (const feature of world.features) feature.prune?.(world);
    });
  }
}

/** Gives these waits back the time since `stoppedAt`, during which nobody could play. */
export function putBack(world: World, waits: readonly Wait[], stoppedAt: number): void {
  for (const wait of waits) {
    const lost = world.now - Math.max(stoppedAt, wait.since);
    saveWait(world.db, {
      ...wait,
      deadline: wait.deadline && wait.deadline + lost,
      alarm: wait.alarm && wait.alarm + lost,
    });
    turnOf(world, wait)?.onDeadlineMoved?.(world, wait.subject);
  }
}
