import { lines, plain, timestamp } from '../../src/discord/markdown.ts';
import type { Embed, EmbedField, Message } from '../../src/discord/message.ts';
import { formatPace } from '../../src/rules/duration.ts';
import { card } from '../../src/rules/matchups/cards.ts';
import { other, SEATS, type Seat, WINNING_FIGHTERS } from '../../src/rules/matchups/duel.ts';
import type { PublicView } from '../../src/rules/matchups/view.ts';
import type { Match } from '../../src/store/duels.ts';
import { COLORS } from '../shared/colors.ts';
import { afterButtons, button, claimButton, playButton } from './buttons.ts';
import { cardLabel, fighterLabel, notesInLine, withNotes } from './card-text.ts';
import { boardPicture } from './picture.ts';
import { matchName, type Names, namesIn, SEAT_COLORS, SEAT_MARKS, who } from './seats.ts';
import { outcomeText, turnSoFar } from './story.ts';

export interface Timing {
  deadline: number | undefined;
  overdue: boolean;
}

export function boardMessage(match: Match, view: PublicView, timing: Timing): Message {
  const names = namesIn(match);
  const picture = boardPicture(view, names);
  const embed: Embed = {
    title: plain(matchName(match)),
    description: lines(turnSoFar(match.events, view.turn, names), status(view, names, timing)),
    fields: SEATS.map((seat) => lineField(view, names, seat)),
    footer: tableFooter(match, view),
    image: picture.name,
    color: view.waitingFor === null ? COLORS.triumph : SEAT_COLORS[view.waitingFor],
  };
  const playing = [
    playButton(match),
    button('pile', match, 'Discard pile'),
    button('rules', match, 'Rules'),
    ...(timing.overdue ? [claimButton(match)] : []),
  ];
  return { embeds: [embed], files: [picture], rows: [view.outcome ? afterButtons(match) : playing] };
}

/** Who is waited for, to do what, and by when. */
export function status(view: PublicView, names: Names, { deadline, overdue }: Timing): string {
  const { outcome, waitingFor, fight, options } = view;
  if (outcome) return outcomeText(outcome, names);
  if (waitingFor === null) return '';
  const tasks = {
    prepare: 'recruit',
    commit: 'commit Buffs',
    strategy: 'answer a Strategy draw',
    discard: 'discard',
    over: '',
  };
  const threat = SEATS.find((seat) => !options.quick && view.lines[seat].length === WINNING_FIGHTERS);
  return lines(
    ...SEATS.map((seat) => {
      const shown = fight?.buffs[seat] ?? [];
      return shown.length > 0 && `${who(names, seat)} has revealed ${shown.map(cardLabel).join(', ')}.`;
    }),
    threat !== undefined &&
      `⚠️ ${who(names, threat)} has six Fighters, and wins if all are standing when their next turn starts.`,
    `Waiting for ${who(names, waitingFor)} to ${tasks[view.step]}.`,
    deadline !== undefined &&
      (overdue
        ? `Time ran out ${timestamp(deadline)}: ${who(names, other(waitingFor))} may claim the win.`
        : `Due ${timestamp(deadline)}.`),
  );
}

/** Beside the picture a line is `brief`: one paragraph, with keywords but no tags. */
export function lineField(
  view: PublicView,
  names: Names,
  seat: Seat,
  detail: 'brief' | 'full' = 'brief',
): EmbedField {
  const line = view.lines[seat];
  const fighters = line.map((fighter) => {
    const level = fighterLabel(fighter, line);
    const label = view.fight?.fighters[seat] === fighter ? `⚔️ **${level}**` : level;
    return detail === 'full'
      ? withNotes(label, notesInLine(fighter, line))
      : `${label} ${card(fighter).keyword ?? ''}`.trim();
  });
  return {
    name: `${SEAT_MARKS[seat]} ${plain(names[seat])} · ${line.length}/${WINNING_FIGHTERS} Fighters · ${view.handSizes[seat]} in hand`,
    value: fighters.join(detail === 'full' ? '\n' : ', ') || 'No Fighters',
    inline: detail === 'full',
  };
}

export function tableFooter(match: Match, { turn, deckSize, discard }: PublicView): string {
  return [`Turn ${turn}`, `Deck ${deckSize}`, `Discard ${discard.length}`, ...termsOf(match)].join(' · ');
}

function termsOf({ options, pace }: Match): string[] {
  const terms = [
    options.quick && 'Quick',
    options.alwaysAsk && 'Always ask',
    pace !== null && `Pace ${formatPace(pace)}`,
  ];
  return terms.filter((term) => typeof term === 'string');
}
