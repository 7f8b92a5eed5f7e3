export const STORY_KINDS = ['scene', 'post', 'roll', 'fight', 'award', 'correction'] as const;

export type StoryKind = (typeof STORY_KINDS)[number];
