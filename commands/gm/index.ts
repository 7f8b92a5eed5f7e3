import type { Feature } from '../../src/app/feature.ts';
import { restCommand } from './rest.ts';
import { sceneCommand } from './scene.ts';
import { setCommand } from './set.ts';
import { undoButton, undoCommand } from './undo.ts';

/** `/gm` has its own subcommands, and those that the other features lend it. */
export function gmFeature(lenders: readonly Feature[]): Feature {
  const lent = lenders.flatMap(({ gmCommands = [] }) => gmCommands);
  const subcommands = [sceneCommand, ...lent, restCommand, setCommand, undoCommand];
  return { commands: [{ name: 'gm', description: 'Run the campaign', subcommands }], controls: [undoButton] };
}
