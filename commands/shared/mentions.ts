import type { Command, Option, Suggest } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import type { Feature } from '../../src/app/feature.ts';
import { refuse } from '../../src/rules/refusal.ts';
import { charactersIn, chosenCharacterId } from '../../src/store/characters.ts';
import { fightAt } from '../../src/store/fights.ts';
import { nameIn } from '../../src/store/names.ts';
import { requireCampaign } from './campaign.ts';

/** The options that ask for characters or fighters, in whichever command. */
const NAMING = ['as', 'character', 'characters', 'targets', 'owner'];
const MENTION = /<@!?(\d{17,20})>/g;

/** In a feature's commands, a player's mention then means their character. */
export function readingMentions(feature: Feature): Feature {
  const commands = feature.commands?.map((top) =>
    'run' in top ? reading(top) : { ...top, subcommands: top.subcommands.map(reading) },
  );
  return { ...feature, commands };
}

function reading(command: Command): Command {
  const options = Object.entries(command.options ?? {});
  if (!options.some(([name]) => NAMING.includes(name))) return command;
  return {
    ...command,
    options: Object.fromEntries(options.map(([name, option]) => [name, suggesting(option)])),
    run: (ctx, values) => command.run(ctx, withNames(ctx, values)),
  };
}

function suggesting(option: Option<unknown>): Option<unknown> {
  const inner = option.suggest;
  if (!inner) return option;
  const suggest: Suggest = (ctx, typed, others) => inner(ctx, typed, withNames(ctx, others));
  return { ...option, suggest };
}

function withNames<Values extends Record<string, unknown>>(ctx: Context, values: Values): Values {
  const named = NAMING.flatMap((option) => {
    const typed = values[option];
    return typeof typed === 'string' && typed.match(MENTION) ? [[option, namesFor(ctx, typed)]] : [];
  });
  return named.length > 0 ? { ...values, ...Object.fromEntries(named) } : values;
}

/** Of a player's several characters: one in the fight here, before their current one. */
function namesFor(ctx: Context, typed: string): string {
  const { db, place } = ctx;
  const campaign = requireCampaign(ctx);
  const everyone = charactersIn(db, campaign);
  // A character may be called by a mention too.
  if (everyone.some(({ name }) => name === typed)) return typed;
  const fight = fightAt(db, campaign.id, place.channelId);
  // Discord puts a space after each mention, so a row of them has no commas.
  return typed.replace(/>\s*(?=<@)/g, '>, ').replace(MENTION, (_, userId: string) => {
    const owned = everyone.filter(({ ownerId }) => ownerId === userId);
    const fighting = owned.filter(({ fightId }) => fightId === fight?.id);
    const likely = fighting.length > 0 ? fighting : owned;
    const chosenId = chosenCharacterId(db, campaign.id, userId);
    const character = likely.find(({ id }) => id === chosenId) ?? likely.at(-1);
    if (character) return character.name;
    const who = nameIn(db, place.guildId, userId) ?? 'That person';
    return refuse(`${who} has no character in ${campaign.name}. /character list shows who has.`);
  });
}
