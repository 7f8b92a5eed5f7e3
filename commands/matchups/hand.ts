import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { control } from '../../src/app/control.ts';
import { update, whisper } from '../../src/app/outcome.ts';
import type { Message } from '../../src/discord/message.ts';
import { playerView } from '../../src/rules/matchups/view.ts';
import { panelState, retirePanels, saveDraft } from '../../src/store/duel-panels.ts';
import { type Match, secretsOf } from '../../src/store/duels.ts';
import { CONTROLS, IN_PLACE, playButton } from './buttons.ts';
import { choicesFor } from './choices.ts';
import { duelOption, likeliest, loadMatch, own, pickDuel } from './find.ts';
import { makeMove, playForced } from './flow.ts';
import { panelMessage, type Sitting } from './panel.ts';
import { isChallenge, requireSeat, seatOf } from './seats.ts';
import { turnsFoughtSince } from './story.ts';
import { isVoidable, spectate, timingOf } from './waiting.ts';

export const hand = command({
  name: 'hand',
  description: 'Open your private panel: your cards, and your move',
  options: { duel: duelOption(underway) },
  run(ctx, { duel }) {
    const among = underway(ctx);
    const match = pickDuel({
      typed: duel,
      among,
      likely: likeliest(ctx, among, (one) => spectate(ctx, one).waitingFor === seatOf(one, ctx.user.id)),
      none: 'You are not in a duel. Start one with /matchups challenge, or learn the game with /matchups solo.',
      offer: playButton,
    });
    return whisper(openPanel(ctx, match));
  },
});

export const open = control({
  name: CONTROLS.open,
  load: loadMatch,
  allow: requireSeat,
  run: (ctx, match, { arg }) => (arg === IN_PLACE ? update : whisper)(openPanel(ctx, match)),
});

export const tap = control<Match & { version: number }>({
  name: CONTROLS.tap,
  load(ctx, id) {
    const match = loadMatch(ctx, id);
    return match && { ...match, version: panelState(ctx.db, match.id, requireSeat(ctx, match)).version };
  },
  allow: requireSeat,
  refresh: (ctx, match) => newPanel(ctx, match),
  run(ctx, match, { arg, values: [key = arg] }) {
    const { view, draft } = sittingOf(ctx, match);
    const choice = choicesFor(view, draft).find((offered) => offered.key === key);
    if (choice && 'move' in choice) {
      const moved = makeMove(ctx, match, view.seat, choice.move);
      return update(match.level ? openPanel(ctx, moved, match.events.length) : newPanel(ctx, moved));
    }
    if (choice) saveDraft(ctx.db, match.id, view.seat, choice.draft);
    // Switches stay live, so that several can be tapped faster than the panel redraws.
    return update(view.step === 'commit' ? panelMessage(sittingOf(ctx, match)) : newPanel(ctx, match));
  },
});

/** In a game against the computer, the panel tells the fights after the first `known` events. */
export function openPanel(ctx: Context, before: Match, known = before.events.length): Message {
  const match = playForced(ctx, before, requireSeat(ctx, before));
  return newPanel(ctx, match, match.level ? turnsFoughtSince(match.events, known) : []);
}

function newPanel(ctx: Context, match: Match, fought: readonly number[] = []): Message {
  retirePanels(ctx.db, match.id, requireSeat(ctx, match));
  return panelMessage(sittingOf(ctx, match), fought);
}

function sittingOf(ctx: Context, match: Match): Sitting {
  const seat = requireSeat(ctx, match);
  return {
    match,
    view: playerView(secretsOf(ctx.db, match.id).duel, seat),
    voidable: isVoidable(ctx, match),
    ...panelState(ctx.db, match.id, seat),
    ...timingOf(ctx, match),
  };
}

function underway(ctx: Context): Match[] {
  return own(ctx).filter((match) => !isChallenge(match));
}
