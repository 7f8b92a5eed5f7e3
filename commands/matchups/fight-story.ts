import { facesOf, withFaces } from '../../src/discord/faces.ts';
import { lines } from '../../src/discord/markdown.ts';
import type { Embed } from '../../src/discord/message.ts';
import { type CardName, card, PARTNER_BONUS } from '../../src/rules/matchups/cards.ts';
import { type BySeat, bySeat, other, type Seat } from '../../src/rules/matchups/duel.ts';
import type { DuelEvent, FightEvent, Showing } from '../../src/rules/matchups/events.ts';
import { listed } from '../../src/rules/words.ts';
import { COLORS } from '../shared/colors.ts';
import { type Names, SEAT_COLORS, who } from './seats.ts';

export interface Fought extends FightEvent {
  turn: number;
  attacker: Seat;
}

export function fightsIn(events: readonly DuelEvent[]): Fought[] {
  const fights: Fought[] = [];
  let during: Pick<Fought, 'turn' | 'attacker'> = { turn: 1, attacker: 0 };
  for (const event of events) {
    if (event.type === 'turn') during = { turn: event.turn, attacker: event.seat };
    if (event.type === 'fight') fights.push(Object.assign({}, event, during));
  }
  return fights;
}

/** The last fight. A defender who played no Buff may have been passed, and never shown their own attack before it. */
export function recentFights(events: readonly DuelEvent[], seat: Seat): Fought[] {
  const fights = fightsIn(events);
  const last = fights.at(-1);
  return fights.slice(last?.attacker === other(seat) && last.sides[seat].buffs.length === 0 ? -2 : -1);
}

/** As the table sees it. */
export function publicFight(fought: Fought, names: Names): Embed {
  return {
    title: `Turn ${fought.turn} · ${fightHeadline(fought)}`,
    description: working(
      fought,
      bySeat((seat) => who(names, seat)),
    ),
    color: SEAT_COLORS[fought.winner],
  };
}

/** As one of its players does. */
export function ownFight(fought: Fought, seat: Seat, names: Names): Embed {
  const [mine, theirs] = [fought.sides[seat].total, fought.sides[other(seat)].total];
  const score = mine === theirs ? ' the tie-break' : `, ${mine} to ${theirs}`;
  return {
    title: `Turn ${fought.turn} · ${verdictOn(fought, seat)}${score}`,
    description: working(
      fought,
      bySeat((side) => (side === seat ? '**You**' : who(names, side))),
      seat,
    ),
    color: fought.winner === seat ? COLORS.success : COLORS.failure,
  };
}

export function verdictOn({ winner }: FightEvent, seat: Seat): string {
  return winner === seat ? 'You won' : 'You lost';
}

export function fightHeadline({ sides, winner }: FightEvent): string {
  const [won, lost] = [sides[winner], sides[other(winner)]];
  const score = won.total === lost.total ? `a tie-break at ${won.total}` : `${won.total} to ${lost.total}`;
  return `${won.fighter} beats ${lost.fighter} (${score})`;
}

export function rolledOff(rolls: FightEvent['tieBreaks'], winner: Seat): string {
  return rolls.map((faces) => `${faces[winner]}–${faces[other(winner)]}`).join(', then ');
}

function working(
  { sides, winner, tieBreaks, savedBy }: FightEvent,
  players: BySeat<string>,
  first = winner,
): string {
  const { fighter } = sides[other(winner)];
  return lines(
    ...[first, other(first)].map((seat) => `${players[seat]}: ${sumOf(sides[seat])}`),
    tieBreaks.length > 0 && `The tie-break went ${rolledOff(tieBreaks, winner)}.`,
    savedBy ? `${savedBy} returns ${fighter} to hand.` : `${fighter} is discarded.`,
  );
}

function sumOf(showing: Showing): string {
  const { fighter, partner, buffs, evaded, total } = showing;
  const part = (name: CardName): string => {
    const { level, keyword } = card(name);
    if (evaded.includes(name)) return `~~${name} (${level})~~ evaded`;
    return `${name} (${level}${keyword ? `, ${keyword}` : ''})`;
  };
  const parts = [part(fighter), ...(partner ? [`${partner} (${PARTNER_BONUS})`] : []), ...buffs.map(part)];
  return `${[...parts, rollText(showing)].join(' + ')} = **${total}**`;
}

function rollText({ luck, faces, roll }: Showing): string {
  const both = listed(faces.map(String));
  const how = {
    plain: '',
    speed: ` (higher of ${both})`,
    stunned: ` (stunned: lower of ${both})`,
    cancelled: ' (Speed and Stun cancel)',
  };
  const spent = faces.toSpliced(faces.indexOf(roll), 1);
  return withFaces(`🎲 ${roll}`, [...facesOf('spent', spent), ...facesOf('plain', [roll])]) + how[luck];
}
