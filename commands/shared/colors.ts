/** Colour only repeats what the words already say. */
export const COLORS = {
  neutral: 0x5b8def,
  triumph: 0xf5c542,
  success: 0x3fb27f,
  partial: 0xf08c3a,
  failure: 0xe0524d,
  hidden: 0x80848e,
} as const;
