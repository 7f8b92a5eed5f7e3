import { command, option, required } from '../../src/app/command.ts';
import { correct, suggestFields, valueOption } from '../character/set.ts';
import { gmCampaign } from '../shared/campaign.ts';
import { characterOption, namedCharacter } from '../shared/characters.ts';

export const setCommand = command({
  name: 'set',
  description: 'Correct anything on a sheet or in a fight, in public',
  options: {
    character: required(characterOption),
    field: required(
      option.text('What to correct', (ctx, typed, others) => suggestFields(namedCharacter(ctx, gmCampaign(ctx), others.character), typed)),
    ),
    value: valueOption,
  },
  run(ctx, { character, field, value }) {
    const campaign = gmCampaign(ctx);
    return correct(ctx, campaign, namedCharacter(ctx, campaign, character), field, value);
  },
});
