import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { type Control, control } from '../../src/app/control.ts';
import { update, whisper } from '../../src/app/outcome.ts';
import { bold, lines, timestamp } from '../../src/discord/markdown.ts';
import type { Message } from '../../src/discord/message.ts';
import { BALANCE_KEYS, describeAmount } from '../../src/rules/dbz/growth/balances.ts';
import { type Movement, movementsIn, turnover } from '../../src/rules/dbz/growth/ledger.ts';
import { attemptsLeft, masterable } from '../../src/rules/dbz/growth/mastery.ts';
import { describeLevel } from '../../src/rules/dbz/growth/regimen.ts';
import { type DbzSheet, STAT_NAMES } from '../../src/rules/dbz/sheet.ts';
import { clip, formatNumber, listed, plural } from '../../src/rules/words.ts';
import { type SheetChange, sheetChanges } from '../../src/store/sheet-changes.ts';
import { asOption } from '../shared/characters.ts';
import { COLORS } from '../shared/colors.ts';
import { pageOf } from '../shared/pages.ts';
import { card, type Trainee, traineeControl, traineeNamed } from './trainee.ts';
import { describeLimits, nextSteps } from './view.ts';

const ENTRIES_ON_A_PAGE = 6;
const LONGEST_REASON = 150;

type Entry = SheetChange & { movements: Movement[] };

export const ledgerCommand = command({
  name: 'ledger',
  description: 'See where each point of XP and day of downtime came from and went',
  options: { as: asOption },
  run: (ctx, { as }) => whisper(ledger(ctx, traineeNamed(ctx, as), 0)),
});

export const ledgerPage: Control<Trainee> = control({
  ...traineeControl,
  name: 'train-ledger',
  run: (ctx, trainee, { arg }) => update(ledger(ctx, trainee, Number(arg))),
});

/** A view of the sheet's change log, so it adds up to the sheet whatever changed it. */
function ledger(ctx: Context, trainee: Trainee, wanted: number): Message {
  const entries = sheetChanges(ctx.db, trainee.id)
    .map((change) => ({ ...change, movements: movementsIn(change.changes) }))
    .filter(({ movements }) => movements.length > 0)
    .reverse();
  const page = pageOf(entries, ENTRIES_ON_A_PAGE, wanted, (number) => ledgerPage.id(trainee, number));
  const movements = entries.flatMap((entry) => entry.movements);
  const totals = BALANCE_KEYS.map((balance) => {
    const { came, went } = turnover(movements, balance);
    const left = describeAmount(balance, trainee.sheet.growth[balance]);
    return `**${left}** = ${formatNumber(came)} in − ${formatNumber(went)} out`;
  });
  const history = page.items.map(describeEntry).join('\n\n');
  const summary = {
    title: 'Ledger',
    color: COLORS.neutral,
    description: lines(...totals, ...standing(trainee.sheet)),
  };
  const { embeds = [], rows } = card(trainee, summary, [page.buttons, nextSteps(trainee)]);
  const description =
    history || 'Nothing yet. Fights and `/gm award` give XP, and `/gm downtime` gives days.';
  return { embeds: [...embeds, { color: COLORS.neutral, description, footer: page.footer }], rows };
}

function standing(sheet: DbzSheet): (string | false)[] {
  const { ceilings, failed, masteredGravity } = sheet.growth;
  const attempts = masterable(sheet).map(
    (practice) =>
      `${plural(attemptsLeft(practice), 'attempt')} at ${describeLevel('gravity', practice.gravity)}`,
  );
  return [
    describeLimits(ceilings) && `The GM allows up to ${describeLimits(ceilings)}.`,
    describeLimits(failed) && `Failed at ${describeLimits(failed)}: only lower until more downtime.`,
    masteredGravity > 0 && `Mastered up to ${describeLevel('gravity', masteredGravity)}.`,
    attempts.length > 0 && `Towards mastery: ${listed(attempts, 'and', 4)}.`,
  ];
}

function describeEntry({ reason, at, changes, movements }: Entry): string {
  const stats = changes
    .filter(({ field }) => Object.values<string>(STAT_NAMES).includes(field))
    .map(({ field, from, to }) => `${field} ${formatNumber(Number(from))} → ${formatNumber(Number(to))}`);
  return lines(
    `${bold(clip(reason, LONGEST_REASON))} · ${timestamp(at)}`,
    ...movements.map(
      ({ balance, amount, left }) =>
        `${amount > 0 ? '+' : '−'}${describeAmount(balance, Math.abs(amount))}, now ${formatNumber(left)}`,
    ),
    stats.length > 0 && `-# ${listed(stats, 'and', 4)}`,
  );
}
