import { lines } from '../../src/discord/markdown.ts';
import { type CardName, card, KEYWORDS, ofType, withKeyword } from '../../src/rules/matchups/cards.ts';
import {
  type Corner,
  cornerOf,
  levelInLine,
  playableBuffs,
  sourcesOf,
  strength,
} from '../../src/rules/matchups/corner.ts';
import { type Fight, HAND_LIMIT, other, WINNING_FIGHTERS } from '../../src/rules/matchups/duel.ts';
import { winChance } from '../../src/rules/matchups/odds.ts';
import type { PlayerView } from '../../src/rules/matchups/view.ts';
import { formatPercent } from '../../src/rules/odds/percent.ts';
import { plural } from '../../src/rules/words.ts';
import type { Draft } from '../../src/store/duel-panels.ts';
import { cardLabel, fighterLabel, KEYWORD_RULES, whyNotPlayable } from './card-text.ts';
import { questionFor, recruitIn } from './choices.ts';

/** What the panel asks of a player, in enough words for someone who has never read the rules. */
export interface Advice {
  title: string;
  description: string;
}

export function adviceFor(view: PlayerView, draft: Draft): Advice {
  if (view.fight && view.drawn) return strategyAdvice(view, view.fight, view.drawn);
  if (view.fight) return buffAdvice(view, view.fight, draft.buffs ?? []);
  if (view.step === 'prepare') return prepareAdvice(view, draft);
  return {
    title: `Discard ${plural(view.hand.length - HAND_LIMIT, 'card')}`,
    description: `You may end your turn with ${HAND_LIMIT} cards at most. Tap what you can spare.`,
  };
}

function prepareAdvice(view: PlayerView, draft: Draft): Advice {
  const question = questionFor(view, draft);
  if (question === 'recruit') return recruitAdvice(view);
  const recruit = recruitIn(view, draft);
  const [spent] = ofType(view.hand, question === 'send' ? 'Transport' : 'Manipulation');
  return {
    title: question === 'send' ? 'Pick who fights for you?' : 'Pick who you fight?',
    description: lines(
      recruit !== null && `You recruit ${cardLabel(recruit)}${draft.send ? ` and send ${draft.send}` : ''}.`,
      `Picking spends **${spent}**. Left to chance, you keep the card and a die picks.`,
    ),
  };
}

function recruitAdvice(view: PlayerView): Advice {
  const { hand, options } = view;
  const recruits = ofType(hand, 'Fighter').length > 0;
  const drawsMore = hand.some((name) => ['Extra', 'Recovery'].includes(card(name).type));
  return {
    title: recruits ? 'Recruit a Fighter' : 'No Fighter to recruit',
    description: lines(
      recruits &&
        'One joins your line; its number is its level. Then a random Fighter from each line fights.',
      stakes(view) ??
        (options.quick
          ? `Recruit your Fighter number ${WINNING_FIGHTERS} to win.`
          : `Start a turn with ${WINNING_FIGHTERS} Fighters to win.`),
      drawsMore && 'Extra and Recovery cards can only be played before this.',
    ),
  };
}

function buffAdvice(view: PlayerView, fight: Fight, picked: readonly CardName[]): Advice {
  const opponent = other(view.seat);
  const mine = { ...cornerOf(fight, view.lines, view.seat), buffs: picked };
  const theirs = cornerOf(fight, view.lines, opponent);
  const spare = view.seat === view.active ? view.hand.length - picked.length - HAND_LIMIT : 0;
  const playable = playableBuffs(view.hand, mine);
  return {
    title: versus(mine, theirs),
    description: lines(
      stakes(view),
      totals(mine, theirs),
      `**${formatPercent(winChance(mine, theirs))} to win** if they play no Buffs. They hold ${plural(view.handSizes[opponent], 'card')}.`,
      playable.length > 0 ? 'Tap Buffs to add them in secret.' : 'You hold no Buff that fits.',
      spare > 0 &&
        playable.length > 0 &&
        `Your hand is ${spare} over the limit: what you do not play, you discard down to ${HAND_LIMIT} after the fight.`,
      ...keywordNotes([mine.fighter, theirs.fighter, ...playable]),
      sourcesOf(mine, 'Strategy').length + sourcesOf(theirs, 'Strategy').length > 0 &&
        '*The odds leave out Strategy draws.*',
    ),
  };
}

function strategyAdvice(view: PlayerView, fight: Fight, drawn: CardName): Advice {
  const mine = cornerOf(fight, view.lines, view.seat);
  const theirs = cornerOf(fight, view.lines, other(view.seat));
  const obstacle = whyNotPlayable(drawn, mine);
  const chance = (buffs: readonly CardName[]): string => formatPercent(winChance({ ...mine, buffs }, theirs));
  return {
    title: `Strategy drew ${cardLabel(drawn)}`,
    description: lines(
      `${versus(mine, theirs)}. They played ${theirs.buffs.map(cardLabel).join(', ') || 'no Buffs'}.`,
      totals(mine, theirs),
      obstacle
        ? `It cannot be played: ${obstacle}.`
        : `**${chance([...mine.buffs, drawn])} to win** if you play it, ${chance(mine.buffs)} if you keep it.`,
      ...keywordNotes(obstacle ? [] : [drawn]),
    ),
  };
}

/** Said when this turn's fight decides the duel. */
function stakes({ lines: both, seat, active }: PlayerView): string | undefined {
  if (both[other(active)].length < WINNING_FIGHTERS) return undefined;
  return seat === active
    ? '⚠️ **They have six Fighters. Win this turn’s fight, or the duel is theirs.**'
    : '🏆 **You have six Fighters. Win this fight, and the duel is yours.**';
}

function versus(mine: Corner, theirs: Corner): string {
  return `Your ${fighterLabel(mine.fighter, mine.line)} vs ${fighterLabel(theirs.fighter, theirs.line)}`;
}

function totals(mine: Corner, theirs: Corner): string {
  const parts = [levelInLine(mine.fighter, mine.line), ...mine.buffs.map((name) => card(name).level)];
  const working = parts.length > 1 ? ` (${parts.join(' + ')})` : '';
  return `Your **${strength(mine)}**${working} + 🎲 against their **${strength(theirs)}** + 🎲. The lower is discarded.`;
}

function keywordNotes(names: readonly CardName[]): string[] {
  return KEYWORDS.flatMap((keyword) => {
    const holders = withKeyword(names, keyword);
    return holders.length > 0 ? [`*${keyword} (${holders.join(', ')}): ${KEYWORD_RULES[keyword]}.*`] : [];
  });
}
