import type { Context } from '../../src/app/context.ts';
import { controlId } from '../../src/app/control.ts';
import { bold, lines } from '../../src/discord/markdown.ts';
import type { Button, Embed, Message } from '../../src/discord/message.ts';
import { chanceToGain, nextImprovement } from '../../src/rules/odds/one-piece.ts';
import { formatPercent } from '../../src/rules/odds/percent.ts';
import { nextPayment } from '../../src/rules/one-piece/roll.ts';
import { willLeft } from '../../src/rules/one-piece/sheet.ts';
import { hasSecrets } from '../../src/rules/roll/check.ts';
import { targetOf } from '../../src/rules/roll/roll.ts';
import { plural } from '../../src/rules/words.ts';
import { COLORS } from '../shared/colors.ts';
import { rollsEmbed } from './embed.ts';
import { canPush, type LastPool, lastPool, pushesAffordable } from './record.ts';
import { type RollInPlay, readerOf } from './subject.ts';
import { hides, hidesTarget, type Reader } from './wording.ts';

export const CONTROLS = {
  push: 'roll-push',
  keep: 'roll-keep',
  pushFromAfar: 'roll-push-afar',
  keepFromAfar: 'roll-keep-afar',
  reveal: 'roll-reveal',
  look: 'roll-look',
} as const;

/** A roll's own message: fit for the whole channel, unless the roll is hidden. */
export function rollMessage(ctx: Context, roll: RollInPlay): Message {
  const isHidden = roll.visibility !== 'everyone';
  const reader = isHidden ? readerOf(ctx, roll.campaign) : 'anyone';
  const secrets = roll.rolls.some(({ check }) => hasSecrets(check));
  const reveal = { id: controlId(CONTROLS.reveal, roll), label: secrets ? 'Reveal result' : 'Reveal' };
  const others = isHidden ? [reveal] : secrets ? [lookButton(roll, 'Look (GM)')] : [];
  return {
    content: isHidden ? `-# Hidden: ${whoSees(roll)}.` : undefined,
    embeds: [rollEmbed(roll, reader)],
    rows: [[...pushButtons(roll), ...others]],
  };
}

/** What the channel sees of a roll made for the GM. */
export function stubMessage(roll: RollInPlay): Message {
  const description = `${bold(roll.roller)} made a hidden roll${roll.campaign ? ' for the GM' : ''}.`;
  return { embeds: [{ description, color: COLORS.hidden }], rows: [[lookButton(roll, 'Look')]] };
}

export function rollEmbed(roll: RollInPlay, reader: Reader): Embed {
  const embed = rollsEmbed(roll.rolls, reader);
  const last = lastPool(roll.rolls);
  return {
    ...embed,
    author: { name: roll.roller, icon: roll.character?.portrait || undefined },
    description: lines(
      embed.description,
      last && willText(roll, last, reader),
      last && oddsText(roll, last, reader),
    ),
  };
}

export function isOpen({ pushOpen, rolls, character }: RollInPlay): boolean {
  return pushOpen && canPush(rolls, character);
}

/** Those `fromAfar` are for a message that is not the roll's own. */
export function pushButtons(roll: RollInPlay, fromAfar = false): Button[] {
  if (!isOpen(roll)) return [];
  const sheet = roll.character?.npc ? undefined : roll.character?.sheet;
  const free =
    sheet?.system === 'op' && nextPayment(sheet, lastPool(roll.rolls)?.specialty === true) === 'free';
  const label = `Push${roll.rolls.length > 1 ? ' the last roll' : ''}${free ? ' (free)' : ''}`;
  return [
    { id: controlId(fromAfar ? CONTROLS.pushFromAfar : CONTROLS.push, roll), label, style: 'primary' },
    { id: controlId(fromAfar ? CONTROLS.keepFromAfar : CONTROLS.keep, roll), label: 'Keep' },
  ];
}

function lookButton({ id }: RollInPlay, label: string): Button {
  return { id: controlId(CONTROLS.look, { id }), label };
}

function whoSees({ visibility, campaign }: RollInPlay): string {
  if (visibility === 'me') return 'only you can see this roll';
  return campaign
    ? 'only the roller and the GMs can see this roll'
    : 'there is no GM here, so only you can see this roll';
}

function willText(roll: RollInPlay, { pool }: LastPool, reader: Reader): string {
  const { character } = roll;
  const pushes = pool.willBurnt + pool.freePushes;
  if (character?.npc && reader === 'anyone') return pushes > 0 ? 'Pushed.' : '';
  const sheet = character?.sheet.system === 'op' ? character.sheet : undefined;
  const showsWill = sheet && (pushes > 0 || pool.total < pool.dice.length);
  const parts = [
    pool.freePushes > 0 && 'Free push used',
    pool.willBurnt > 0 && `${pool.willBurnt} Will burnt`,
    showsWill && `${willLeft(sheet)} of ${sheet.will} Will left`,
  ];
  return parts.filter((part) => part).join(' · ');
}

/** The chance that pushing improves the outcome. It would give away a hidden number, so it is left out with them. */
function oddsText(roll: RollInPlay, last: LastPool, reader: Reader): string {
  const { pool, roll: rolled } = last;
  const isSecret = hides(rolled.check.side, reader) || hidesTarget(rolled.check, reader);
  if (!isOpen(roll) || isSecret || (roll.character?.npc && reader === 'anyone')) return '';
  const urgency = targetOf(rolled);
  if (urgency === undefined)
    return `A push wins another success ${formatPercent(chanceToGain(pool, 1, 1))} of the time.`;
  const affordable = pushesAffordable(last, roll.character);
  const next = nextImprovement(pool, urgency);
  if (!next || next.short > affordable) return 'Pushing cannot improve the outcome.';
  const counts = new Set([next.short, affordable === Infinity ? next.short + 1 : affordable]);
  const chances = [...counts].map(
    (pushes) =>
      `${formatPercent(chanceToGain(pool, next.short, pushes))} with ${plural(pushes, 'push', 'pushes')}`,
  );
  return `Chance of a ${next.outcome}: ${chances.join(', ')}.`;
}
