import {
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  type APITextInputComponent,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import { clip } from '../rules/words.ts';
import { LIMITS } from './limits.ts';
import type { Modal, ModalField } from './message.ts';
import { toSelectOptions } from './payload.ts';

export function toModal({ id, title, fields }: Modal): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title: clip(title, LIMITS.modalLabel),
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: clip(field.label, LIMITS.modalLabel),
      description: field.hint ? clip(field.hint, LIMITS.option) : undefined,
      component: toInput(field),
    })),
  };
}

function toInput(field: ModalField): APITextInputComponent | APIStringSelectComponent {
  const common = { custom_id: field.id, required: !field.optional };
  if (field.kind === 'select') {
    const options = toSelectOptions(field.options);
    const counts = {
      min_values: field.optional ? 0 : 1,
      max_values: Math.min(field.max ?? 1, options.length),
    };
    return { ...common, ...counts, type: ComponentType.StringSelect, options };
  }
  const maxLength = field.maxLength ?? LIMITS.modalText;
  return {
    ...common,
    type: ComponentType.TextInput,
    style: field.kind === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
    value: field.value ? clip(field.value, maxLength) : undefined,
    placeholder: field.placeholder ? clip(field.placeholder, LIMITS.option) : undefined,
    max_length: maxLength,
  };
}
