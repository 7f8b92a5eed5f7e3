import type { Context, World } from '../../src/app/context.ts';
import { other } from '../../src/rules/matchups/duel.ts';
import { playerView } from '../../src/rules/matchups/view.ts';
import { challengesBefore, matchesOf, unfinishedAt } from '../../src/store/duel-lists.ts';
import { deleteMatch, type Match, movesIn, seatPlayer, secretsOf } from '../../src/store/duels.ts';
import { GRACE } from '../../src/store/retention.ts';
import { dropChallenge } from './challenge.ts';
import { endDuel } from './flow.ts';
import { isChallenge, requireSeat } from './seats.ts';
import { duelTurn } from './waiting.ts';

/** A person's own side of each duel: never the seed, the deck or the opponent's cards. */
export function exportDuels(ctx: Context): Record<string, unknown[]> {
  return { duels: matchesOf(ctx.db, ctx.user.id).map((match) => ownSide(ctx, match)) };
}

/** Their opponents keep the results; games against the computer go altogether. */
export function eraseDuels(ctx: Context): void {
  for (const match of matchesOf(ctx.db, ctx.user.id)) {
    const seat = requireSeat(ctx, match);
    if (isChallenge(match)) {
      dropChallenge(ctx, match);
    } else if (match.level) {
      duelTurn.end(ctx, match.id);
      deleteMatch(ctx.db, match.id);
    } else {
      if (match.endedAt === null) endDuel(ctx, match, { winner: other(seat), reason: 'conceded' });
      seatPlayer(ctx.db, match.id, seat, { userId: null, name: 'A former player' });
    }
  }
}

export function voidDuelsIn(world: World, channelId: string): void {
  for (const match of unfinishedAt(world.db, channelId)) {
    if (isChallenge(match)) dropChallenge(world, match);
    else endDuel(world, match, { winner: null, reason: 'void' });
  }
}

export function dropOldChallenges(world: World): void {
  for (const match of challengesBefore(world.db, world.now - GRACE)) dropChallenge(world, match);
}

function ownSide(ctx: Context, match: Match): object {
  const { id, guildId, channelId, options, players, events, movedAt } = match;
  const seat = requireSeat(ctx, match);
  const view = isChallenge(match) ? undefined : playerView(secretsOf(ctx.db, id).duel, seat);
  return {
    id,
    guildId,
    channelId,
    options,
    seat,
    name: players[seat].name,
    opponent: players[other(seat)].name,
    lastMove: new Date(movedAt).toISOString(),
    outcome: view?.outcome,
    hand: view?.hand,
    moves: movesIn(ctx.db, id).flatMap((made) => (made.seat === seat ? [made.move] : [])),
    events,
  };
}
