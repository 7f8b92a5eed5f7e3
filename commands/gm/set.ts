import { command, option, required, type Suggest } from '../../src/app/command.ts';
import { attempt, Refusal } from '../../src/rules/refusal.ts';
import { charactersIn } from '../../src/store/characters.ts';
import { correct, suggestFields, valueOption } from '../character/set.ts';
import { fightFields, fightNames, setInFight } from '../fight/set.ts';
import { gmCampaign } from '../shared/campaign.ts';
import { namedCharacter, suggestNames } from '../shared/characters.ts';

const suggestSubjects: Suggest = (ctx, typed) => {
  const campaign = gmCampaign(ctx);
  const names = new Set([
    ...fightNames(ctx, campaign),
    ...charactersIn(ctx.db, campaign).map(({ name }) => name),
  ]);
  return suggestNames(
    typed,
    [...names].map((name) => ({ name })),
  );
};

const suggestAnyField: Suggest = (ctx, typed, { character }) => {
  const campaign = gmCampaign(ctx);
  const inFight = fightFields(ctx, campaign, character ?? '', typed);
  const onSheet = attempt(() => suggestFields(namedCharacter(ctx, campaign, character), typed));
  if (onSheet instanceof Refusal) return inFight;
  return [...inFight, ...onSheet.filter(({ value }) => !inFight.some((field) => field.value === value))];
};

export const setCommand = command({
  name: 'set',
  description: 'Correct anything on a sheet or in a fight, in public',
  options: {
    character: required(option.text('A character, a fighter, or the fight itself', suggestSubjects)),
    field: required(option.text('What to correct', suggestAnyField)),
    value: valueOption,
  },
  run(ctx, { character, field, value }) {
    const campaign = gmCampaign(ctx);
    return (
      setInFight(ctx, campaign, character, field, value) ??
      correct(ctx, campaign, namedCharacter(ctx, campaign, character), field, value)
    );
  },
});
