import { controlId } from '../../src/app/control.ts';
import { LIMITS } from '../../src/discord/limits.ts';
import { lines, plain } from '../../src/discord/markdown.ts';
import type { Button, Embed, EmbedField, Message, Row, Select } from '../../src/discord/message.ts';
import { card, sorted } from '../../src/rules/matchups/cards.ts';
import { cornerOf } from '../../src/rules/matchups/corner.ts';
import { SEATS } from '../../src/rules/matchups/duel.ts';
import { legalMoves } from '../../src/rules/matchups/moves.ts';
import type { PlayerView } from '../../src/rules/matchups/view.ts';
import { plural } from '../../src/rules/words.ts';
import type { PanelState } from '../../src/store/duel-panels.ts';
import type { Match } from '../../src/store/duels.ts';
import { COLORS } from '../shared/colors.ts';
import { type Advice, adviceFor } from './advice.ts';
import { lineField, status, type Timing, tableFooter } from './board.ts';
import { afterButtons, button, CONTROLS, claimButton, IN_PLACE } from './buttons.ts';
import { cardLabel, cardNotes, whyNotPlayable, withNotes } from './card-text.ts';
import { type Choice, choicesFor, discardsAhead } from './choices.ts';
import { matchName, namesIn, SEAT_COLORS } from './seats.ts';
import { lastFight, turnSoFar, turnStory } from './story.ts';

/** All that a panel is drawn from. None of it is another player's secret. */
export interface Sitting extends PanelState, Timing {
  match: Match;
  view: PlayerView;
  voidable: boolean;
}

/**
 * The story, then the table, and the question last, since on a phone only the foot of a message is in sight.
 * `fought` lists the turns to tell in full.
 */
export function panelMessage(sitting: Sitting, fought: readonly number[] = []): Message {
  const { match, view, draft } = sitting;
  const names = namesIn(match);
  const acts = legalMoves(view).length > 0;
  const table: Embed = {
    title: plain(matchName(match)),
    description: lines(
      fought.length === 0 && lastFight(match.events),
      turnSoFar(match.events, view.turn, names),
    ),
    fields: [
      ...SEATS.map((seat) => lineField(view, names, seat, 'full')),
      ...(view.outcome ? [] : [handField(view)]),
    ],
    footer: tableFooter(match, view),
    color: COLORS.hidden,
  };
  const advice = acts ? adviceFor(view, draft) : waitingAdvice(sitting);
  const stories = fought.map((turn) => turnStory(match.events, turn, names));
  const results = stories.map(({ title }) => `-# ${title}`);
  return {
    embeds: [
      ...stories,
      table,
      { ...advice, description: lines(...results, advice.description), color: SEAT_COLORS[view.seat] },
    ],
    rows: [...choiceRows(sitting, choicesFor(view, draft)), acts ? [] : idleButtons(sitting)],
  };
}

function waitingAdvice(sitting: Sitting): Advice {
  const { match, view } = sitting;
  const { outcome, committed, seat } = view;
  const due = discardsAhead(view);
  const description = status(view, namesIn(match), sitting);
  if (outcome) {
    const title = outcome.winner === seat ? 'You win' : 'You lose';
    return { title: outcome.winner === null ? 'Void' : title, description };
  }
  return {
    title: 'Waiting',
    description: lines(
      committed !== null && `You committed ${committed.map(cardLabel).join(', ') || 'no Buffs'}.`,
      description,
      'You will be pinged when it is your move.',
      due > 0 && `To save a visit, mark ${plural(due, 'card')} now to discard after the fight.`,
    ),
  };
}

function handField({ hand, fight, lines: both, seat }: PlayerView): EmbedField {
  const entries = sorted(hand).map((name) => {
    const obstacle = fight && card(name).type === 'Buff' && whyNotPlayable(name, cornerOf(fight, both, seat));
    return obstacle ? `~~${cardLabel(name)}~~ · ${obstacle}` : withNotes(cardLabel(name), cardNotes(name));
  });
  return { name: 'Your hand', value: lines(...entries) || 'Empty' };
}

function choiceRows({ match, version }: Sitting, choices: readonly Choice[]): Row[] {
  const id = (key: string): string => controlId(CONTROLS.tap, { id: match.id, version }, key);
  const toButton = ({ key, label, style }: Choice): Button => ({ id: id(key), label, style });
  const isRecovery = (choice: Choice): boolean => 'move' in choice && choice.move.type === 'recover';
  const buttons = choices.filter((choice) => !isRecovery(choice));
  return [
    ...recoverySelects(choices, id),
    buttons.filter(({ key }) => key !== 'commit').map(toButton),
    buttons.filter(({ key }) => key === 'commit').map(toButton),
  ];
}

function recoverySelects(choices: readonly Choice[], id: (key: string) => string): Select[] {
  const recoveries = choices.flatMap((choice) =>
    'move' in choice && choice.move.type === 'recover' ? [{ ...choice, move: choice.move }] : [],
  );
  return [recoveries.slice(0, LIMITS.options), recoveries.slice(LIMITS.options)].map((some, place) => ({
    id: id(`select${place}`),
    placeholder: `${some[0]?.move.card}: take back a ${place === 0 ? 'Fighter' : 'weaker Fighter'}`,
    options: some.map(({ key, label, move }) => ({
      label,
      value: key,
      description: cardNotes(move.fighter).join(', '),
    })),
  }));
}

function idleButtons({ match, view, overdue, voidable }: Sitting): Button[] {
  if (view.outcome) return afterButtons(match);
  return [
    button('open', match, 'Refresh', IN_PLACE),
    ...(overdue ? [claimButton(match)] : []),
    ...(voidable ? [button('void', match, 'Void the idle duel')] : []),
  ];
}
