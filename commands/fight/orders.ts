import { command, option } from '../../src/app/command.ts';
import { type Reply, whisper } from '../../src/app/outcome.ts';
import { bold, lines, plain } from '../../src/discord/markdown.ts';
import type { Fallback } from '../../src/rules/fight/action.ts';
import { gameOf } from '../../src/rules/fight/fight.ts';
import { type Orders, obstacle } from '../../src/rules/fight/orders.ts';
import { upNow } from '../../src/rules/fight/turns.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { actionFor, diceOption, readNarration } from './actions.ts';
import { readRoll } from './dice.ts';
import { ACTOR_OPTIONS, aimOptions } from './options.ts';
import { advanceQuietly, type FightPlay } from './play.ts';
import type { Scene } from './scene.ts';
import { actionName } from './views/buttons.ts';
import { names } from './views/words.ts';
import { type Actors, actorsFor, idsOf, requireScene } from './who.ts';

const ACTIONS = {
  attack: 'Attack',
  blast: 'Blast',
  'power-up': 'Power up',
  deflect: 'Deflect',
  dodge: 'Dodge',
  block: 'Block',
  grab: 'Grab, or keep a hold',
  flee: 'Flee',
  fly: 'Fly',
  improvise: 'Improvise, or roll from the sheet',
  repeat: 'Repeat my last action',
  pass: 'Pass',
  cancel: 'Cancel my orders',
} as const;

const FALLBACK_NAMES: Record<Fallback, string> = {
  dodge: 'Dodge',
  block: 'Block',
  'power-up': 'Power up',
  repeat: 'Repeat the last action',
  pass: 'Pass',
};

/** The options that mean something for each action. Any other is refused rather than dropped. */
const USES: Partial<Record<keyof typeof ACTIONS, string[]>> = {
  attack: ['targets', 'weapon', 'strength', 'haste'],
  blast: ['targets', 'points', 'technique', 'effects', 'haste'],
  'power-up': ['points'],
  deflect: ['points'],
  grab: ['targets', 'strength'],
  fly: ['mach', 'minutes'],
  improvise: ['dice', 'strength'],
};

export const ordersCommand = command({
  name: 'orders',
  description: 'Queue your next action, or choose what you do if a deadline passes',
  options: {
    action: option.choice('What to do when your turn comes', ACTIONS),
    ...aimOptions(),
    dice: diceOption,
    mach: option.text('For a flight: the speed'),
    minutes: option.text('For a flight: how long'),
    deadline: option.choice('What to do whenever your time runs out', FALLBACK_NAMES),
    ...ACTOR_OPTIONS,
  },
  run(ctx, { action, deadline, as, narration, ...typed }): Reply {
    const scene = requireScene(ctx);
    const actors = actorsFor(ctx, scene, as);
    const stray = Object.keys(typed).find((name) => !(action && USES[action]?.includes(name)));
    if (!action && (stray || narration)) refuse('Choose the “action” that these orders are for.');
    if (stray) refuse(`“${stray}” is not an option of ${action}. Leave it out, or choose another action.`);
    if (deadline && deadline !== 'pass' && scene.battle.system === 'zt')
      refuse('In Dragonball ZT a missed turn always passes.');
    if (!action && !deadline) return whisper(describe(scene, actors, actors[0].orders, actors[0].fallback));

    const queued =
      action && action !== 'cancel'
        ? { action: actionFor(ctx, scene, actors, action, typed), narration: readNarration({ narration }) }
        : null;
    if (queued?.action.type === 'improvise' && queued.action.dice)
      readRoll(ctx, scene, actors, queued.action.dice);
    const change = ({ battle }: FightPlay): void => {
      for (const fighter of battle.fighters.filter(({ id }) => idsOf(actors).includes(id))) {
        if (action) fighter.orders = queued;
        fighter.fallback = deadline ?? fighter.fallback;
      }
    };
    advanceQuietly(ctx, scene, change, `Orders for ${names(actors)}`);
    return whisper(
      describe(scene, actors, action ? queued : actors[0].orders, deadline ?? actors[0].fallback),
    );
  },
});

function describe(
  { battle, campaign }: Scene,
  actors: Actors,
  orders: Orders | null,
  fallback: Fallback,
): string {
  const game = gameOf(battle);
  const who = bold(names(actors));
  const when =
    upNow(game, battle).includes(actors[0]) && !battle.paused
      ? 'It is their turn, so'
      : 'When their turn comes';
  const problem = orders && obstacle(game, battle, campaign.houseRules, idsOf(actors), orders.action);
  return lines(
    orders ? `${when} ${who} will ${plain(actionName(battle, orders.action))}.` : `${who}: no orders.`,
    problem
      ? `⚠️ As things stand that would not run, and you would be asked instead. ${plain(problem)}`
      : undefined,
    `If a deadline passes: ${FALLBACK_NAMES[battle.system === 'zt' ? 'pass' : fallback].toLowerCase()}.`,
    campaign.pace === null && '-# This campaign has no deadlines. A GM sets them with /campaign pace.',
  );
}
