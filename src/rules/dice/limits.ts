export const DICE_LIMITS = {
  characters: 500,
  dice: 1000,
  throws: 10_000,
  sides: 1_000_000,
  rolls: 20,
  depth: 20,
} as const;
