import { command } from '../../src/app/command.ts';
import type { Context } from '../../src/app/context.ts';
import { anyone, control, stateless } from '../../src/app/control.ts';
import type { Feature } from '../../src/app/feature.ts';
import { update, whisper } from '../../src/app/outcome.ts';
import { lines } from '../../src/discord/markdown.ts';
import type { File, Message } from '../../src/discord/message.ts';
import { LARGEST_CAMPAIGN_FILE } from '../../src/rules/import/campaign-file.ts';
import { formatNumber } from '../../src/rules/words.ts';
import { charactersOwnedBy } from '../../src/store/characters.ts';
import { heldAbout } from '../../src/store/people.ts';
import { CANCEL_BUTTON } from '../shared/cancel.ts';
import { COLORS } from '../shared/colors.ts';
import { erase } from './erase.ts';

const NOTICE = lines(
  'Scouter keeps your Discord id and display name with what you give it: characters, rolls, posts, duels and settings. It uses them only to run your games, and cannot read your other messages.',
  '`/privacy export` gives you a copy and `/privacy delete` removes it. A server’s data goes 30 days after the bot is removed from it. Report a problem to whoever hosts this bot.',
);

const showCommand = command({
  name: 'show',
  description: 'What Scouter holds about you',
  run(ctx) {
    const counts = Object.entries(everythingHeld(ctx)).flatMap(([name, rows]) =>
      rows.length > 0 ? `${name}: **${formatNumber(rows.length)}**` : [],
    );
    const fields = [{ name: 'Held about you, in all servers', value: lines(...counts) || 'Nothing.' }];
    return whisper({ embeds: [{ title: 'Your data', description: NOTICE, fields, color: COLORS.neutral }] });
  },
});

const exportCommand = command({
  name: 'export',
  description: 'Get a copy of everything held about you',
  run: (ctx) => whisper(exportPart(ctx, 0)),
});

const deleteCommand = command({
  name: 'delete',
  description: 'Delete everything held about you',
  run: () =>
    whisper({
      content: lines(
        'Delete your characters, rolls, posts and settings in **every** server? This cannot be undone.',
        'Your duels are conceded, any campaign that you run passes to a co-GM or a player, and undo is cleared in your campaigns. Messages already in Discord stay there.',
      ),
      rows: [
        [
          { id: exportButton.id({ id: 0 }), label: 'Export first' },
          { id: deleteButton.id({ id: '' }), label: 'Delete my data', style: 'danger' },
          CANCEL_BUTTON,
        ],
      ],
    }),
});

// Both act only on whoever presses them.
const exportButton = control({
  name: 'privacy-export',
  load: stateless,
  allow: anyone,
  run: (ctx, { id }) => whisper(exportPart(ctx, Number(id))),
});

const deleteButton = control({
  name: 'privacy-delete',
  load: stateless,
  allow: anyone,
  run(ctx) {
    if (Object.values(everythingHeld(ctx)).every((rows) => rows.length === 0))
      return update('Nothing is held about you.');
    erase(ctx);
    return update('Your data is deleted.');
  },
});

export const privacyFeature: Feature = {
  commands: [
    {
      name: 'privacy',
      description: 'See, export or delete your data',
      anywhere: true,
      subcommands: [showCommand, exportCommand, deleteCommand],
    },
  ],
  controls: [exportButton, deleteButton],
};

function everythingHeld(ctx: Context): Record<string, unknown[]> {
  const ofGames = ctx.features.flatMap((feature) => Object.entries(feature.privacy?.export(ctx) ?? {}));
  return {
    characters: charactersOwnedBy(ctx.db, ctx.user.id),
    ...Object.fromEntries(ofGames),
    ...heldAbout(ctx.db, ctx.user.id),
  };
}

/** One file, unless years of rolls need several. */
function exportPart(ctx: Context, index: number): Message {
  const held = Object.entries(everythingHeld(ctx));
  const count = Math.ceil(Buffer.byteLength(JSON.stringify(held)) / (LARGEST_CAMPAIGN_FILE / 2));
  const share = (rows: unknown[]): unknown[] =>
    rows.slice(Math.floor((rows.length * index) / count), Math.floor((rows.length * (index + 1)) / count));
  const text = JSON.stringify({
    userId: ctx.user.id,
    ...Object.fromEntries(held.map(([name, rows]) => [name, share(rows)])),
  });
  const file: File = { name: `scouter-data${count > 1 ? `-${index + 1}` : ''}.json`, text };
  return {
    content: `Everything that Scouter holds about you${count > 1 ? `, part ${index + 1} of ${count}` : ''}.`,
    files: [file],
    rows: [index + 1 < count ? [{ id: exportButton.id({ id: index + 1 }), label: 'Next part' }] : []],
  };
}
