/** Makes anyone's text show as typed in content, titles, descriptions and fields. */
export function plain(text: string): string {
  return text.replace(/[\\*_~`|[\]<]/g, '\\$&').replace(/^([ \t]*)([#>-])/gm, '$1\\$2');
}

/** For a post or a narration. Emphasis, quotes and spoilers are part of writing; disguised links and mentions show as typed. */
export function prose(text: string): string {
  return text.replace(/[\\[\]<]/g, '\\$&');
}

export function bold(text: string): string {
  return `**${plain(text)}**`;
}

export function mention(userId: string): string {
  return `<@${userId}>`;
}

export function channelMention(channelId: string): string {
  return `<#${channelId}>`;
}

/** Shown in each reader's own time zone: "in 3 hours", or with style `f` a date and time. */
export function timestamp(at: number, style: 'R' | 'f' = 'R'): string {
  return `<t:${Math.floor(at / 1000)}:${style}>`;
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => part).join('\n');
}
