import { html, nothing, render } from 'lit';
import type { Field, SeenOption } from '../people/fields.ts';
import type { View } from '../site/view.ts';
import { createDialog, icon, type Shown } from './parts.ts';

const listHeight = 340;

function optionsOf(view: View, field: Field): SeenOption[] {
  if (field.kind !== 'users') return field.options;
  return [...view.seats, view.bot].map(({ id, name }) => ({ label: name, value: id, default: false }));
}

function nameOf({ label, placeholder }: Field): string {
  return label || placeholder || 'Make a selection';
}

/** Under the select where there is room, else above. On a phone the style sheet makes it a bottom sheet. */
function anchor(dialog: HTMLElement, to: Element): void {
  const { left, top, bottom, width } = to.getBoundingClientRect();
  const below = innerHeight - bottom > Math.min(listHeight, top);
  const side = below ? `--top: ${bottom + 4}px` : `--bottom: ${innerHeight - top + 4}px`;
  dialog.style.cssText = `--left: ${left}px; --width: ${width}px; ${side}`;
}

function moveFocus(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLElement) || !['ArrowDown', 'ArrowUp'].includes(event.key)) return;
  event.preventDefault();
  const next =
    event.key === 'ArrowDown' ? event.target.nextElementSibling : event.target.previousElementSibling;
  if (next instanceof HTMLElement) next.focus();
}

function openList(
  trigger: Element,
  field: Field,
  options: SeenOption[],
  first: string[],
  done: (values: string[]) => void,
): void {
  const dialog = createDialog('select-list', nameOf(field));
  const { max } = field;
  const min = field.required ? field.min : 0;
  const atOnce = min === 1 && max === 1;
  let chosen = first;

  function finish(): void {
    dialog.close();
    done(chosen);
  }
  function toggle(value: string): void {
    if (chosen.includes(value) && !atOnce) chosen = chosen.filter((each) => each !== value);
    else chosen = max === 1 ? [value] : [...chosen, value];
    if (atOnce) finish();
    else draw();
  }
  function draw(): void {
    const showOption = ({ label, value, description, emoji }: SeenOption): Shown =>
      html`<button role="option" aria-label=${label} aria-selected=${chosen.includes(value)} @click=${() => toggle(value)}>
        ${emoji ?? nothing}<span>${label}${description ? html`<small>${description}</small>` : nothing}</span>
      </button>`;
    const foot = html`<footer>
      <small>Choose ${min === max ? min : `${min} to ${max}`}</small>
      <button class="button style-1" ?disabled=${chosen.length < min || chosen.length > max} @click=${finish}>Select</button>
    </footer>`;
    render(
      html`<div role="listbox" aria-label=${nameOf(field)} aria-multiselectable=${!atOnce} @keydown=${moveFocus}>
        ${options.map(showOption)}
      </div>${atOnce ? nothing : foot}`,
      dialog,
    );
  }

  dialog.addEventListener('click', ({ target }) => target === dialog && dialog.close());
  anchor(dialog, trigger);
  draw();
  dialog.showModal();
}

export function showSelect(
  view: View,
  field: Field,
  chosen: string[],
  done: (values: string[]) => void,
): Shown {
  const options = optionsOf(view, field);
  const labels = options.filter(({ value }) => chosen.includes(value)).map(({ label }) => label);
  const open = ({ currentTarget }: Event): void => {
    if (currentTarget instanceof Element) openList(currentTarget, field, options, chosen, done);
  };
  return html`<button type="button" class="select ${labels.length > 0 ? 'filled' : ''}" aria-haspopup="listbox"
    aria-label=${nameOf(field)} ?disabled=${field.disabled} @click=${open}>
    <span>${labels.join(', ') || field.placeholder || 'Make a selection'}</span>${icon('down')}
  </button>`;
}
