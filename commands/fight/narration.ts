import { refuseWith } from '../../src/app/outcome.ts';
import { LIMITS } from '../../src/discord/limits.ts';
import { plain } from '../../src/discord/markdown.ts';
import { attempt, Refusal } from '../../src/rules/refusal.ts';
import { parseText } from '../../src/rules/sheet/values.ts';

interface Narrated {
  narration?: string;
}

export function readNarration({ narration = '' }: Narrated): string {
  return parseText(narration, 'The narration');
}

/** Discord forgets what was typed into a refused command, so the narration comes back with the refusal. */
export function keepingNarration<T>({ narration }: Narrated, run: () => T): T {
  if (!narration) return run();
  const result = attempt(run);
  if (!(result instanceof Refusal)) return result;
  const description = plain(narration);
  return refuseWith(
    result.message,
    description.length <= LIMITS.description
      ? { embeds: [{ title: 'Your narration, not sent', description }] }
      : { files: [{ name: 'narration.txt', text: narration }] },
  );
}
