import type { Button, Modal, ModalField } from '../discord/message.ts';
import type { ControlRequest } from '../discord/request.ts';
import { refuse } from '../rules/refusal.ts';
import { deleteForm, findForm, getForm, refillForm, saveForm } from '../store/interactions.ts';
import type { Context } from './context.ts';
import { control, type Subject } from './control.ts';
import { openModal } from './outcome.ts';

export const reopenForm = control({
  name: 'form',
  load: ({ db }, id) => getForm(db, Number(id)),
  allow({ user }, form): void {
    if (form.userId !== user.id) refuse('That form is someone else’s.');
  },
  run: (_ctx, form) => openModal(JSON.parse(form.modal) as Modal),
});

export function keepForm({ db, now, user, place }: Context, modal: Modal): void {
  saveForm(db, {
    userId: user.id,
    guildId: place.guildId,
    controlId: modal.id,
    modal: JSON.stringify(modal),
    at: now,
  });
}

export function dropForm({ db, user }: Context, { controlId }: ControlRequest): void {
  const form = findForm(db, user.id, controlId);
  if (form) deleteForm(db, form.id);
}

/** Keeps what was typed into a refused modal, and gives the button that brings it back. */
export function rescueForm({ db, user }: Context, { controlId, fields }: ControlRequest): Button[] {
  const form = findForm(db, user.id, controlId);
  if (!form) return [];
  const modal = JSON.parse(form.modal) as Modal;
  refillForm(
    db,
    form.id,
    JSON.stringify({ ...modal, fields: modal.fields.map((field) => refill(field, fields[field.id] ?? [])) }),
  );
  return [reopenButton(form)];
}

export function reopenButton(form: Subject): Button {
  return { id: reopenForm.id(form), label: 'Edit and try again', style: 'primary' };
}

function refill(field: ModalField, values: readonly string[]): ModalField {
  if (field.kind !== 'select') return { ...field, value: values[0] };
  return {
    ...field,
    options: field.options.map((option) => ({ ...option, selected: values.includes(option.value) })),
  };
}
