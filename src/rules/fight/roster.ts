import { fold, matching, type Named, pickByName, sameName } from '../names.ts';
import { refuse } from '../refusal.ts';
import { quoted } from '../words.ts';
import {
  type Battle,
  type Character,
  type Fighter,
  type FighterOf,
  type FightGame,
  MOST_FIGHTERS,
  type Play,
  seated,
  seatSchema,
  squads,
} from './battle.ts';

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
  const twin = arrivals.find(({ name }) => battle.fighters.some((other) => sameName(other.name, name)));
  if (twin) refuse(`There is already a fighter called ${quoted(twin.name)} here. Rename one of them first.`);

  battle.fighters.push(...arrivals);
  play.events.push({ type: 'joined', fighters: arrivals });
  if (battle.phase > 0) {
    game.arrange(play);
    const now = battle.fighters.findIndex(({ id }) => id === battle.turn);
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
}

/** Every fighter by name, after each squad of copies under its character's name. */
export function fighterChoices<F extends Fighter>(fighters: readonly F[]): Choice<F>[] {
  return squads(fighters).flatMap((squad) => {
    const singles = squad.map((fighter) => ({ name: fighter.name, members: [fighter] }));
    if (squad.every(({ copy }) => copy === null)) return singles;
    const name = squad[0].squad;
    const taken = fighters.some((fighter) => sameName(fighter.name, name));
    return [{ name: taken ? `Every ${name}` : name, members: squad }, ...singles];
  });
}

/** Reads one name, or several with commas. */
export function pickMany<T>(typed: string, choices: readonly Choice<T>[], noun: string): T[] {
  const parts = withSquadNames(
    typed.split(',').filter((part) => part.trim() !== ''),
    choices,
  );
  const picked: T[] = [];
  do {
    // A name may itself hold commas, so the longest run of parts that is a name wins.
    const end = parts.findLastIndex((_, last) => isName(parts.slice(0, last + 1).join(','), choices));
    picked.push(...pickOne(parts.splice(0, Math.max(end, 0) + 1).join(','), choices, noun));
  } while (parts.length > 0);
  return [...new Set(picked)];
}

/** As `pickByName`, except that a prefix of a squad's name means the squad, not each of its copies. */
export function pickOne<T>(typed: string, choices: readonly Choice<T>[], noun: string): T[] {
  const [first, ...others] = matching(typed, choices);
  const run = first ? [] : runOfCopies(typed, choices);
  if (run.length > 0) return run;
  if (first && others.every(({ members }) => members.every((member) => first.members.includes(member))))
    return first.members;
  return pickByName(typed, choices, noun).members;
}

/** `Saibaman 2–6`, as the board writes it. */
function runOfCopies<T>(typed: string, choices: readonly Choice<T>[]): T[] {
  const [, squad = '', from, to] = /^(.+) (\d+) ?[-–] ?(\d+)$/.exec(fold(typed)) ?? [];
  return choices
    .filter(({ name }) => {
      const [, own, copy] = /^(.+) (\d+)$/.exec(fold(name)) ?? [];
      return own === squad && Number(copy) >= Number(from) && Number(copy) <= Number(to);
    })
    .flatMap(({ members }) => members);
}

/** In `Saibaman 1–3, 5` the 5 is a Saibaman too. */
function withSquadNames(parts: readonly string[], choices: readonly Named[]): string[] {
  let squad: string | undefined;
  return parts.map((part) => {
    const [, name, numbers] = /^(?:(.*\D) )?(\d+(?: ?[-–] ?\d+)?)$/.exec(fold(part)) ?? [];
    if (numbers === undefined || name) squad = name;
    const isBare = squad && !name && !choices.some((choice) => sameName(choice.name, part));
    return isBare ? `${squad} ${numbers}` : part;
  });
}

function isName(typed: string, choices: readonly Named[]): boolean {
  const wanted = fold(typed);
  return choices.some(({ name }) => name.includes(',') && fold(name) === wanted);
}

function copyNumbers(
  battle: Battle,
  character: Character,
  kin: Fighter[],
  count?: number,
): (number | null)[] {
  const room = MOST_FIGHTERS - battle.fighters.length;
  if ((count ?? 1) > room)
    refuse(`A fight holds ${MOST_FIGHTERS} fighters, and this one has room for ${room} more.`);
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
