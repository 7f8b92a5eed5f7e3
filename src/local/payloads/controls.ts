import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { distinct, filledText, text } from './parse.ts';

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target predates the v flag
const oneEmoji = new RegExp('^(?:\\p{RGI_Emoji}|[\\p{Emoji}&&\\p{Extended_Pictographic}])$', 'v');

const emoji = z
  .object({ id: z.string().nullish(), name: z.string() })
  .refine((value) => value.id || oneEmoji.test(value.name), 'is not an emoji');

export const customId = filledText(100);

export const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: filledText(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((value) => value.label || value.emoji, 'a button needs a label or an emoji')
  .refine(
    (value) =>
      value.style === ButtonStyle.Link ? value.url && !value.custom_id : value.custom_id && !value.url,
    'a link button has only a url, and any other only a custom_id',
  );

const option = z.object({
  label: filledText(100),
  value: filledText(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});
export type Option = z.infer<typeof option>;

export function options(least: number, most: number): z.ZodType<Option[]> {
  return z
    .array(option)
    .min(least)
    .max(most)
    .refine((list) => distinct(list.map((each) => each.value)), 'option values must be unique');
}

const selectShape = {
  custom_id: customId,
  placeholder: text(150).optional(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  required: z.boolean().optional(),
  disabled: z.boolean().optional(),
};

export const stringSelect = z
  .object({ type: z.literal(ComponentType.StringSelect), options: options(1, 25), ...selectShape })
  .refine((value) => value.min_values <= value.max_values, 'min_values exceeds max_values')
  .refine((value) => value.max_values <= value.options.length, 'max_values exceeds the number of options')
  .refine(
    (value) => value.options.filter((each) => each.default).length <= value.max_values,
    'more default options than max_values',
  );

export const userSelect = z
  .object({
    type: z.literal(ComponentType.UserSelect),
    default_values: z.array(z.object({ id: z.string(), type: z.literal('user') })).optional(),
    ...selectShape,
  })
  .refine((value) => value.min_values <= value.max_values, 'min_values exceeds max_values')
  .refine(
    (value) => (value.default_values?.length ?? 0) <= value.max_values,
    'more defaults than max_values',
  );

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect> | z.infer<typeof userSelect>;
