import type { HelpTopic } from '../../src/app/feature.ts';
import { COLORS } from './colors.ts';

interface Guide {
  name: string;
  title: string;
  summary: string;
  opening?: string;
  /** A paragraph, or its lines, under each heading. */
  sections: Record<string, string | string[]>;
}

export function guide({ name, title, summary, opening, sections }: Guide): HelpTopic {
  const fields = Object.entries(sections).map(([name, text]) => ({ name, value: [text].flat().join('\n') }));
  return {
    name,
    title,
    summary,
    message: { embeds: [{ title, description: opening, fields, color: COLORS.neutral }] },
  };
}
