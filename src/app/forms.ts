import type { Button, Message, Modal, ModalField } from '../discord/message.ts';
import type { ControlRequest } from '../discord/request.ts';
import { Refusal, refuse } from '../rules/refusal.ts';
import { deleteForm, findForm, getForm, refillForm, saveForm } from '../store/interactions.ts';
import type { Context } from './context.ts';
import { control, type Subject } from './control.ts';
import { textBack } from './hand-back.ts';
import { type Answer, openModal, refusalMessage, whisper } from './outcome.ts';
import type { Steps } from './slow.ts';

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

/** Keeps what was typed into a refused modal, and adds the button that brings it back to the refusal. */
export function rescueForm(
  { db, user }: Context,
  { controlId, fields }: ControlRequest,
  refusal: Message,
): Message {
  const form = findForm(db, user.id, controlId);
  if (!form) return withTyped(refusal, fields);
  const modal = JSON.parse(form.modal) as Modal;
  refillForm(
    db,
    form.id,
    JSON.stringify({ ...modal, fields: modal.fields.map((field) => refill(field, fields[field.id] ?? [])) }),
  );
  return { ...refusal, rows: [[reopenButton(form)], ...(refusal.rows ?? [])] };
}

/** A form whose work is slow is kept until that is done, since it may yet be refused. */
export async function settleForm(
  steps: Steps,
  request: ControlRequest,
  work: Promise<Answer>,
): Promise<Answer> {
  try {
    const answer = await work;
    await steps.act((ctx) => dropForm(ctx, request));
    return answer;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return whisper(await steps.act((ctx) => rescueForm(ctx, request, refusalMessage(error))));
  }
}

/** A form that is not on record, as after a restore, cannot be reopened. Its text comes back to be copied. */
function withTyped(refusal: Message, fields: ControlRequest['fields']): Message {
  const text = Object.values(fields)
    .map((values) => values.join(', '))
    .filter((value) => value.trim() !== '')
    .join('\n\n');
  const { embeds = [], files = [] } = textBack('What you typed', text);
  return {
    ...refusal,
    embeds: [...embeds, ...(refusal.embeds ?? [])],
    files: [...files, ...(refusal.files ?? [])],
  };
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
