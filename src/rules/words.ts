const grouped = new Intl.NumberFormat('en-US');

export function formatNumber(value: number | bigint): string {
  return value > -1000 && value < 1000 ? String(value) : grouped.format(value);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "Goku, Gohan and Piccolo", or "… and 12 more" past `most`. */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and', most = 12): string {
  const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}`;
}

/** Shortens text to `most` UTF-16 units, leaving no half of a surrogate pair, whether cut here or before. */
export function clip(text: string, most: number): string {
  const whole = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return whole.length <= most ? whole : `${whole.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function quoted(typed: string): string {
  return `“${clip(typed.trim(), 80)}”`;
}
