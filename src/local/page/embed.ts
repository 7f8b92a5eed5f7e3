import { html, nothing } from 'lit';
import type { Embed } from '../payloads/message.ts';
import type { View, ViewFile } from '../site/view.ts';
import { link, markdown, titleMarkdown } from './markdown.ts';
import { createDialog, icon, type Shown } from './parts.ts';
import { sentAt } from './time.ts';

type EmbedField = NonNullable<Embed['fields']>[number];

function enlarge({ url, name, description = name }: ViewFile): void {
  const dialog = createDialog('lightbox', description);
  dialog.append(Object.assign(new Image(), { src: url, alt: description }));
  dialog.addEventListener('click', () => dialog.close());
  dialog.showModal();
}

export function picture(file: ViewFile, className: string): Shown {
  const alt = file.description ?? file.name;
  return html`<button class="picture ${className}" @click=${() => enlarge(file)}><img src=${file.url} alt=${alt}></button>`;
}

/** Only uploads are shown: the page fetches nothing from elsewhere. */
function pictureAt(url: string | null | undefined, files: ViewFile[], className: string): Shown {
  if (!url) return nothing;
  const file = files.find(({ name }) => url === `attachment://${name}`);
  if (file) return picture(file, className);
  return html`<span class="placeholder ${className}" role="img" aria-label="Picture from the web, not loaded" title=${url}>${icon('picture')}</span>`;
}

export function isEmbedded(file: ViewFile, embeds: Embed[]): boolean {
  const urls = embeds.flatMap((each) => [
    each.image?.url,
    each.thumbnail?.url,
    each.author?.icon_url,
    each.footer?.icon_url,
  ]);
  return urls.includes(`attachment://${file.name}`);
}

function rowsOf(fields: EmbedField[], perRow: number): EmbedField[][] {
  const rows: EmbedField[][] = [];
  for (const field of fields) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < perRow) last.push(field);
    else rows.push([field]);
  }
  return rows;
}

function showFields(view: View, { fields, thumbnail }: Embed): Shown {
  const showField = ({ name, value }: EmbedField): Shown =>
    html`<div><div class="field-name">${titleMarkdown(view, name)}</div>${markdown(view, value)}</div>`;
  return rowsOf(fields ?? [], thumbnail ? 2 : 3).map(
    (row) => html`<div class="fields">${row.map(showField)}</div>`,
  );
}

function showFooter({ footer, timestamp }: Embed, files: ViewFile[]): Shown {
  const text = [footer?.text, timestamp && sentAt(Date.parse(timestamp))].filter(Boolean).join(' • ');
  return text
    ? html`<div class="embed-footer">${pictureAt(footer?.icon_url, files, 'small')}<span>${text}</span></div>`
    : nothing;
}

export function showEmbed(view: View, embed: Embed, files: ViewFile[]): Shown {
  const { author, title, url, description, color } = embed;
  const stripe =
    typeof color === 'number' ? `border-left-color: #${color.toString(16).padStart(6, '0')}` : '';
  const heading = title ? titleMarkdown(view, title) : undefined;
  return html`<div class="embed" .style=${stripe}>
    <div class="embed-top">
      <div class="embed-text">
        ${author ? html`<div class="embed-author">${pictureAt(author.icon_url, files, 'small')}<span>${author.name}</span></div>` : nothing}
        ${heading ? html`<h3>${url ? link(view, url, heading) : heading}</h3>` : nothing}
        ${description ? markdown(view, description) : nothing}
        ${showFields(view, embed)}
      </div>
      ${pictureAt(embed.thumbnail?.url, files, 'thumbnail')}
    </div>
    ${pictureAt(embed.image?.url, files, 'large')}
    ${showFooter(embed, files)}
  </div>`;
}
