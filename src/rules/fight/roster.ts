import { fold, type Named, pickByName, sameName } from '../names.ts';
import { refuse } from '../refusal.ts';
import { formatNumber, quoted } from '../words.ts';
import {
  type Battle,
  type Character,
  copyName,
  type Fighter,
  type FighterOf,
  type FightGame,
  MOST_FIGHTERS,
  type Play,
  seated,
  seatSchema,
  squads,
} from './battle.ts';
import { placesPassed } from './turns.ts';

const MOST_NAMES = 1000;
const COUNTED = /^(.*\S)(?: x| ?[×*]) ?(\d+)$/i;

/**
 * Brings in a character, or with `count` numbered copies of an NPC. A late arrival acts this phase
 * if their place in the order is still to come.
 */
export function join<B extends Battle, E>(
  game: FightGame<B, E>,
  play: Play<B, E>,
  character: Character<FighterOf<B>['sheet']>,
  count?: number,
): FighterOf<B>[] {
  const { battle } = play;
  const kin = battle.fighters.filter(({ characterId }) => characterId === character.id);
  const side = kin[0]?.side ?? (character.npc ? 'foes' : 'party');
  const arrivals = copyNumbers(battle, character, kin, count).map((copy) => {
    const seat = seatSchema.parse({ id: battle.nextId++, characterId: character.id, copy, side });
    return game.recruit(seated(seat, character));
  });
  // Characters' own names differ, so a clash needs a copy's number.
  const rivals = battle.fighters.filter(({ copy }) => copy !== null || arrivals[0]?.copy !== null);
  const taken = new Set(rivals.map(({ name }) => fold(name)));
  const twin = arrivals.find(({ name }) => taken.has(fold(name)));
  if (twin) refuse(`There is already a fighter called ${quoted(twin.name)} here. Rename one of them first.`);

  battle.fighters.push(...arrivals);
  play.events.push({ type: 'joined', fighters: arrivals });
  if (battle.phase > 0) {
    game.arrange(play);
    const now = placesPassed(battle);
    for (const arrival of arrivals) arrival.acted = battle.fighters.indexOf(arrival) < now;
  }
  return arrivals;
}

export function remove<B extends Battle, E>(
  game: FightGame<B, E>,
  play: Play<B, E>,
  ids: readonly number[],
): void {
  const fighters = play.battle.fighters.filter(({ id }) => ids.includes(id));
  for (const fighter of fighters) game.dismiss(play, fighter);
  play.battle.fighters = play.battle.fighters.filter(({ id }) => !ids.includes(id));
  play.events.push({ type: 'left', fighters });
}

/** A name that stands for one or more things in a fight. */
export interface Choice<T> extends Named {
  members: T[];
  /** A word such as `all`, which gives way to a name that begins alike. */
  isGroup?: true;
}

/** Adds `all` or the like, unless it would stand for nobody or someone is called that. */
export function withGroup<T>(choices: Choice<T>[], members: T[], name = 'all'): Choice<T>[] {
  const isTaken = choices.some((choice) => sameName(choice.name, name));
  return isTaken || members.length === 0 ? choices : [...choices, { name, members, isGroup: true }];
}

/** Every fighter by name, after each squad of copies under its character's name. */
export function fighterChoices<F extends Fighter>(fighters: readonly F[]): Choice<F>[] {
  const names = new Set(fighters.map(({ name }) => fold(name)));
  return squads(fighters).flatMap((squad) => {
    const singles = squad.map((fighter) => ({ name: fighter.name, members: [fighter] }));
    if (squad.every(({ copy }) => copy === null)) return singles;
    const name = squad[0].squad;
    const taken = names.has(fold(name));
    // Beside its copies, the character in person is written as number 1.
    const first = squad
      .filter(({ copy }) => copy === null)
      .map((fighter) => ({ name: copyName(name, 1), members: [fighter] }))
      .filter((choice) => !names.has(fold(choice.name)));
    return [{ name: taken ? `Every ${name}` : name, members: squad }, ...first, ...singles];
  });
}

/** A choice with its name read once, since a list looks through the choices for each of its names. */
interface Entry<T> extends Choice<T> {
  key: string;
  /** The two halves of `saibaman 3`. */
  squad?: string;
  copy: number;
}

/** One item of a list. */
export interface Listed<T> {
  name: string;
  members: T[];
  /** The 4 of `Saibaman x4`. */
  count?: number;
}

/** Reads one name, or several with commas. `Saibaman x4` is the first four of those that the name stands for. */
export function pickMany<T>(typed: string, choices: readonly Choice<T>[], noun: string): T[] {
  const picked = new Set<T>();
  for (const { name, members, count } of readList(typed, choices, noun)) {
    const every =
      count && count > members.length && choices.find((one) => sameName(one.name, `Every ${name}`));
    const among = every ? every.members : members;
    if (count !== undefined && (count < 1 || count > among.length))
      refuse(`${quoted(name)} stands for ${among.length} here. Give the name alone, or a count up to that.`);
    for (const member of among.slice(0, count)) picked.add(member);
  }
  return [...picked];
}

export function readList<T>(typed: string, choices: readonly Choice<T>[], noun: string): Listed<T>[] {
  const given = partsOf(typed);
  if (given.length > MOST_NAMES)
    refuse(`A list holds at most ${formatNumber(MOST_NAMES)} names. Give each name once.`);
  const entries = choices.map(entryOf);
  const parts = given.flatMap((part) => withCountApart(part, entries));
  const names = rejoined(withSquadNames(parts, entries), entries);
  const found = new Map<string, T[]>();
  const list: Listed<T>[] = [];
  for (const name of names.length > 0 ? names : ['']) {
    const last = list.at(-1);
    if (last && /^×\d+$/.test(name)) last.count = Number(name.slice(1));
    else {
      const members = found.get(name) ?? membersOf(name, entries, noun);
      found.set(name, members);
      list.push({ name: name.trim(), members });
    }
  }
  return list;
}

/** As `pickByName`, except that a prefix of a squad's name means the squad, not each of its copies. */
export function pickOne<T>(typed: string, choices: readonly Choice<T>[], noun: string): T[] {
  return membersOf(typed, choices.map(entryOf), noun);
}

function partsOf(typed: string): string[] {
  return typed.split(',').filter((part) => part.trim() !== '');
}

/** `Saibaman x4` as the two parts `Saibaman` and `×4`, unless it is how a name begins. */
function withCountApart(part: string, entries: readonly Entry<unknown>[]): string[] {
  const [, name, count] = COUNTED.exec(part.trim()) ?? [];
  return name && entriesMatching(fold(part), entries).length === 0 ? [name, `×${count}`] : [part];
}

function entryOf<T>(choice: Choice<T>): Entry<T> {
  const key = fold(choice.name);
  const [, squad, copy] = /^(.+) (\d+)$/.exec(key) ?? [];
  return { key, squad, copy: Number(copy), ...choice };
}

function membersOf<T>(typed: string, entries: readonly Entry<T>[], noun: string): T[] {
  const wanted = fold(typed);
  const [first, ...others] = entriesMatching(wanted, entries);
  const run = first ? [] : runOfCopies(wanted, entries);
  if (run.length > 0) return run;
  const squad = new Set(first?.members);
  if (first && others.every(({ members }) => members.every((member) => squad.has(member))))
    return first.members;
  return pickByName(typed, entries, noun).members;
}

/** As `matching`, for names that are folded already. */
function entriesMatching<T>(wanted: string, entries: readonly Entry<T>[]): Entry<T>[] {
  if (wanted === '') return [];
  const begun = entries.filter(({ key }) => key.startsWith(wanted));
  const exact = begun.find(({ key }) => key === wanted);
  if (exact) return [exact];
  const named = begun.filter(({ isGroup }) => !isGroup);
  if (named.length > 0) return named;
  const laterWord = ` ${wanted}`;
  const later = entries.filter(({ key }) => key.includes(laterWord));
  return later.length > 0 ? later : begun;
}

/** `Saibaman 2–6`, as the board writes it. */
function runOfCopies<T>(wanted: string, entries: readonly Entry<T>[]): T[] {
  const [, name = '', ...ends] = /^(.+) (\d+) ?[-–] ?(\d+)$/.exec(wanted) ?? [];
  const [from = 0, to = 0] = ends.map(Number);
  return entries
    .filter(({ squad, copy }) => squad === name && copy >= from && copy <= to)
    .flatMap(({ members }) => members);
}

/** In `Saibaman 1–3, 5` the 5 is a Saibaman too. */
function withSquadNames(parts: readonly string[], entries: readonly Entry<unknown>[]): string[] {
  const keys = new Set(entries.map(({ key }) => key));
  let squad: string | undefined;
  return parts.map((part) => {
    const key = fold(part);
    const [, name, numbers] = /^(?:(.*\D) )?(\d+(?: ?[-–] ?\d+)?)$/.exec(key) ?? [];
    if (numbers === undefined || name) squad = name;
    return squad && !name && !keys.has(key) ? `${squad} ${numbers}` : part;
  });
}

/** A name may itself hold commas, so the longest run of parts that is a name wins. */
function rejoined(parts: readonly string[], entries: readonly Entry<unknown>[]): string[] {
  const withCommas = new Map(
    entries.filter(({ key }) => key.includes(',')).map(({ name }) => [partsOf(name).map(fold).join(), name]),
  );
  const longest = Math.max(0, ...[...withCommas.keys()].map(({ length }) => length));
  const keys = parts.map(fold);
  const names: string[] = [];
  for (let at = 0; at < parts.length; at++) {
    let [name = '', run = ''] = [parts[at], keys[at]];
    for (let next = at + 1; next < parts.length && run.length < longest; next++) {
      run += `,${keys[next]}`;
      const whole = withCommas.get(run);
      if (whole !== undefined) [name, at] = [whole, next];
    }
    names.push(name);
  }
  return names;
}

export function requireSeats({ fighters }: Battle, count: number): void {
  const room = MOST_FIGHTERS - fighters.length;
  if (count > room)
    refuse(`A fight holds ${MOST_FIGHTERS} fighters, and this one has room for ${room} more.`);
}

function copyNumbers(
  battle: Battle,
  character: Character,
  kin: Fighter[],
  count?: number,
): (number | null)[] {
  requireSeats(battle, count ?? 1);
  if (count !== undefined && count < 1) refuse('The count must be 1 or more.');
  if (kin.length === 0 && (count ?? 1) === 1) return [null];
  if (kin.length > 0 && (count === undefined || !character.npc)) {
    const advice = character.npc ? ' Give a count to add numbered copies.' : '';
    refuse(`${character.name} is already in this fight.${advice}`);
  }
  if (!character.npc) refuse(`Only an NPC can have numbered copies. Add ${character.name} without a count.`);
  const highest = Math.max(0, ...kin.map(({ copy }) => copy ?? 1));
  return Array.from({ length: count ?? 1 }, (_, index) => highest + index + 1);
}
