import { type Check, isPlain, type Side } from '../check/check.ts';
import { longestName, phrasesAt } from '../check/phrase.ts';
import { type Cursor, cursorOn, fail, peek } from '../dice/cursor.ts';
import type { Expression } from '../dice/expression.ts';
import { attempt, Refusal } from '../refusal.ts';
import { formatNumber, quoted } from '../words.ts';
import type { Cast, Expansion } from './cast.ts';
import { type Holder, SAVED_LIMITS, type SavedRoll } from './saved-roll.ts';

// A saved name is read only where the text would otherwise be refused, so no roll changes its meaning when one is
// saved. Its text is parsed by itself and never pasted in, so that what follows the name cannot join a part of it.

/** A saved roll as it reads now. Its checks are fresh, and the caller's to add to. */
export interface Expanded {
  readonly name: string;
  readonly checks: readonly [Check, ...Check[]];
}

/** A loop, or saved rolls that are too many or come to too much. */
export class Runaway extends Refusal {}

/** Whose names a saved text may use. One that others can roll must mean the same for them. */
const MAY_USE: Record<Holder, readonly Holder[]> = {
  me: ['character', 'me', 'campaign'],
  character: ['character', 'campaign'],
  campaign: ['campaign'],
};

/** Names match whatever their punctuation, but here it is notation: `sword!`, `max(sword, axe)`. */
const UP_TO_A_SIGN = /\p{L}[^.!?,"]*/uy;

/** It already says which saved roll is at fault. */
const explained = new WeakSet<Refusal>();

/** For one typed text. `read` parses a saved text. */
export function expanding(cast: Cast, read: Expansion['read']): Cast {
  return cast.savedRolls ? Object.assign({}, cast, { expansion: { read, within: [], used: [] } }) : cast;
}

/** Those that can be named for the roller, in the order in which they are meant. An NPC's own are for GMs. */
export function savedRollsOf({ savedRolls, actor, byGm, expansion }: Cast): SavedRoll[] {
  const holders = MAY_USE[expansion?.within.at(-1)?.holder ?? 'me'].filter(
    (holder) => holder !== 'character' || byGm || !actor?.npc,
  );
  const all = savedRolls?.(actor) ?? [];
  return holders.flatMap((holder) => all.filter((saved) => saved.holder === holder));
}

/** Takes a saved roll's whole name, unless `usual` can read something else there. */
export function takeSaved(
  cursor: Cursor,
  cast: Cast,
  usual: (cursor: Cursor) => unknown,
): Expanded | undefined {
  const { expansion } = cast;
  // A trial decides whether words are a comment, and a comment stays one.
  const name = expansion && !cursor.isTrial && peek(cursor, UP_TO_A_SIGN)?.[0];
  if (!expansion || !name) return undefined;
  const words = { ...cursor, typed: cursor.typed.slice(0, cursor.at + name.length) };
  const found = longestName(phrasesAt(words), savedRollsOf(cast));
  if (!found) return undefined;
  const { match: saved, end } = found;
  if (reads(usual, cursorOn(saved.name))) {
    if (!isNpcs(saved, cast))
      cursor.hint ??= `${quoted(saved.name)} is also a saved roll, but the sheet comes first. Save that under another name.`;
    return undefined;
  }
  if (reads(usual, cursor)) return undefined;
  cursor.at = end;
  return expand(saved, cast, expansion);
}

function reads(usual: (cursor: Cursor) => unknown, cursor: Cursor): boolean {
  const read = attempt(() => usual({ ...cursor, remarks: [], isTrial: true }));
  return read !== undefined && !(read instanceof Refusal);
}

function expand(saved: SavedRoll, cast: Cast, expansion: Expansion): Expanded {
  const { name, dice } = saved;
  const within = [...expansion.within, saved];
  const path = within.map((one) => one.name).join(' → ');
  expansion.used.push(saved);
  cast.onSavedRoll?.(saved);
  if (expansion.within.includes(saved)) stop(`A saved roll cannot use itself: ${path}.`);
  if (expansion.used.length > SAVED_LIMITS.uses)
    stop(
      `One text can use saved rolls ${SAVED_LIMITS.uses} times at most, counting those within others. To repeat one, write 3#name.`,
    );
  if (expansion.used.reduce((sum, one) => sum + one.dice.length, 0) > SAVED_LIMITS.characters)
    stop(
      `The saved rolls in one text can come to ${formatNumber(SAVED_LIMITS.characters)} characters at most.`,
    );

  const read = attempt(() => expansion.read(dice, { ...cast, expansion: { ...expansion, within } }));
  if (read instanceof Refusal) throw blaming(saved, cast, read);
  const owner = isNpcs(saved, cast) ? cast.actor?.name : undefined;
  const own = new Map(
    read.map((one) => [one, owner ? { ...one, side: secret(one.side, name, owner), hint: undefined } : one]),
  );
  return { name, checks: read.map((one) => own.get(one)) as [Check, ...Check[]] };
}

function stop(reason: string): never {
  throw new Runaway(reason);
}

/** The same refusal, since its kind may matter. Why an NPC's orders failed may be told to the table. */
function blaming(saved: SavedRoll, cast: Cast, refusal: Refusal): Refusal {
  const name = quoted(saved.name);
  if (refusal instanceof Runaway || explained.has(refusal)) return refusal;
  refusal.message = isNpcs(saved, cast)
    ? `The saved roll ${name} does not work now. Save it again to see why.`
    : `In the saved roll ${name}: ${refusal.message}`;
  explained.add(refusal);
  return refusal;
}

function isNpcs({ holder }: SavedRoll, { actor }: Cast): boolean {
  return holder === 'character' && actor?.npc === true;
}

/** Its numbers are the NPC's, like those of its sheet, so players see only its name. */
function secret(side: Side, name: string, character: string): Side {
  if (!isPlain(side)) return { ...side, source: side.source ?? { character, roll: name, npc: true } };
  const expression = { kind: 'group', inner: side.expression, name } as const;
  return { ...side, expression, source: { character, npc: true } };
}

/** For a place that takes one roll with no target of its own. */
export function soleSide(cursor: Cursor, { name, checks }: Expanded, start: number, use: string): Side {
  const [{ side, target }, another] = checks;
  if (another) fail(cursor, `${quoted(name)} is several rolls, so it cannot be ${use}.`, start);
  if (target) fail(cursor, `${quoted(name)} has a target of its own, so it cannot be ${use}.`, start);
  return side;
}

/** For `d20+bless`. */
export function asOperand(cursor: Cursor, expanded: Expanded, start: number): Expression {
  const side = soleSide(cursor, expanded, start, 'part of a sum');
  if (isPlain(side)) return bracketed(side.expression);
  return fail(
    cursor,
    `${quoted(expanded.name)} is not plain dice, so it must come first in its roll.`,
    start,
  );
}

export function bracketed(expression: Expression): Expression {
  return expression.kind === 'arithmetic' ? { kind: 'group', inner: expression } : expression;
}
