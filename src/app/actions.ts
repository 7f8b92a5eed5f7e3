import { createHmac, randomUUID } from 'node:crypto';
import type { Dice } from '../rules/dice/dice.ts';
import type { Db } from '../store/db.ts';
import { getFact, setFact } from '../store/facts.ts';
import type { Commit } from '../store/group-commit.ts';
import { noteAction } from '../store/runs.ts';
import { recordingUndo } from '../store/undo.ts';
import type { World } from './context.ts';
import type { Feature } from './feature.ts';

export interface Stage {
  db: Db;
  /** For writing that can share its wait for the disk with whatever else arrives. */
  commit: Commit;
  now(): number;
  features: readonly Feature[];
  commandIds: ReadonlyMap<string, string>;
  diceSeed?: string;
  diceFrom(seed: string): Dice;
}

/** Runs one action in one transaction, with fresh dice, as one step of its channel's undo. */
export function act<T>(stage: Stage, channelId: string, action: (world: World) => T): T {
  const world = worldOf(stage);
  return stage.db.transaction(() => {
    const result = recordingUndo(stage.db, channelId, world.now, () => action(world));
    noteAction(stage.db, world.now);
    return result;
  });
}

/** Looks without changing anything: any write throws. */
export function look<T>(stage: Stage, reading: (world: World) => T): T {
  return stage.db.withoutWrites(() => reading(worldOf(stage)));
}

function worldOf(stage: Stage): World {
  let drawn: string | undefined;
  let dice: Dice | undefined;
  const seed = (): string => {
    drawn ??= drawSeed(stage);
    return drawn;
  };
  const roll = (sides: number): number => {
    dice ??= stage.diceFrom(seed());
    return dice.roll(sides);
  };
  const { db, features, commandIds } = stage;
  return { db, now: stage.now(), features, commandIds, seed, dice: { roll } };
}

function drawSeed({ db, diceSeed }: Stage): string {
  if (diceSeed === undefined) return randomUUID().replaceAll('-', '');
  const counter = (getFact(db, 'dice counter') ?? 0) + 1;
  setFact(db, 'dice counter', counter);
  // Raw counters would collide: seedrandom gives '1' and '11' the same stream.
  return createHmac('sha256', diceSeed).update(String(counter)).digest('hex').slice(0, 32);
}
