import type { Dice } from '../dice/dice.ts';
import { type CardName, card, DECK, totalLevel } from './cards.ts';
import { bySeat, type DuelOptions, HAND_LIMIT, SEATS, STARTING_FIGHTERS } from './duel.ts';
import type { Played } from './play.ts';
import { draw, rollOff, shuffled, type Table, tableFor, takeTopCard } from './table.ts';
import { beginTurn } from './turn.ts';

/** Sets a duel up and draws the first player's first cards. */
export function deal(options: DuelOptions, dice: Dice): Played {
  const deck = shuffled(DECK, dice).map(({ name }) => name);
  const step = { name: 'prepare' } as const;
  const table = tableFor(
    { options, turn: 0, active: 0, step, deck, discard: [], lines: [[], []], hands: [[], []] },
    dice,
  );
  const { duel, events } = table;
  duel.lines = bySeat(() => dealLine(table));
  for (const seat of SEATS) draw(table, seat, HAND_LIMIT);

  const lead = totalLevel(duel.lines[0]) - totalLevel(duel.lines[1]);
  const { rolls, winner: first }: ReturnType<typeof rollOff> =
    lead === 0 ? rollOff(dice) : { rolls: [], winner: lead < 0 ? 0 : 1 };
  events.push({ type: 'deal', lines: [...duel.lines], rollOffs: rolls, first });
  beginTurn(table, first);
  return { duel, events };
}

function dealLine(table: Table): CardName[] {
  const line: CardName[] = [];
  while (line.length < STARTING_FIGHTERS) {
    const name = takeTopCard(table);
    if (card(name).type === 'Fighter') line.push(name);
    else table.duel.discard = [...table.duel.discard, name];
  }
  return line;
}
