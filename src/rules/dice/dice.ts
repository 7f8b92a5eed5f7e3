import seedrandom from 'seedrandom';

/** The rules' only source of chance. */
export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

export function seededDice(seed: string): Dice {
  let random: (() => number) | undefined;
  return {
    roll(sides): number {
      random ??= seedrandom(seed);
      return Math.floor(random() * sides) + 1;
    },
  };
}

export function rollD6s(dice: Dice, count: number): number[] {
  return Array.from({ length: count }, () => dice.roll(6));
}
