import type { Context, World } from '../../../src/app/context.ts';
import { controlId } from '../../../src/app/control.ts';
import { bold, lines, plain } from '../../../src/discord/markdown.ts';
import type { Button, Embed, Message } from '../../../src/discord/message.ts';
import { hasSecrets } from '../../../src/rules/check/check.ts';
import { isSpoiler, type Reader } from '../../../src/rules/roll/wording.ts';
import { isPrepared } from '../../../src/store/characters.ts';
import { COLORS } from '../colors.ts';
import type { Spot } from '../game.ts';
import { inSpoiler, rollsEmbed } from './embed.ts';
import { openRollOf } from './record.ts';
import { type RollInPlay, readerOf } from './subject.ts';

export const REVEAL_CONTROL = 'roll-reveal';
export const AGAIN_CONTROL = 'roll-again';
export const LOOK_CONTROL = 'roll-look';

/** A roll's own message: fit for the whole channel, unless the roll is hidden. */
export function rollMessage(ctx: Context, roll: RollInPlay): Message {
  if (roll.visibility === 'everyone') return publicMessage(ctx, roll);
  const label = holdsSecrets(roll) ? 'Reveal result' : 'Reveal';
  // It is also shown to a GM who looks, and in the history of other channels.
  const isOwn = roll.userId === ctx.user.id && roll.channelId === ctx.place.channelId;
  return {
    content: `-# ${whoSees(roll)}`,
    embeds: [rollEmbed(ctx, roll, readerOf(ctx, roll.campaign))],
    rows: [
      [
        ...openButtons(ctx, roll, 'hidden'),
        { id: controlId(REVEAL_CONTROL, roll), label },
        ...(isOwn ? againButtons(roll) : []),
      ],
    ],
  };
}

export function publicMessage(world: World, roll: RollInPlay, spot: Spot = 'own'): Message {
  return {
    embeds: [rollEmbed(world, roll, 'anyone')],
    rows: [[...openButtons(world, roll, spot), ...gmButtons(roll), ...againButtons(roll)]],
  };
}

/** The post that holds a roll, unless that has been deleted. */
export function postWith(world: World, roll: RollInPlay): Message | undefined {
  return world.features.flatMap((feature) => feature.aroundRoll?.(world, roll) ?? [])[0];
}

export function gmButtons(roll: RollInPlay): Button[] {
  return holdsSecrets(roll) ? [lookButton(roll, 'Look (GM)')] : [];
}

/** All that this person may see of a roll. It is for a private message only. */
export function privateView(ctx: Context, roll: RollInPlay): Message {
  if (roll.visibility !== 'everyone') return rollMessage(ctx, roll);
  return { embeds: [rollEmbed(ctx, roll, readerOf(ctx, roll.campaign))] };
}

/** What the channel sees of a roll made for the GM. */
export function stubMessage(roll: RollInPlay): Message {
  const description =
    roll.character && isPrepared(roll.character)
      ? 'The GM made a hidden roll.'
      : `${bold(roll.roller)} made a hidden roll${roll.campaign ? ' for the GM' : ''}.`;
  return { embeds: [{ description, color: COLORS.hidden }], rows: [[lookButton(roll, 'Look')]] };
}

export function rollEmbed(world: World, roll: RollInPlay, reader: Reader): Embed {
  const { account } = roll;
  const embed = account
    ? { title: plain(account.title), description: account.text, color: COLORS.neutral }
    : rollsEmbed(world, roll.rolls, reader);
  const whole = {
    ...embed,
    description: lines(embed.description, openRollOf(world, roll.rolls)?.text(roll, reader)),
  };
  return {
    author: { name: roll.roller, icon: roll.character?.portrait || undefined },
    ...(isSpoiler(roll.rolls) ? inSpoiler(whole) : whole),
  };
}

function openButtons(world: World, roll: RollInPlay, spot: Spot): Button[] {
  return openRollOf(world, roll.rolls)?.buttons(roll, spot) ?? [];
}

function againButtons({ id, again }: RollInPlay): Button[] {
  return again ? [{ id: controlId(AGAIN_CONTROL, { id }), label: 'Roll again' }] : [];
}

function lookButton({ id }: RollInPlay, label: string): Button {
  return { id: controlId(LOOK_CONTROL, { id }), label };
}

function holdsSecrets({ rolls }: RollInPlay): boolean {
  return rolls.some(({ check }) => hasSecrets(check));
}

function whoSees({ visibility, campaign }: RollInPlay): string {
  if (visibility === 'me') return 'Hidden from everyone else.';
  return campaign ? 'Hidden from the other players.' : 'Hidden. There is no GM here to look at it.';
}
