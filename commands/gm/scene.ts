import { command, option } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { reply } from '../../src/app/outcome.ts';
import { lines, plain } from '../../src/discord/markdown.ts';
import { atNewScene, rollNarcolepsy } from '../../src/rules/one-piece/scene.ts';
import { parseName } from '../../src/rules/sheet/values.ts';
import { type Campaign, saveCampaign } from '../../src/store/campaigns.ts';
import { charactersIn, saveCharacter } from '../../src/store/characters.ts';
import { tellStory } from '../../src/store/story.ts';
import { closePushes } from '../roll/push.ts';
import { gmCampaign } from '../shared/campaign.ts';
import { COLORS } from '../shared/colors.ts';

export const sceneCommand = command({
  name: 'scene',
  description: 'Begin a new scene. In One Piece, Will refills and open pushes close',
  options: {
    name: option.text('What to call it, for the recap'),
    combat: option.boolean('One Piece: a scene with combat, so nobody nods off'),
  },
  run(ctx, { name, combat = false }) {
    const current = gmCampaign(ctx);
    const campaign = saveCampaign(ctx.db, { ...current, scene: current.scene + 1 });
    const title = `Scene ${campaign.scene}${name === undefined ? '' : `: ${parseName(name, 'A scene’s name')}`}`;
    const { audienceId } = ctx.place;
    tellStory(ctx, campaign.id, { kind: 'scene', text: title, audienceId });
    closePushes(ctx, campaign);
    const { system } = campaign;
    const description = system === 'op' ? onePieceScene(ctx, { ...campaign, system }, combat) : undefined;
    return reply({ embeds: [{ title: plain(title), description, color: COLORS.neutral }] });
  },
});

function onePieceScene(ctx: Context, campaign: Campaign<'op'>, combat: boolean): string {
  const cast = charactersIn(ctx.db, campaign);
  for (const character of cast.filter(({ sheet }) => sheet.willBurnt > 0 || sheet.freePushUsed)) {
    saveCharacter(
      ctx,
      { ...character, sheet: atNewScene(character.sheet) },
      `Will refilled for scene ${campaign.scene}`,
    );
  }
  // An NPC's quirks are the GM's secret, and so is whether they are in the scene.
  const naps = (combat ? [] : cast.filter(({ npc }) => !npc)).flatMap(({ name, sheet }) => {
    const roll = rollNarcolepsy(sheet, ctx.dice);
    return roll
      ? `${name} rolls ${roll.face} on the Narcolepsy d10 and ${roll.asleep ? 'falls asleep' : 'stays awake'}.`
      : [];
  });
  for (const text of naps)
    tellStory(ctx, campaign.id, { kind: 'roll', text, audienceId: ctx.place.audienceId });
  return lines('Everyone’s Will is full again, and open rolls are kept as they stand.', ...naps.map(plain));
}
