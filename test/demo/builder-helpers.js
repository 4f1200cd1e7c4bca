import { writeJson } from '../../src/builder/unit/json.ts';
import { openAfresh, press } from './demo-helpers.js';

/** Opens the builder, on `unit` if one is given. */
export async function openBuilder(site, unit) {
  const page = await openAfresh(site, `builder.html${unit ? '#units' : ''}`);
  if (unit) await paste(page, writeJson(unit));
  await page.waitForSelector('#chapter');
  return page;
}

export async function paste(page, text) {
  await goTo(page, 'units');
  await page.$eval('#pasted', (field, value) => (field.value = value), text);
  await press(page, 'Open what is pasted');
}

export async function goTo(page, step) {
  await (await page.waitForSelector(`.desk-bar [href="#${step}"]`)).click();
  await page.waitForSelector(`.desk-bar [href="#${step}"][aria-current]`);
}

export async function output(page, id) {
  await goTo(page, 'publish');
  await page.waitForSelector('#publish:not([aria-busy])');
  return page.$eval(`#${id}`, ({ value }) => value);
}

export const textsOf = (page, selector) =>
  page.$$eval(selector, (found) => found.map(({ textContent }) => textContent.trim().replace(/\s+/g, ' ')));

/** Drops files, given as texts or bytes by name, on the page. */
export function drop(page, files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  return page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of given)
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, entries);
}

export async function retype(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (field) => field.select());
  await page.keyboard.type(text);
}

/** Presses a button that saves a file, and gives the file's name and bytes. */
export async function downloaded(page, words) {
  await page.evaluate(() => {
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = async function keep() {
      const reader = new FileReader();
      reader.onload = () => (window.saved = { name: this.download, address: reader.result });
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
  await press(page, words);
  const { name, address } = await (await page.waitForFunction(() => window.saved)).jsonValue();
  return { name, bytes: Buffer.from(address.split(',')[1], 'base64') };
}

/** The unit that the browser has saved for the draft that was last changed. */
export function savedUnit(page) {
  return page.evaluate(() => {
    const drafts = Object.entries(localStorage).filter(([key]) => key.startsWith('siga-builder:draft:'));
    const latest = drafts
      .map(([, text]) => text)
      .sort()
      .at(-1);
    return JSON.parse(latest.slice(latest.indexOf(' ')), (key, value) => (key === 'sigaUnit' ? undefined : value));
  });
}
