import type { File } from '../../src/discord/message.ts';
import { levelInLine } from '../../src/rules/matchups/corner.ts';
import { other, SEATS, type Seat, WINNING_FIGHTERS } from '../../src/rules/matchups/duel.ts';
import type { PublicView } from '../../src/rules/matchups/view.ts';
import { clip, listed } from '../../src/rules/words.ts';
import { fighterLabel, notesInLine } from './card-text.ts';
import { type Names, SEAT_COLORS } from './seats.ts';

// A phone shows the picture about 300 points wide, so no text is under 24 units high.
const WIDTH = 800;
const HEIGHT = 690;
const MARGIN = 16;
const COLUMN = 376;
const FIRST_SLOT = 130;
const SLOT = 80;
const NIGHT = '#12151c';
const SLATE = '#252b38';
const GREY = '#aab3c5';
const WHITE = '#ffffff';

interface Type {
  size: number;
  fill: string;
  bold?: boolean;
  anchor?: 'middle' | 'end';
}

export function boardPicture(view: PublicView, names: Names): File {
  const parts = [
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="20" fill="${NIGHT}"/>`,
    text(`TURN ${view.turn}`, MARGIN + 4, 44, { size: 28, fill: WHITE, bold: true }),
    text(`Deck ${view.deckSize} · Discard ${view.discard.length}`, WIDTH - MARGIN - 4, 44, {
      size: 26,
      fill: GREY,
      anchor: 'end',
    }),
    ...SEATS.map((seat) => column(view, names, seat)),
    text(banner(view, names), WIDTH / 2, HEIGHT - 32, {
      size: 30,
      fill: WHITE,
      bold: true,
      anchor: 'middle',
    }),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" font-family="Inter">${parts.join('')}</svg>`;
  return { name: 'board.png', svg, alt: altText(view, names) };
}

function column(view: PublicView, names: Names, seat: Seat): string {
  const color = `#${SEAT_COLORS[seat].toString(16)}`;
  const parts = [
    text(drawable(names, seat), 4, 102, { size: 32, fill: color, bold: true }),
    text(`Hand ${view.handSizes[seat]}`, COLUMN - 4, 102, { size: 26, fill: GREY, anchor: 'end' }),
    `<rect y="114" width="${COLUMN}" height="4" fill="${color}"/>`,
    ...Array.from({ length: WINNING_FIGHTERS }, (_, place) =>
      moved(0, FIRST_SLOT + place * SLOT, slot(view, seat, place, color)),
    ),
  ];
  return moved(seat === 0 ? MARGIN : WIDTH - MARGIN - COLUMN, 0, parts.join(''));
}

function slot({ lines, fight }: PublicView, seat: Seat, place: number, color: string): string {
  const box = `width="${COLUMN}" height="${SLOT - 8}" rx="12"`;
  const fighter = lines[seat][place];
  if (!fighter) {
    const hint = place === WINNING_FIGHTERS - 1 ? 'Sixth to win' : '';
    return `<rect ${box} fill="none" stroke="#3a4356" stroke-width="2" stroke-dasharray="8 8"/>${text(hint, COLUMN / 2, 45, { size: 24, fill: '#7f8aa1', anchor: 'middle' })}`;
  }
  const fighting = fight?.fighters[seat] === fighter;
  const notes = notesInLine(fighter, lines[seat]).join(', ');
  return [
    `<rect ${box} fill="${fighting ? color : SLATE}"/>`,
    text(String(levelInLine(fighter, lines[seat])), 34, 53, {
      size: 46,
      fill: fighting ? NIGHT : color,
      bold: true,
      anchor: 'middle',
    }),
    text(fighter, 68, notes ? 33 : 47, { size: 30, fill: fighting ? NIGHT : WHITE, bold: true }),
    text(notes.replace('Saiyan, Human', 'Saiyan/Human'), 68, 62, { size: 24, fill: fighting ? NIGHT : GREY }),
  ].join('');
}

function banner({ outcome, fight, lines, active }: PublicView, names: Names): string {
  if (outcome) return outcome.winner === null ? 'Void' : `${drawable(names, outcome.winner)} wins`;
  if (fight) return SEATS.map((seat) => fighterLabel(fight.fighters[seat], lines[seat])).join(' vs ');
  return `${drawable(names, active)} to play`;
}

function altText(view: PublicView, names: Names): string {
  const { turn, lines, handSizes, deckSize, fight, active } = view;
  const side = (seat: Seat): string => {
    const fighters = listed(lines[seat].map((fighter) => fighterLabel(fighter, lines[seat])));
    return `${names[seat]} has ${fighters || 'no Fighters'}, and ${handSizes[seat]} in hand.`;
  };
  const now = fight
    ? `${fight.fighters[active]} attacks ${fight.fighters[other(active)]}`
    : banner(view, names);
  return `Matchups board, turn ${turn}. ${side(0)} ${side(1)} ${deckSize} in the deck. ${now}.`;
}

/** As much of a name as the font can draw and the column can hold. */
function drawable(names: Names, seat: Seat): string {
  const name = names[seat]
    .normalize('NFKC')
    .replace(/[^ -~\u00a1-\u024f\u0386-\u03ce\u0400-\u04ff\u1e00-\u1eff]/g, '')
    .trim();
  if (name === '') return `Player ${seat + 1}`;
  const wide = (name.match(/[\p{Lu}mw@%]/gu) ?? []).length;
  return clip(name, wide > 3 ? 8 : 13);
}

function text(words: string, x: number, y: number, { size, fill, bold, anchor }: Type): string {
  const escaped = words.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${bold ? 700 : 400}" fill="${fill}" text-anchor="${anchor ?? 'start'}">${escaped}</text>`;
}

function moved(x: number, y: number, content: string): string {
  return `<g transform="translate(${x} ${y})">${content}</g>`;
}
