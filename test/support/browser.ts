import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** This list replaces Playwright's own, so it repeats what matters of that. */
const unwanted = [
  // Each new window would load the address bar's pages, which takes longer than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // These would use the network.
  'AimEnabled',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // A page would miss taps until its first paint.
  'PaintHolding',
];
const quiet = [
  `--disable-features=${unwanted}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const phone = { width: 390, height: 844 };
const desktop = { width: 1200, height: 800 };

export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return (process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

/** The newest element with exactly that accessible name, or else the newest whose name contains it. */
async function newest(within: Page | Locator, role, name: string): Promise<Locator> {
  const exact = within.getByRole(role, { name, exact: true });
  return ((await exact.count()) > 0 ? exact : within.getByRole(role, { name })).last();
}

/** The page takes a second tap in the same place for half of a double tap, so this waits as a reader would. */
async function tap(target: Locator): Promise<void> {
  await target.page().locator('body:not([data-tapped])').waitFor();
  await target.click();
}

async function chooseIn(page: Page, select: Locator, labels: string[]): Promise<void> {
  await tap(select);
  const list = page.locator('.select-list');
  for (const label of labels) await tap(await newest(list, 'option', label));
  const confirm = list.getByRole('button', { name: 'Select', exact: true });
  if (await confirm.isVisible()) await tap(confirm);
}

/** A value is text, true or false for a checkbox, one or more option labels, or `{ name, data }` for a file. */
async function fillField(page: Page, label: string, value): Promise<void> {
  const field = page.locator(`.modal .form-field > [aria-label*=${JSON.stringify(label)} i]`).first();
  if (value.data)
    return field.setInputFiles({ name: value.name, mimeType: 'text/plain', buffer: value.data });
  if (typeof value === 'boolean') return field.setChecked(value);
  if (await field.getAttribute('aria-haspopup')) return chooseIn(page, field, [value].flat());
  if ((await field.getAttribute('role')) !== 'group') return field.fill(String(value));
  for (const option of [value].flat()) await field.getByLabel(option).first().check();
}

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath, args: quiet });
}

/** Opens the local table's page. Each action resolves, once the page is still, to the text of the last message. */
export async function openPage(url: string, viewport = desktop, shared: Browser | undefined = undefined) {
  const browser = shared ?? (await launchChromium());
  const page = await browser.newPage({ viewport, hasTouch: viewport === phone });
  const requests: string[] = [];
  const errors: string[] = [];
  page.setDefaultTimeout(15_000);
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  const messages = page.getByRole('article');
  const box = page.getByRole('combobox', { name: 'Command' });
  const log = page.getByRole('log');

  async function settled(): Promise<string> {
    for (let before = 'unread', now = ''; before !== now; ) {
      before = now;
      await page.waitForTimeout(100);
      await page.locator('body[aria-busy="false"]').waitFor();
      now = await log.innerHTML();
    }
    return (await messages.allInnerTexts()).at(-1) ?? '';
  }
  const after = (action: Promise<unknown>) => action.then(settled);

  await after(page.goto(url));
  return {
    page,
    messages,
    box,
    requests,
    errors,
    settled,
    tap: (target: Locator) => after(tap(target)),
    seat: (name: string) => after(tap(page.getByRole('button', { name: `Play as ${name}`, exact: true }))),
    /** A channel or thread by name, or `Direct messages`. */
    async channel(name: string) {
      const menu = page.getByRole('button', { name: 'Show channels' });
      if (await menu.isVisible()) await tap(menu);
      return after(tap(await newest(page.getByRole('navigation'), 'button', name)));
    },
    async type(line: string, file?: { name: string; data: Buffer }) {
      if (file)
        await page
          .getByLabel('Attach a file')
          .setInputFiles({ name: file.name, mimeType: 'text/plain', buffer: file.data });
      await box.fill(line);
      return after(box.press('Enter'));
    },
    press: async (label: string) => after(tap(await newest(log, 'button', label))),
    /** In the newest select, or the newest with that placeholder. */
    async choose(labels: string | string[], placeholder?: string) {
      const select = placeholder ? await newest(log, 'button', placeholder) : log.locator('.select').last();
      return after(chooseIn(page, select, [labels].flat()));
    },
    /** Fills the open modal, by its fields' labels, and submits it. */
    async submit(values = {}) {
      for (const [label, value] of Object.entries(values)) await fillField(page, label, value);
      return after(tap(page.getByRole('dialog').getByRole('button', { name: 'Submit' })));
    },
    /** What the page itself refused, if anything. */
    problem: async () => (await page.getByRole('alert').allInnerTexts()).join('\n'),
    screenshot: (path: string) => page.screenshot({ path }),
    close: () => (shared ? page : browser).close(),
  };
}
