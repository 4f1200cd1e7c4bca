// What a person does in WordPress's own pages, with the mouse and the keyboard.
import assert from 'node:assert/strict';
import { ZIP } from './site.js';

const DESK = { width: 1280, height: 1100 };
export const BLOCK = '[data-type="siga/board"].is-selected';

export const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

/** A tab with cookies of its own: a visitor's, or that of the user who is named. It closes with the test `t`. */
export async function openTab(t, browser, { origin }, user) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  page.errors = [];
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.setDefaultTimeout(30_000);
  await page.setViewport(DESK);
  if (!user) return page;
  await page.goto(`${origin}/wp-login.php?redirect_to=${origin}/wp-admin/profile.php`);
  // The page moves the focus by a timer, which would scatter typed letters.
  await page.$$eval('#user_login, #user_pass', (fields, name) => fields.forEach((field) => (field.value = name)), user);
  await follow(page, '#wp-submit');
  return page;
}

export async function uploadPlugin(page, { origin }) {
  await page.goto(`${origin}/wp-admin/plugin-install.php?tab=upload`);
  await (await page.$('#pluginzip')).uploadFile(ZIP);
  await follow(page, '#install-plugin-submit');
  await follow(page, 'a::-p-text(Activate Plugin)');
  assert.match(await page.$eval('#message', ({ innerText }) => innerText), /Plugin activated/);
}

/** Adds the block at the end of the post, through the inserter. */
export async function addBlock(page, title = 'Siga board') {
  const count = (await page.$$('[data-type="siga/board"]')).length;
  await page.locator('.edit-post-header-toolbar__inserter-toggle').click();
  await page.locator('.block-editor-inserter__search input').fill(title);
  await page.locator('[class*="editor-block-list-item-siga-board"]').click();
  await page.waitForFunction(
    (before) => document.querySelectorAll('[data-type="siga/board"]').length > before,
    {},
    count,
  );
  await page.locator('.edit-post-header-toolbar__inserter-toggle.is-pressed').click();
}

export async function fieldOf(page, label) {
  const found = await page.waitForSelector(`::-p-xpath(//label[normalize-space()="${label}"])`);
  return found.evaluateHandle(({ control }) => control);
}

export async function choose(page, label, value) {
  await (await fieldOf(page, label)).select(value);
}

/** Puts `text` in the place of what a field holds, all at once. */
export async function paste(page, label, text) {
  const field = await fieldOf(page, label);
  await field.click();
  await field.evaluate((element) => element.select());
  await page.keyboard.sendCharacter(text);
}

export const press = (page, text) => page.locator(`${BLOCK} button::-p-text(${text})`).click();

/** Publishes or updates the post, and gives its address. */
export async function save(page) {
  if (await page.$('.editor-post-publish-panel__toggle'))
    await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-button').click();
  return (await page.waitForSelector('.components-snackbar a')).evaluate(({ href }) => href);
}
