import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { customId, options, stringSelect, userSelect } from './controls.ts';
import { distinct, filledText, text } from './parse.ts';

const inputShape = { custom_id: customId, required: z.boolean().optional() };
const countShape = {
  min_values: z.int().min(0).max(10).optional(),
  max_values: z.int().min(1).max(10).optional(),
};

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    style: z.enum(TextInputStyle),
    label: z.never('the label belongs on the Label around a text input').optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    value: text(4000).optional(),
    placeholder: text(100).optional(),
    ...inputShape,
  })
  .refine((input) => input.min_length <= input.max_length, 'min_length exceeds max_length')
  .refine(
    ({ value, min_length, max_length }) =>
      !value || (value.length >= min_length && value.length <= max_length),
    'the value does not fit the input',
  );

const checkboxGroup = z
  .object({
    type: z.literal(ComponentType.CheckboxGroup),
    options: options(1, 10),
    ...inputShape,
    ...countShape,
  })
  .refine(
    (group) => (group.max_values ?? 0) <= group.options.length,
    'max_values exceeds the number of options',
  );

const radioGroup = z
  .object({ type: z.literal(ComponentType.RadioGroup), options: options(2, 10), ...inputShape })
  .refine((group) => group.options.filter((each) => each.default).length <= 1, 'more than one default');

const input = z
  .discriminatedUnion('type', [
    textInput,
    stringSelect,
    userSelect,
    checkboxGroup,
    radioGroup,
    z.object({ type: z.literal(ComponentType.FileUpload), ...inputShape, ...countShape }),
    z.object({
      type: z.literal(ComponentType.Checkbox),
      custom_id: customId,
      default: z.boolean().optional(),
    }),
  ])
  .refine((value) => !('disabled' in value && value.disabled), 'a modal cannot hold a disabled component')
  .refine(
    (value) => !('min_values' in value && value.min_values === 0 && value.required !== false),
    'min_values of 0 needs required: false',
  );

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: filledText(45),
  description: text(100).optional(),
  component: input,
});
export type Label = z.infer<typeof label>;

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: filledText(4000) });

export const modalBody = z.object({
  custom_id: customId,
  title: filledText(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((part) => ('component' in part ? part.component.custom_id : []))),
      'custom ids must be unique',
    ),
});
export type Modal = z.infer<typeof modalBody>;
