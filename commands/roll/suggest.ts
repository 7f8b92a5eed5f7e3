import { option, type Suggest } from '../../src/app/command.ts';
import { LIMITS } from '../../src/discord/limits.ts';
import type { Suggestion } from '../../src/discord/message.ts';
import { fold, searchByName } from '../../src/rules/names.ts';
import { edgesOf } from '../../src/rules/one-piece/sheet.ts';
import { attempt, Refusal } from '../../src/rules/refusal.ts';
import type { Cast, Performer } from '../../src/rules/roll/check.ts';
import { knownRolls } from '../../src/rules/roll/known-rolls.ts';
import { NO_CAST } from '../../src/rules/roll/parse.ts';
import { DIFFICULTIES } from '../../src/rules/zt/difficulties.ts';
import { settingOf } from './cast.ts';

/** `note` is shown beside the name in an option of its own. No note holds a character's numbers. */
interface Choice {
  name: string;
  note?: string;
}

const EXAMPLES = ['3d6', 'd20+5', 'zt 30 vs heroic', 'op 5 vs 3', 'dbz 50 vs dbz 37'].map((name) => ({
  name,
}));
const EDGES: Choice[] = [
  { name: 'advantage', note: 'succeeds on 2+' },
  { name: 'disadvantage', note: 'succeeds on 5+' },
  { name: 'huge advantage', note: '2+ and one more die' },
  { name: 'huge disadvantage', note: '5+ and one die fewer' },
];

/** Discord sends the first choice when Enter is pressed, so that must be what was typed. */
export function typedFirst(typed: string, suggestions: readonly Suggestion[]): Suggestion[] {
  if (typed.length > LIMITS.option) return [];
  const own = typed.trim() ? [{ label: typed, value: typed }] : [];
  const others = suggestions.filter(
    ({ value }) => fold(value) !== fold(typed) && value.length <= LIMITS.option,
  );
  return [...own, ...others].slice(0, LIMITS.options);
}

function suggesting(choose: (cast: Cast, typed: string, dice: string) => Suggestion[]): Suggest {
  return (ctx, typed, others) => {
    const setting = attempt(() => settingOf(ctx, others.as || undefined));
    return typedFirst(
      typed,
      choose(setting instanceof Refusal ? NO_CAST : setting.cast, typed, others.dice ?? ''),
    );
  };
}

function noted(typed: string, choices: readonly Choice[]): Suggestion[] {
  return searchByName(typed, choices).map(({ name, note }) => ({
    label: note ? `${name} · ${note}` : name,
    value: name,
  }));
}

// People go on typing after a choice in the dice text, so its label must read as dice text too.
function completing(head: string, choices: readonly Choice[]): Suggestion[] {
  return choices.map(({ name }) => ({ label: head + name, value: head + name }));
}

function isPool({ actor }: Cast, dice: string): boolean {
  return (
    /^\s*op\s*\d/i.test(dice) || (actor?.sheet.system === 'op' && /^\s*(?!d\d|zt|dbz)\p{L}/iu.test(dice))
  );
}

function targets(cast: Cast, dice: string): Choice[] {
  const opponents = cast
    .everyone()
    .filter(({ name }) => name !== cast.actor?.name)
    .flatMap((other) => knownRolls(other, cast).map(({ name }) => ({ name: `${other.name} ${name}` })));
  if (isPool(cast, dice)) return opponents;
  const difficulties = DIFFICULTIES.map(({ name, value }) => ({ name, note: String(value) }));
  return cast.actor?.sheet.system === 'dbz'
    ? [...opponents, ...difficulties]
    : [...difficulties, ...opponents];
}

/** The Specialty, traits and quirks that a character can name in a roll. */
export function ownEdges({ sheet }: Performer): Choice[] {
  if (sheet.system !== 'op') return [];
  const specialty = sheet.specialty ? [{ name: 'Specialty', note: sheet.specialty }] : [];
  return [...specialty, ...edgesOf(sheet).map(({ name, edge, text }) => ({ name, note: text || edge }))];
}

function edges({ actor, everyone, byGm }: Cast): Choice[] {
  const isDupe = ({ name, npc, sheet }: Performer): boolean =>
    name !== actor?.name && (byGm || !npc) && sheet.system === 'op' && sheet.race === 'Dwarf';
  const gullible = everyone().some(isDupe)
    ? [{ name: 'Gullible', note: 'Advantage on lying to a Dwarf.' }]
    : [];
  return [...(actor ? ownEdges(actor) : []), ...gullible, ...EDGES];
}

function completeDice(cast: Cast, typed: string): Suggestion[] {
  const [, beforeTarget, target = ''] = /^(.*\svs\.?)(?:\s+(.*))?$/is.exec(typed) ?? [];
  if (beforeTarget) return completing(`${beforeTarget} `, searchByName(target, targets(cast, typed)));
  const rolls = cast.actor ? knownRolls(cast.actor, cast) : EXAMPLES;
  const starts = completing('', searchByName(typed, rolls));
  if (!isPool(cast, typed)) return starts;
  const whole = rolls.some(({ name }) => fold(name) === fold(typed));
  const text = whole ? `${typed.trim()} ` : typed;
  const offered = edges(cast);
  const endings = [...text.matchAll(/(?<=\S\s+)(?=\S|$)/g)].map(({ index }) => {
    const begun = fold(text.slice(index));
    return completing(
      text.slice(0, index),
      offered.filter(({ name }) => fold(name).startsWith(begun)),
    );
  });
  return [...starts, ...(endings.find(({ length }) => length > 0) ?? [])];
}

export const diceOption = option.text(
  'Such as 3d6+5, zt 30 vs heroic, op 5 vs 3, or a roll from your sheet',
  suggesting(completeDice),
);

export const vsOption = option.text(
  'A number, a difficulty, or a character and their roll',
  suggesting((cast, typed, dice) => noted(typed, targets(cast, dice))),
);

export const edgeOption = option.text(
  'Advantage, disadvantage, your Specialty, or a trait or quirk',
  suggesting((cast, typed) => noted(typed, edges(cast))),
);
