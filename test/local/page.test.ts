import { readFile } from 'node:fs/promises';
import { MessageFlags } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findChromium, openPage, phone } from '../support/browser.ts';
import { openTable } from '../support/table.ts';
import { bareTable, button, row } from './bare-bot.ts';

const skip = !findChromium() && process.env.CI !== 'true';
if (skip)
  console.warn('Skipping the browser tests: Chromium was not found. Install it, or set CHROMIUM_PATH.');

async function visit(discord, viewport = undefined) {
  const browser = await openPage(discord.url, viewport);
  onTestFinished(() => browser.close());
  return browser;
}

const sidewaysScroll = (page) =>
  page
    .locator('html, #scroller')
    .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));

describe.skipIf(skip)('the page', () => {
  test('a newcomer rolls and pushes with the real bot, on a phone', async () => {
    const { discord, loadDice } = await openTable({ page: true });
    loadDice(2, 3, 2, 3, 6);
    const { type, press, seat, page, messages, requests, errors } = await visit(discord, phone);
    const rolled = await press('/roll op 5 vs 3');
    expect(rolled).toContain('vs Urgency 3');
    expect(await press('Push')).not.toBe(rolled);
    expect(await messages.count()).toBe(1);

    expect(await type('/roll 3d6 # <img src=x onerror=alert(1)>')).toContain('<img src=x onerror=alert(1)>');
    expect(await type('/roll 3d6 visibility:me')).toContain('Only you can see this');
    await seat('Ben');
    expect([await messages.count(), await messages.locator('img').count()]).toEqual([2, 0]);
    expect(await sidewaysScroll(page)).toBe(false);
    expect(requests.filter((url) => !url.startsWith(`${discord.url}/`))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('a press changes its message, a private reply keeps to its seat, and text stays text', async () => {
    const { discord, bot } = await bareTable({ page: true });
    bot.answer = (it) => {
      if (it.isAutocomplete()) return it.respond([]);
      if (it.isButton()) return it.update({ content: 'Pushed', components: [] });
      const text = it.options.getString('text');
      if (!text) return it.reply({ components: [row(button('Push'))] });
      const embeds = [{ title: text, description: text, footer: { text } }];
      return it.reply({ content: text, embeds, flags: MessageFlags.Ephemeral });
    };
    const { type, press, seat, messages, requests, errors } = await visit(discord);
    await type('/echo');
    expect(await press('Push')).toContain('Pushed');

    const markup = '<img src=x onerror=alert(1)>';
    const secret = await type(`/echo ${markup}`);
    expect(secret.split(markup)).toHaveLength(5);
    expect(secret).toContain('Only you can see this');
    expect([await messages.count(), await messages.locator('img').count()]).toEqual([2, 0]);
    expect(await seat('Ben')).toContain('Pushed');
    expect(await messages.count()).toBe(1);
    expect(requests.filter((url) => !url.startsWith(`${discord.url}/`))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('a command can be put together by keyboard alone, with the bot’s autocomplete', async () => {
    const { discord, bot, ben } = await bareTable({ page: true });
    bot.answer = (it) =>
      it.isAutocomplete()
        ? it.respond([{ name: `Label of ${it.options.getFocused()}`, value: 'the-value' }])
        : it.reply(it.options.data.map(({ name, value }) => `${name}=${value}`).join(' '));
    const { page, settled, box, type, problem } = await visit(discord);
    for (const [text, ...keys] of [
      ['/ec', 'Enter'],
      ['fi', 'ArrowDown', 'Enter'],
      ['who:b', 'Tab'],
      ['', 'Enter'],
    ]) {
      await page.keyboard.type(text);
      await settled();
      for (const key of keys) await page.keyboard.press(key);
    }
    expect(await settled()).toContain(`text=the-value who=${ben.id}`);

    await type('/echo count:0');
    expect([await problem(), await box.inputValue()]).toEqual(['count must be at least 1.', '/echo count:0']);
  });

  test('selects, modals, files and pings work on a phone, and nothing is fetched from elsewhere', async () => {
    const { discord, bot, ben } = await bareTable({ page: true });
    const options = ['One', 'Two', 'Three'].map((label) => ({ label, value: label.toLowerCase() }));
    const label = (name, component) => ({
      type: 18,
      label: name,
      component: { custom_id: name, ...component },
    });
    const fields = [
      label('Notes', { type: 4, style: 2 }),
      label('Who', { type: 5 }),
      label('Side', { type: 21, options }),
      label('Rules', { type: 22, options }),
      label('Sheet', { type: 19 }),
    ];
    bot.answer = async (it) => {
      if (it.isButton()) return it.showModal({ custom_id: 'form', title: 'Form', components: fields });
      if (it.isStringSelectMenu()) return it.reply(`<@${ben.id}> ${it.values}`);
      if (it.isModalSubmit()) {
        const content = [...it.fields.fields.values()].map((field) => field.value ?? field.values).join(' ');
        const attachment = it.fields.getUploadedFiles('Sheet').first().url;
        return it.reply({ content, files: [{ name: 'copy.txt', attachment }] });
      }
      return it.reply({
        embeds: [
          {
            title: 'w'.repeat(256),
            description: '[x](javascript:alert(1))',
            image: { url: `${discord.url}/elsewhere.png` },
          },
        ],
        components: [row(button('Edit')), row({ type: 3, custom_id: 's', options, max_values: 2 })],
      });
    };
    const browser = await visit(discord, phone);
    const { page } = browser;
    await browser.type('/echo');
    expect(await sidewaysScroll(page)).toBe(false);
    expect(await browser.messages.locator('a, img').count()).toBe(0);

    expect(await browser.choose(['One', 'Three'])).toContain('@Ben one,three');
    const bensSeat = page.getByRole('button', { name: 'Play as Ben' });
    expect(await bensSeat.getAttribute('title')).toBe('1 new ping');
    await browser.seat('Ben');
    expect(await bensSeat.getAttribute('title')).toBeNull();

    await browser.press('Edit');
    const Sheet = { name: 'sheet.txt', data: Buffer.from('Name: Piccolo') };
    const answer = await browser.submit({
      Notes: 'a\nb',
      Who: 'Ben',
      Side: 'Two',
      Rules: ['One', 'Two'],
      Sheet,
    });
    expect(answer).toContain(`a\nb ${ben.id} two one,two`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'copy.txt' }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toBe('Name: Piccolo');
    expect(browser.requests.filter((url) => url.includes('elsewhere'))).toEqual([]);
    expect([...browser.errors, ...bot.errors, ...discord.violations]).toEqual([]);
  });
});
