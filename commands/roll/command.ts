import { type Command, command, option, required } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { followedBy, openly, type Reply, refuseWith, reply, whisper } from '../../src/app/outcome.ts';
import { type Check, hasSecrets, showsNpcTotal } from '../../src/rules/check/check.ts';
import { refuse } from '../../src/rules/refusal.ts';
import type { Cast } from '../../src/rules/roll/cast.ts';
import type { RollText } from '../../src/rules/roll/parse.ts';
import { NoSheet } from '../../src/rules/roll/parse-side.ts';
import { parseWithSpoilers } from '../../src/rules/roll/spoiled.ts';
import type { Visibility } from '../../src/store/rolls.ts';
import { startButtons } from '../shared/campaign.ts';
import { asOption } from '../shared/characters.ts';
import { creationButtons } from '../shared/creation.ts';
import { type Setting, settingOf } from '../shared/roll/cast.ts';
import { keptWhileOpen } from '../shared/roll/closing.ts';
import { rollMessage, stubMessage } from '../shared/roll/message.ts';
import { rollAsTyped } from '../shared/roll/turn.ts';
import { diceOption, edgeOption, vsOption } from './suggest.ts';

export const rollOptions = { dice: required(diceOption), vs: vsOption, edge: edgeOption, as: asOption };

export function rollCommand(name: string, description: string): Command {
  return command({
    name,
    description,
    anywhere: true,
    options: {
      ...rollOptions,
      visibility: option.choice<Visibility>('Who sees it. A hidden roll can be revealed later', {
        everyone: 'everyone',
        me: 'me',
        gm: 'gm',
      }),
    },
    run: (ctx, typed) => followedBy(...rollTyped(ctx, typed)),
  });
}

export function rollTyped(
  ctx: Context,
  { as, visibility: wanted, ...text }: RollText & { as?: string; visibility?: Visibility },
): [Reply, ...Reply[]] {
  const setting = settingOf(ctx, as);
  const checks = readRolls(ctx, text, setting);
  const visibility = visibilityOf(checks, setting.cast, wanted);
  const again = { visibility: wanted, isCopy: setting.cast.actor?.isCopy, ...text };
  const logged = rollAsTyped(ctx, setting, { checks, visibility, text }, again);
  if ('kind' in logged) return [logged];
  const roll = { campaign: setting.campaign, character: setting.character, ...logged };
  const message = rollMessage(ctx, roll);
  const involvesNpc = setting.character?.npc || checks.some(hasSecrets);
  if (visibility === 'everyone') return [(involvesNpc ? reply : openly)(keptWhileOpen(ctx, roll, message))];
  return visibility === 'me' ? [whisper(message)] : [whisper(message), reply(stubMessage(roll))];
}

/** A roll by name, without a sheet, comes with the offer to make one or to start a campaign. */
export function readRolls(ctx: Context, text: RollText, { campaign, cast }: Setting): Check[] {
  try {
    return parseWithSpoilers(text, cast);
  } catch (error) {
    if (!(error instanceof NoSheet)) throw error;
    if (campaign && !cast.actor && !cast.byGm)
      refuseWith(error.message, { rows: [creationButtons(ctx, campaign)] });
    if (!campaign && ctx.place.guildId !== null && ctx.place.botIsMember)
      refuseWith(error.message, { rows: [startButtons()] });
    throw error;
  }
}

function visibilityOf(checks: readonly Check[], { byGm }: Cast, wanted: Visibility | undefined): Visibility {
  // A dozen unseen rolls against an NPC would measure it.
  if (wanted === 'me' && !byGm && checks.some(hasSecrets))
    refuse('The GM must be able to see a roll against an NPC. Set visibility to gm or everyone.');
  return wanted ?? (checks.some(showsNpcTotal) ? 'gm' : 'everyone');
}
