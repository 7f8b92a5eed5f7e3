import { rollD6s } from '../dice/dice.ts';
import { type CardName, withKeyword } from './cards.ts';
import { cornerOf, luckOf, obstacleTo, partnerOf, sourcesOf, strength, without } from './corner.ts';
import { type BySeat, bySeat, type Fight, other, type Seat, type Step } from './duel.ts';
import type { Showing } from './events.ts';
import { legalMoves } from './moves.ts';
import { addToHand, rollOff, sample, type Table, takeTopCard } from './table.ts';
import { endTurn } from './turn.ts';
import { playerView } from './view.ts';

type StepOf<Name extends Step['name']> = Extract<Step, { name: Name }>;

export function commit(table: Table, step: StepOf<'commit'>, seat: Seat, buffs: readonly CardName[]): void {
  const { duel } = table;
  const committed = bySeat((side) => (side === seat ? [...buffs] : step.committed[side]));
  duel.step = { ...step, committed };
  const defenderToAnswer = legalMoves(playerView(duel, other(duel.active))).length > 0;
  if (!committed[duel.active] || defenderToAnswer) return;

  const revealed = bySeat((side) => committed[side] ?? []);
  duel.hands = bySeat((side) => without(duel.hands[side], revealed[side]));
  drawForStrategy(table, { ...step.fight, buffs: revealed }, [0, 0]);
}

export function answerStrategy(table: Table, step: StepOf<'strategy'>, play: boolean): void {
  const { fight, seat, drawn, drawsMade } = step;
  const played = play ? [drawn] : [];
  table.events.push({ type: 'strategy', seat, played: play ? drawn : null });
  table.duel.hands[seat] = without(table.duel.hands[seat], played);
  const buffs = bySeat((side) => [...fight.buffs[side], ...(side === seat ? played : [])]);
  drawForStrategy(table, { ...fight, buffs }, drawsMade);
}

function drawForStrategy(table: Table, fight: Fight, drawsMade: BySeat<number>): void {
  const { duel } = table;
  const seat = [duel.active, other(duel.active)].find(
    (side) => sourcesOf(cornerOf(fight, duel.lines, side), 'Strategy').length > drawsMade[side],
  );
  if (seat === undefined) {
    settle(table, fight);
    return;
  }
  const drawn = takeTopCard(table);
  addToHand(table, seat, drawn);
  const made = bySeat((side) => drawsMade[side] + (side === seat ? 1 : 0));
  const step: Step = { name: 'strategy', fight, seat, drawn, drawsMade: made };
  const playable = obstacleTo(drawn, cornerOf(fight, duel.lines, seat)) === undefined;
  if (playable || duel.options.alwaysAsk) duel.step = step;
  else answerStrategy(table, step, false);
}

function settle(table: Table, fight: Fight): void {
  const { duel, dice, events } = table;
  const sides = rollBattle(table, fight);
  const lead = sides[0].total - sides[1].total;
  const { rolls: tieBreaks, winner }: ReturnType<typeof rollOff> =
    lead === 0 ? rollOff(dice) : { rolls: [], winner: lead > 0 ? 0 : 1 };
  const loser = other(winner);
  const { fighter, buffs, evaded } = sides[loser];
  const [savedBy = null] = withKeyword(without(buffs, evaded), 'Save');

  duel.lines[loser] = without(duel.lines[loser], [fighter]);
  if (savedBy) addToHand(table, loser, fighter);
  duel.discard = [...duel.discard, ...(savedBy ? [] : [fighter]), ...fight.buffs.flat()];
  events.push({ type: 'fight', sides, tieBreaks, winner, savedBy });
  endTurn(table);
}

function rollBattle({ duel, dice }: Table, fight: Fight): BySeat<Showing> {
  const { buffs } = fight;
  const evaded = bySeat((seat) => sample(buffs[seat], withKeyword(buffs[other(seat)], 'Evade').length, dice));
  const standing = { ...fight, buffs: bySeat((seat) => without(buffs[seat], evaded[seat])) };
  return bySeat((seat) => {
    const corner = cornerOf(standing, duel.lines, seat);
    const luck = luckOf(corner, cornerOf(standing, duel.lines, other(seat)));
    const faces = rollD6s(dice, luck === 'speed' || luck === 'stunned' ? 2 : 1);
    const roll = luck === 'speed' ? Math.max(...faces) : Math.min(...faces);
    return {
      fighter: corner.fighter,
      partner: partnerOf(corner.fighter, corner.line) ?? null,
      buffs: buffs[seat],
      evaded: evaded[seat],
      luck,
      faces,
      roll,
      total: strength(corner) + roll,
    };
  });
}
