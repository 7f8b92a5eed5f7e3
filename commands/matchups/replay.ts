import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { control } from '../../src/app/control.ts';
import { update, whisper } from '../../src/app/outcome.ts';
import { plain } from '../../src/discord/markdown.ts';
import type { Message } from '../../src/discord/message.ts';
import { SEATS } from '../../src/rules/matchups/duel.ts';
import { replay } from '../../src/rules/matchups/replay.ts';
import { type PublicView, publicView } from '../../src/rules/matchups/view.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { finishedIn } from '../../src/store/duel-lists.ts';
import { getMatch, type Match, movesIn, secretsOf } from '../../src/store/duels.ts';
import { COLORS } from '../shared/colors.ts';
import { pageOf } from '../shared/pages.ts';
import { lineField } from './board.ts';
import { button, CONTROLS } from './buttons.ts';
import { duelOption, loadMatch, mayWatch, pickDuel, typedNumber } from './find.ts';
import { boardPicture } from './picture.ts';
import { matchName, namesIn } from './seats.ts';
import { outcomeText, turnStory } from './story.ts';

const RECENT = 100;
const LAST = 'last';

export const replayCommand = command({
  name: 'replay',
  description: 'Step through a finished duel',
  options: { duel: duelOption(finished) },
  run(ctx, { duel }) {
    const numbered = getMatch(ctx.db, typedNumber(duel ?? '') ?? 0);
    const among = numbered && mayWatch(ctx, numbered) ? [numbered] : finished(ctx);
    const match = pickDuel({
      typed: duel,
      among,
      likely: among.slice(0, 1),
      none: 'No duel has finished here yet. A duel can be replayed once it is over.',
      offer: (one) => button('replay', one, ''),
    });
    return whisper(replayPage(ctx, match, 0));
  },
});

export const replayControl = control({
  name: CONTROLS.replay,
  load: loadMatch,
  allow: (ctx, match) => mayWatch(ctx, match) || refuse('That duel was played where you cannot see it.'),
  run(ctx, match, { arg }) {
    if (arg === '') return whisper(replayPage(ctx, match, 0));
    return update(replayPage(ctx, match, arg === LAST ? Number.POSITIVE_INFINITY : Number(arg)));
  },
});

function finished(ctx: Context): Match[] {
  return finishedIn(ctx.db, ctx.place.guildId, ctx.user.id, RECENT).filter((match) => mayWatch(ctx, match));
}

/** A page for each turn, showing the table as its fight began, and one for the end. */
function replayPage({ db }: Context, match: Match, wanted: number): Message {
  if (match.endedAt === null)
    refuse(`Duel ${match.id} is not over, so it cannot be replayed yet. /matchups board shows it.`);
  const { seed, duel } = secretsOf(db, match.id);
  const views = replay(seed, match.options, movesIn(db, match.id)).map((step) => publicView(step.duel));
  const turns = Array.from({ length: duel.turn }, (_, index) =>
    views.filter(({ turn }) => turn === index + 1),
  );
  const shown = [
    ...turns.flatMap((steps) => steps.find(({ fight }) => fight) ?? steps.slice(0, 1)),
    publicView(duel),
  ];
  const { items, footer, buttons } = pageOf(
    shown,
    1,
    wanted,
    (page) => button('replay', match, '', String(page)).id,
  );
  const [view = publicView(duel)] = items;
  const last = { ...button('replay', match, 'Last', LAST), disabled: view.outcome !== null };
  return { ...scene(match, view, footer), rows: [[...buttons, last]] };
}

function scene(match: Match, view: PublicView, footer: string | undefined): Message {
  const names = namesIn(match);
  const picture = boardPicture(view, names);
  const table = {
    title: plain(matchName(match)),
    description: view.outcome ? outcomeText(view.outcome, names) : undefined,
    fields: SEATS.map((seat) => lineField(view, names, seat)),
    image: picture.name,
    footer,
    color: COLORS.hidden,
  };
  return {
    embeds: view.outcome ? [table] : [table, turnStory(match.events, view.turn, names)],
    files: [picture],
  };
}
