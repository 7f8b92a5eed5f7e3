import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import type { Select } from '../payloads/controls.ts';
import type { Label } from '../payloads/modal.ts';

export interface SeenOption {
  label: string;
  value: string;
  description?: string | undefined;
  emoji?: string | undefined;
  default: boolean;
}

/** Anything that takes a person's input: a modal's field, or a select on a message. */
export interface Field {
  kind: 'text' | 'paragraph' | 'select' | 'users' | 'files' | 'radio' | 'checkboxes' | 'checkbox';
  type: ComponentType;
  customId: string;
  label: string;
  description?: string | undefined;
  placeholder: string;
  required: boolean;
  disabled: boolean;
  /** Characters for text, otherwise how many may be chosen. */
  min: number;
  max: number;
  options: SeenOption[];
  /** The text that is filled in at first. */
  value: string;
  /** The values that are chosen at first. */
  defaults: string[];
}

type Input = Label['component'] | Select;

function particularsOf(input: Input, count: number): Pick<Field, 'kind'> & Partial<Field> {
  switch (input.type) {
    case ComponentType.TextInput: {
      const kind = input.style === TextInputStyle.Short ? 'text' : 'paragraph';
      return { kind, min: input.min_length, max: input.max_length, value: input.value ?? '' };
    }
    case ComponentType.StringSelect:
      return { kind: 'select', min: input.min_values, max: input.max_values };
    case ComponentType.UserSelect: {
      const defaults = (input.default_values ?? []).map(({ id }) => id);
      return { kind: 'users', min: input.min_values, max: input.max_values, defaults };
    }
    case ComponentType.FileUpload:
      return { kind: 'files', min: input.min_values ?? 1, max: input.max_values ?? 1 };
    case ComponentType.CheckboxGroup:
      return { kind: 'checkboxes', min: input.min_values ?? 1, max: input.max_values ?? count };
    case ComponentType.RadioGroup:
      return { kind: 'radio' };
    case ComponentType.Checkbox:
      return { kind: 'checkbox', required: false, defaults: input.default ? ['true'] : [] };
  }
}

export function fieldOf(input: Input, label = '', description?: string): Field {
  const options = ('options' in input ? input.options : []).map((option) => ({
    ...option,
    emoji: option.emoji?.name,
    default: option.default ?? false,
  }));
  return {
    type: input.type,
    customId: input.custom_id,
    label,
    description,
    placeholder: ('placeholder' in input && input.placeholder) || '',
    required: !('required' in input && input.required === false),
    disabled: 'disabled' in input && input.disabled === true,
    min: 1,
    max: 1,
    options,
    value: '',
    defaults: options.filter((option) => option.default).map((option) => option.value),
    ...particularsOf(input, options.length),
  };
}
