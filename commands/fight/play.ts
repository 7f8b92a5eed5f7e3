import { act } from '../../src/app/actions.ts';
import type { Context, World } from '../../src/app/context.ts';
import { type Errand, request } from '../../src/app/errands.ts';
import { type Reply, whisper } from '../../src/app/outcome.ts';
import { turn } from '../../src/app/turns.ts';
import type { Embed, Message } from '../../src/discord/message.ts';
import { MOST_FIGHTERS, type Play, roundOf } from '../../src/rules/fight/battle.ts';
import { awaited, due, runDue } from '../../src/rules/fight/ready.ts';
import { isWait, step, takeAction } from '../../src/rules/fight/turns.ts';
import {
  type Action,
  type AnyBattle,
  type AnyFighter,
  type FightEvent,
  fightRulesOf,
  type Move,
} from '../../src/rules/games/fights.ts';
import type { HouseRules } from '../../src/rules/games/systems.ts';
import { dotted } from '../../src/rules/words.ts';
import { nameIn } from '../../src/store/names.ts';
import { ASIDE } from '../../src/store/undo.ts';
import { waitsOn } from '../../src/store/waits.ts';
import type { LoadedFight } from '../shared/fight.ts';
import { gameFight } from '../shared/game.ts';
import { publish } from '../shared/publish.ts';
import { announce, FIGHT_TURN, fightBoard } from './announce.ts';
import { authorOf } from './authors.ts';
import { rollFor } from './dice.ts';
import { addressOf, liveFight, saveBattle } from './loaded.ts';
import { atTable } from './log.ts';
import { prompt } from './prompt.ts';
import {
  growsByPhase,
  messageOf,
  record,
  resultOf,
  type Step,
  type Telling,
  type Told,
  tellChannel,
} from './record.ts';
import { names } from './views/words.ts';
import { idsOf, playersOf } from './who.ts';

export type FightPlay = Play<AnyBattle, FightEvent, HouseRules>;

interface Progress {
  fight: LoadedFight;
  effort: number;
  told: Told[];
}

/** About ten turns of a fight of ten, or one of the largest fight. */
const MOST_EFFORT = MOST_FIGHTERS;
/** How much more a turn costs when the fighters must choose it too. */
const THINKING = 2;

export const fightTurn = turn({
  name: FIGHT_TURN,
  prompt,
  onDeadline(world, fightId): void {
    const fight = liveFight(world.db, fightId);
    if (!fight) return;
    const late = waitsOn(world.db, FIGHT_TURN, fightId)
      .filter(({ deadline }) => deadline !== null && deadline <= world.now)
      .map(({ userId }) => userId);
    const { battle } = run(world, fight, (play) => {
      for (const fighter of awaited(fightRulesOf(play.battle), play.battle))
        if (playersOf(fight, fighter).some((id) => late.includes(id))) fighter.overdue = true;
    });
    // Their waits end here, so that anyone who is asked again in this phase has a new deadline.
    announce(world, fightTurn, { ...fight, battle });
    carryOn(world, fight, { ...fight, battle });
  },
  onDeadlineMoved(world, fightId): void {
    const fight = liveFight(world.db, fightId);
    if (fight) fightBoard.refresh(world, fightId, addressOf(fight));
  },
});

/** The rest of a long chain of orders, once the channel has been told the part before it. */
export const laterOrders: Errand = {
  name: 'fight-orders',
  async perform({ subject, channelId }, stage): Promise<void> {
    act(stage, channelId, (world) => {
      const fight = liveFight(world.db, Number(subject));
      if (fight) carryOn(world, fight, fight);
    });
  },
};

function run(world: World, { battle, campaign }: LoadedFight, change: (play: FightPlay) => void): Step {
  return atTable(world, campaign, (referee) => step(fightRulesOf(battle), battle, referee, change));
}

/**
 * The one way in which a fight changes: run the step, save it, run whatever is ready after it, and call whoever
 * is next.
 */
export function advance(
  ctx: Context,
  fight: LoadedFight,
  change: (play: FightPlay) => void,
  telling: Telling = {},
): Reply {
  return answer(ctx, fight, run(ctx, fight, change), telling);
}

/** For a step with no public message of its own. What follows from it, such as a new phase, is still posted. */
export function advanceQuietly(
  world: World,
  fight: LoadedFight,
  change: (play: FightPlay) => void,
  label: string,
): void {
  const outcome = run(world, fight, change);
  const told = record(world, fight, outcome, { title: label, offRecord: true });
  tellChannel(world, told, true);
  carryOn(world, fight, told.fight, effortOf(world, outcome));
}

/** Changes what these fighters mean to do. Returns the fight afterwards, and the results of any of theirs that ran. */
export function changePlans(
  world: World,
  fight: LoadedFight,
  actors: readonly AnyFighter[],
  change: (fighter: AnyFighter, battle: AnyBattle) => void,
): { fight: LoadedFight; results: Embed[] } {
  const ids = idsOf(actors);
  const battle = fightRulesOf(fight.battle).draft(fight.battle);
  for (const fighter of battle.fighters) if (ids.includes(fighter.id)) change(fighter, battle);
  const after = carryOn(world, fight, { ...fight, battle }, battle.fighters.length);
  const own = after.told.filter((told) => told.actors?.some(({ id }) => ids.includes(id)));
  return { fight: after.fight, results: own.slice(0, 1).flatMap(resultOf) };
}

export function takeTurn(
  ctx: Context,
  fight: LoadedFight,
  actors: readonly AnyFighter[],
  move: Move,
  narration: string,
): Reply {
  const outcome = run(ctx, fight, (play) => takeAction(fightRulesOf(play.battle), play, idsOf(actors), move));
  const rolled = isWait(move) ? [] : rollFor(ctx, fight, actors, move);
  return answer(ctx, fight, outcome, tellingOf(ctx, fight, actors, narration, rolled));
}

/** Where the channel sees a step on the board or in its phase's message, the answer is private. */
function answer(ctx: Context, before: LoadedFight, outcome: Step, telling: Telling): Reply {
  const told = record(ctx, before, outcome, telling);
  const { fight } = told;
  const isApart = growsByPhase(fight) || (telling.setUp && fight.battle.phase === 0);
  if (growsByPhase(fight)) tellChannel(ctx, told);
  const reply = isApart
    ? whisper({ embeds: resultOf(told) })
    : publish(ctx, addressOf(fight), messageOf(ctx, told));
  carryOn(ctx, before, fight, effortOf(ctx, outcome, telling.rolled?.length));
  return reply;
}

/**
 * Runs whatever is ready, within `MOST_EFFORT`; `laterOrders` goes on from there. `start` may hold plans
 * that are not saved yet: they are saved with the first turn that runs, so that its undo takes them back too.
 */
function carryOn(world: World, before: LoadedFight, start: LoadedFight, spent = 0): Progress {
  const game = fightRulesOf(start.battle);
  let progress: Progress = { fight: start, effort: spent, told: [] };
  while (hasRoom(progress) && due(game, progress.fight.battle)) progress = obey(world, progress);
  const fight = progress.fight === start ? saveBattle(world, start, start.battle, ASIDE) : progress.fight;
  const newRound = roundOf(fight.battle.phase).round !== roundOf(before.battle.phase).round;
  announce(world, fightTurn, fight, newRound);
  if (due(game, fight.battle)) request(world, laterOrders.name, fight.id, addressOf(fight));
  return { ...progress, fight };
}

/** Whether even the lightest turn would still fit. */
function hasRoom({ effort, fight }: Progress): boolean {
  return effort + fight.battle.fighters.length <= MOST_EFFORT;
}

/** All that comes of orders is their author's doing, not that of whoever's action made them due. */
function obey(trigger: World, { fight, effort, told }: Progress): Progress {
  const game = fightRulesOf(fight.battle);
  const { actors: [first] = [], ready } = due(game, fight.battle) ?? {};
  const orders = typeof ready === 'object' ? ready : undefined;
  const id = orders && first && authorOf(fight, first, orders);
  const world = { ...trigger, user: id === undefined ? undefined : { id } };
  const rolled: Message[] = [];
  const roll = (fighters: readonly AnyFighter[], action: Action): void => {
    rolled.push(...rollFor(world, fight, fighters, action));
  };
  const outcome = atTable(world, fight.campaign, (referee) => ({
    battle: fight.battle,
    events: [],
    ...runDue(game, fight.battle, referee, roll),
  }));
  const total = effort + effortOf(world, outcome, rolled.length) * (ready === 'auto' ? THINKING : 1);
  if (outcome.balked) return { fight: saveBattle(world, fight, outcome.battle, ASIDE), effort: total, told };

  const earlier = growsByPhase(fight) ? undefined : 'By orders given earlier';
  const unasked = [first?.overdue && '⏰ Time ran out.', ready === 'auto' && 'Played by Scouter'];
  const note = orders ? earlier : unasked.filter((part) => part).join(' ');
  const turn = record(
    world,
    fight,
    outcome,
    tellingOf(world, fight, outcome.actors ?? [], orders?.narration, rolled, note),
  );
  tellChannel(world, turn);
  return { fight: turn.fight, effort: total, told: [...told, turn] };
}

function tellingOf(
  world: World,
  fight: LoadedFight,
  actors: readonly AnyFighter[],
  text: string | undefined,
  rolled: Message[],
  note?: string,
): Telling {
  const narration = text ? { speaker: names(actors), text } : undefined;
  // The recap has the roll, which says more than that a turn was taken.
  const offRecord = rolled.length > 0;
  return {
    actors,
    rolled,
    narration,
    offRecord,
    note: dotted(note, standIn(world, fight, actors)) || undefined,
  };
}

/** Says who took a player's turn for them. */
function standIn(
  { db, user }: World,
  fight: LoadedFight,
  [actor]: readonly AnyFighter[],
): string | undefined {
  const ownerId = fight.cast.find(({ id }) => id === actor?.characterId)?.ownerId;
  if (!user || !ownerId || ownerId === user.id) return undefined;
  return `${nameIn(db, fight.campaign.guildId, user.id) ?? 'A GM'} took this turn for the player`;
}

/** Roughly what a step costs to play, tell and save, counted in fighters. */
function effortOf(world: World, { battle, events }: Step, rolls = 0): number {
  const within = gameFight(world, battle).rollsIn?.(events) ?? 0;
  return battle.fighters.length + (events.length + within) / 20 + rolls * 20;
}
