import { press } from './demo-helpers.js';

export const PHONE = { width: 360, height: 640 };
export const LESSON = 'siga-lesson';
/** `b4-b3` solves it, and any other step is a mistake. */
export const TRAP =
  'mode="puzzle" position="4w/1b3/2wb1/5/w4 b move" rules="siga capture=optional">{Take it.} b4-b3 {Caught.}';

export const chapter = (title, id = '', board = TRAP) =>
  `<section id="${id && `about-${id}`}"><h2>${title}</h2><siga-board id="${id}" ${board}</siga-board></section>`;
export const THREE = [chapter('One', 'one'), chapter('Two', 'two'), chapter('Three', 'three')];

export const pageOf = (chapters, attributes = 'storage-key="unit"') =>
  `<!doctype html><html lang="en"><title>A unit</title><script src="/dist/siga-board.js"></script>
  <main><h1>A unit</h1><siga-lesson ${attributes}>${chapters.join('')}</siga-lesson></main>`;

export const progressOf = (page) => page.$eval(LESSON, ({ progress }) => progress);
export const statusesOf = async (page) => (await progressOf(page)).tasks.map(({ status }) => status);
export const untilDone = (page, count) =>
  page.waitForFunction((done) => document.querySelector('siga-lesson').progress.done === done, { polling: 20 }, count);

/** The places of the chapters that can be seen. */
export const shownChapters = (page) =>
  page.$$eval('siga-lesson > section', (all) =>
    all.flatMap((section, place) => (section.checkVisibility() ? place : [])),
  );

/** A selector for the board of the open chapter. */
export const boardOf = async (page) =>
  `siga-lesson > section:nth-of-type(${(await progressOf(page)).chapter + 1}) siga-board`;

/** Types a name over what the open form holds. */
export async function typeName(page, name) {
  await (await page.waitForSelector(`${LESSON} >>> input`)).evaluate((input) => input.select());
  await page.keyboard.type(name);
  await press(page, 'OK', LESSON);
}

export async function openSummary(page) {
  await page.click(`${LESSON} >>> summary`);
  await page.click(`${LESSON} >>> li:last-child button`);
}
