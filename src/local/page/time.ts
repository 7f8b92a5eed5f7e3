const styles = new Map<string, Intl.DateTimeFormatOptions>([
  ['t', { timeStyle: 'short' }],
  ['T', { timeStyle: 'medium' }],
  ['d', { dateStyle: 'short' }],
  ['D', { dateStyle: 'long' }],
  ['f', { dateStyle: 'long', timeStyle: 'short' }],
  ['F', { dateStyle: 'full', timeStyle: 'short' }],
]);

const units: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

function relative(at: number): string {
  const seconds = (at - Date.now()) / 1000;
  const [unit, size] = units.find(([, length]) => Math.abs(seconds) >= length * 0.95) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en').format(Math.round(seconds / size), unit);
}

/** `style` is the letter in Discord's `<t:SECONDS:style>`. */
export function formatTime(at: number, style = 'f'): string {
  return style === 'R' ? relative(at) : new Date(at).toLocaleString(undefined, styles.get(style));
}

export function sentAt(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return today ? formatTime(at, 't') : `${formatTime(at, 'd')} ${formatTime(at, 't')}`;
}
