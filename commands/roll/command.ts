import { type Command, command, option, required } from '../../src/app/command.ts';
import { followedBy, reply, whisper } from '../../src/app/outcome.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { type Cast, type Check, hasSecrets, showsNpcTotal } from '../../src/rules/roll/check.ts';
import { parseRolls } from '../../src/rules/roll/parse.ts';
import type { Visibility } from '../../src/store/rolls.ts';
import { asOption } from '../shared/characters.ts';
import { settingOf } from './cast.ts';
import { rollMessage, stubMessage } from './message.ts';
import { rollAndLog } from './record.ts';
import { diceOption, edgeOption, vsOption } from './suggest.ts';
import { takeTurnWith } from './turn.ts';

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
    run(ctx, { as, visibility: wanted, ...text }) {
      const setting = settingOf(ctx, as);
      const checks = parseRolls(text, setting.cast);
      const visibility = visibilityOf(checks, setting.cast, wanted);
      const logged = rollAndLog(ctx, ctx, setting, checks, visibility);
      takeTurnWith(ctx, logged);
      const roll = { ...logged, campaign: setting.campaign, character: setting.character };
      const message = rollMessage(ctx, roll);
      if (visibility === 'everyone') return reply(message);
      return visibility === 'me' ? whisper(message) : followedBy(whisper(message), reply(stubMessage(roll)));
    },
  });
}

function visibilityOf(checks: readonly Check[], { byGm }: Cast, wanted: Visibility | undefined): Visibility {
  // A dozen unseen rolls against an NPC would measure it.
  if (wanted === 'me' && !byGm && checks.some(hasSecrets))
    refuse('The GM must be able to see a roll against an NPC. Set visibility to gm or everyone.');
  return wanted ?? (checks.some(showsNpcTotal) ? 'gm' : 'everyone');
}
