import type { Button } from '../../src/discord/message.ts';
import { type CardName, card, highestFirst, sorted } from '../../src/rules/matchups/cards.ts';
import { without } from '../../src/rules/matchups/corner.ts';
import { EXTRA_DRAW, HAND_LIMIT, other } from '../../src/rules/matchups/duel.ts';
import { legalMoves, type MatchUp, type Move, movesOf } from '../../src/rules/matchups/moves.ts';
import type { PlayerView } from '../../src/rules/matchups/view.ts';
import { plural } from '../../src/rules/words.ts';
import type { Draft } from '../../src/store/duel-panels.ts';
import { cardLabel, fighterLabel } from './card-text.ts';

/** One thing a player can tap. It plays a move, or notes part of one in their draft. */
export type Choice = Pick<Button, 'label' | 'style'> & {
  /** Goes into the control's id, so it gives a place in a list, never a card. */
  key: string;
} & ({ move: Move } | { draft: Draft });

const QUESTIONS = ['recruit', 'send', 'face'] as const;
export type Question = (typeof QUESTIONS)[number];

/** The legal moves, broken into single taps. */
export function choicesFor(view: PlayerView, draft: Draft): Choice[] {
  const moves = legalMoves(view);
  if (moves.length === 0) return discardPlans(view, draft.discards ?? []);
  if (view.step === 'commit') return buffChoices(view, moves, draft.buffs ?? []);
  if (view.step === 'prepare') return prepareChoices(view, moves, draft);
  return moves.map((move, place) => ({
    key: `m${place}`,
    move,
    ...(move.type === 'discard' ? { label: `Discard ${cardLabel(move.card)}` } : strategyButton(view, move)),
  }));
}

/** The first part of the match-up that is still open. Recruiting is asked while cards may yet be drawn. */
export function questionFor(view: PlayerView, draft: Draft): Question {
  const moves = legalMoves(view);
  if (draft.recruit === undefined && moves.some(({ type }) => type !== 'matchUp')) return 'recruit';
  const open = fitting(movesOf(moves, 'matchUp'), draft);
  return QUESTIONS.find((question) => answersTo(question, open).length > 1) ?? 'recruit';
}

/** Who will be recruited, once that is settled. */
export function recruitIn(view: PlayerView, draft: Draft): CardName | null {
  return fitting(movesOf(legalMoves(view), 'matchUp'), draft)[0]?.recruit ?? null;
}

function prepareChoices(view: PlayerView, moves: readonly Move[], draft: Draft): Choice[] {
  const question = questionFor(view, draft);
  const open = fitting(movesOf(moves, 'matchUp'), draft);
  const answers = answersTo(question, open).map((answer, place): Choice => {
    const next = { ...draft, [question]: answer };
    const [move, ...others] = fitting(open, next);
    return {
      key: `${question}${place}`,
      label: answerLabel(view, question, answer, recruitIn(view, draft)),
      style: answer !== null || question === 'recruit' ? 'primary' : undefined,
      ...(move && others.length === 0 ? { move } : { draft: next }),
    };
  });
  const begun = Object.keys(draft).length > 0;
  return begun
    ? [...answers, { key: 'back', label: 'Back', draft: {} }]
    : [...drawChoices(moves), ...answers];
}

/** Cards of one type all do the same, so only the first of each is offered. */
function drawChoices(moves: readonly Move[]): Choice[] {
  const extras = movesOf(moves, 'extra').slice(0, 1);
  const recoveries = movesOf(moves, 'recover')
    .filter((move, _, [first]) => move.card === first?.card)
    .sort((a, b) => card(b.fighter).level - card(a.fighter).level);
  return [
    ...extras.map(
      (move): Choice => ({ key: 'extra', label: `${move.card}: draw ${EXTRA_DRAW}`, style: 'success', move }),
    ),
    ...recoveries.map((move, place) => ({ key: `recover${place}`, label: cardLabel(move.fighter), move })),
  ];
}

function fitting(moves: readonly MatchUp[], draft: Draft): MatchUp[] {
  return moves.filter((move) =>
    QUESTIONS.every((part) => draft[part] === undefined || draft[part] === move[part]),
  );
}

function answersTo(question: Question, moves: readonly MatchUp[]): (CardName | null)[] {
  const answers = [...new Set(moves.map((move) => move[question]))];
  return [
    ...highestFirst(answers.filter((name) => name !== null)),
    ...answers.filter((name) => name === null),
  ];
}

function answerLabel(
  { lines, seat }: PlayerView,
  question: Question,
  answer: CardName | null,
  recruit: CardName | null,
): string {
  if (question === 'recruit')
    return answer ? `Recruit ${fighterLabel(answer, lines[seat])}` : 'Go on without a recruit';
  if (answer === null) return 'Leave it to chance';
  return question === 'send'
    ? `Send ${fighterLabel(answer, recruit ? [...lines[seat], recruit] : lines[seat])}`
    : `Call out ${fighterLabel(answer, lines[other(seat)])}`;
}

function buffChoices(view: PlayerView, moves: readonly Move[], picked: CardName[]): Choice[] {
  const playable = highestFirst(movesOf(moves, 'commit').at(-1)?.buffs ?? []);
  // A key says which way it switches, so a double tap does not undo itself.
  const switches = playable.map(
    (name, place): Choice =>
      picked.includes(name)
        ? {
            key: `off${place}`,
            label: `✓ ${cardLabel(name)}`,
            style: 'success',
            draft: { buffs: without(picked, [name]) },
          }
        : { key: `on${place}`, label: cardLabel(name), draft: { buffs: [...picked, name] } },
  );
  const verb = view.seat === view.active ? 'Fight' : 'Defend';
  const label =
    playable.length === 0
      ? verb
      : `${verb} with ${picked.length === 0 ? 'no Buffs' : plural(picked.length, 'Buff')}`;
  return [...switches, { key: 'commit', label, style: 'primary', move: { type: 'commit', buffs: picked } }];
}

/** How many cards a waiting attacker already knows they must discard. */
export function discardsAhead({ hand, committed, seat, active }: PlayerView): number {
  return committed && seat === active ? Math.max(0, hand.length - committed.length - HAND_LIMIT) : 0;
}

/** Marking them while the defender thinks saves the attacker another visit. */
function discardPlans(view: PlayerView, marked: CardName[]): Choice[] {
  const due = discardsAhead(view);
  return sorted(due > 0 ? without(view.hand, view.committed ?? []) : []).map((name, place): Choice => {
    const label = `Discard ${cardLabel(name)}`;
    return marked.includes(name)
      ? {
          key: `spare${place}`,
          label: `✓ ${label}`,
          style: 'danger',
          draft: { discards: without(marked, [name]) },
        }
      : { key: `mark${place}`, label, draft: { discards: [...marked, name].slice(-due) } };
  });
}

function strategyButton({ drawn }: PlayerView, move: Move): Pick<Button, 'label' | 'style'> {
  return move.type === 'strategy' && move.play && drawn
    ? { label: `Play ${cardLabel(drawn)}`, style: 'primary' }
    : { label: 'Keep it' };
}
