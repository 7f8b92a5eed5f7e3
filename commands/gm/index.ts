import type { Feature } from '../../src/app/feature.ts';

/** `/gm` gathers the subcommands that the games lend it. */
export function gmFeature(lenders: readonly Feature[]): Feature {
  const subcommands = lenders.flatMap(({ gmCommands = [] }) => gmCommands);
  return { commands: [{ name: 'gm', description: 'Run the campaign', subcommands }] };
}
