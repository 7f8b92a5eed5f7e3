import type { File } from '../../src/discord/message.ts';
import { type CardName, card, sorted } from '../../src/rules/matchups/cards.ts';
import { levelInLine } from '../../src/rules/matchups/corner.ts';
import { type BySeat, other, SEATS, type Seat, WINNING_FIGHTERS } from '../../src/rules/matchups/duel.ts';
import type { PlayerView, Scene } from '../../src/rules/matchups/view.ts';
import { listed } from '../../src/rules/words.ts';
import type { Draft } from '../../src/store/duel-panels.ts';
import { hex, INKS, moved, picture, shape, text, tile, WIDTH, wrapped } from '../shared/svg.ts';
import {
  cardArt,
  cardAt,
  FACE_HEIGHT,
  type Mark,
  markAt,
  PAPER,
  type Place,
  PRINT,
  SUITS,
} from './card-face.ts';
import { cardLabel, cardRules, fighterLabel, whyUnfit } from './card-text.ts';
import { type Names, SEAT_COLORS } from './seats.ts';

const MARGIN = 10;
const GAP = 8;
const HEADING = 44;
const NAME = 400;
const BANNER = 50;
const TABLE_HEIGHT = 2 * (HEADING + FACE_HEIGHT) + BANNER;

/** Both lines, facing each other. It is drawn from what a spectator may know. */
export function boardPicture(scene: Scene, names: Names): File {
  return picture('board.png', tableAlt(scene, names), TABLE_HEIGHT, [table(scene, names, [0, 1])]);
}

/** The table from one seat, above that player's hand. For their panel only. */
export function handPicture(view: PlayerView, draft: Draft, names: Names): File {
  const hand = sorted(view.hand);
  const across = hand.length === 5 || hand.length > 8 ? 5 : 4;
  const height = Math.ceil(hand.length / across) * (FACE_HEIGHT + GAP + 4) + 14;
  const marks = hand.map((name) => markOf(name, view, draft));
  const told = hand.map((name, place) => cardLabel(name) + (marks[place] ? ` (${marks[place]})` : ''));
  const alt = `${tableAlt(view, names)} Your hand: ${told.join(', ') || 'empty'}.`;
  return picture('hand.png', alt, TABLE_HEIGHT + height, [
    table(view, names, [other(view.seat), view.seat]),
    shape('rect', { y: TABLE_HEIGHT, width: WIDTH, height, fill: INKS.slate }),
    ...hand.map((name, place) => {
      const y = TABLE_HEIGHT + 14 + Math.floor(place / across) * (FACE_HEIGHT + GAP + 4);
      const at = { y, ...columnOf(place % across, across) };
      return cardAt(at, name) + (marks[place] ? markAt(at, marks[place]) : '');
    }),
  ]);
}

/** One card, large, with its rules. */
export function cardPicture(name: CardName): File {
  const { type } = card(name);
  const [width, art, height] = [580, 280, 820];
  const middle = { anchor: 'middle', within: width - 50 } as const;
  const rules = cardRules(name).map((rule) => rule.replaceAll('*', ''));
  const rows = rules.flatMap((rule, place) => wrapped(rule, 34, width - 20).map((row) => ({ row, place })));
  const top = (art + 172 + height - rows.length * 43 - rules.length * 16) / 2 + 40;
  return picture('card.png', `The card ${cardLabel(name)}. ${rules.join(' ')}`, height + 60, [
    moved(
      (WIDTH - width) / 2,
      30,
      shape('rect', {
        x: -12,
        y: -12,
        width: width + 24,
        height: height + 24,
        rx: 38,
        fill: SUITS[type].dark,
      }),
      shape('rect', { width, height, rx: 28, fill: PAPER }),
      cardArt(name, width, art),
      text(name, width / 2, art + 82, { ...middle, size: 60, fill: PRINT, bold: true }),
      shape('rect', { y: art + 116, width, height: 56, fill: SUITS[type].dark }),
      text(type.toUpperCase(), width / 2, art + 156, { ...middle, size: 32, fill: INKS.white, bold: true }),
      ...rows.map(({ row, place }, line) =>
        text(row, width / 2, top + line * 43 + place * 16, { ...middle, size: 34, fill: PRINT }),
      ),
    ),
  ]);
}

/** All of it is tiles, since little changes from one tap to the next. */
function table(scene: Scene, names: Names, [far, near]: BySeat<Seat>): string {
  const banner = HEADING + FACE_HEIGHT;
  const fill = scene.fight || scene.outcome ? INKS.gold : INKS.grey;
  const lettering = { size: 27, fill, bold: true, anchor: 'middle', within: WIDTH - 120 } as const;
  return [
    heading(scene, names, far, 0),
    heading(scene, names, near, TABLE_HEIGHT - HEADING),
    tile(0, banner, WIDTH, BANNER, text(bannerOf(scene, names, [near, far]), WIDTH / 2, 35, lettering)),
    line(scene, far, HEADING),
    line(scene, near, banner + BANNER),
  ].join('');
}

function heading({ lines, handSizes }: Scene, names: Names, seat: Seat, y: number): string {
  const [left, right] = [NAME + 2 * MARGIN, WIDTH - NAME - 2 * MARGIN];
  const name = { size: 28, fill: hex(SEAT_COLORS[seat]), bold: true, within: NAME };
  const counts = `${lines[seat].length} of ${WINNING_FIGHTERS} · ${handSizes[seat]} in hand`;
  return (
    tile(0, y, left, HEADING, text(names[seat], MARGIN + 2, 32, name)) +
    tile(
      left,
      y,
      right,
      HEADING,
      text(counts, right - MARGIN - 2, 32, { size: 25, fill: INKS.grey, anchor: 'end' }),
    )
  );
}

function line({ lines, fight }: Scene, seat: Seat, y: number): string {
  const placeOf = (column: number): Place => ({ y, ...columnOf(column, WINNING_FIGHTERS) });
  const cards = Array.from({ length: WINNING_FIGHTERS }, (_, column) => {
    const name = lines[seat][column];
    return name
      ? cardAt(placeOf(column), name, levelInLine(name, lines[seat]))
      : emptyPlace(placeOf(column), column === WINNING_FIGHTERS - 1);
  });
  const mark = fight ? markAt(placeOf(lines[seat].indexOf(fight.fighters[seat])), 'fighting') : '';
  return cards.join('') + mark;
}

function emptyPlace({ x, y, width }: Place, wins: boolean): string {
  const star = shape('path', {
    d: 'M0-26l8 18l19 2l-14 13l4 19l-17-10l-17 10l4-19l-14-13l19-2z',
    fill: INKS.steel,
  });
  const space = shape('rect', { width, height: FACE_HEIGHT, rx: 10, fill: '#1c212c' });
  return tile(x, y, width, FACE_HEIGHT, space, wins && moved(width / 2, FACE_HEIGHT / 2, star));
}

function columnOf(column: number, across: number): Omit<Place, 'y'> {
  const step = Math.floor((WIDTH - 2 * MARGIN + GAP) / across);
  return { x: MARGIN + column * step, width: step - GAP };
}

function markOf(name: CardName, view: PlayerView, { buffs = [], discards = [] }: Draft): Mark | undefined {
  if ((view.committed ?? buffs).includes(name)) return 'chosen';
  if (discards.includes(name)) return 'discarded';
  return whyUnfit(name, view) ? 'unfit' : undefined;
}

function bannerOf({ outcome, fight, lines, turn, active }: Scene, names: Names, seats: BySeat<Seat>): string {
  if (outcome) return outcome.winner === null ? 'Void' : `${names[outcome.winner]} wins`;
  if (fight) return seats.map((seat) => fighterLabel(fight.fighters[seat], lines[seat])).join(' vs ');
  return `Turn ${turn} · ${names[active]}`;
}

function tableAlt(scene: Scene, names: Names): string {
  const { lines, handSizes } = scene;
  const sides = SEATS.map((seat) => {
    const fighters = listed(lines[seat].map((fighter) => fighterLabel(fighter, lines[seat])));
    return `${names[seat]} has ${fighters || 'no Fighters'}, and ${handSizes[seat]} in hand.`;
  });
  return `Matchups table. ${sides.join(' ')} ${bannerOf(scene, names, [0, 1])}.`;
}
