import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';

const RUN_TIME = readFileSync(new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url), 'utf8');

/** The frame of a page that has only that, in its corner, so that its points are the page's. */
export async function frameOf(page) {
  return Object.assign(await (await page.waitForSelector('iframe')).contentFrame(), { mouse: page.mouse });
}

/** A school's platform: scorm-again in a page, with a package in its frame. */
export async function openPlatform(site) {
  const page = await site.open(site.serve('<!doctype html><body style="margin: 0">'));
  await page.addScriptTag({ content: RUN_TIME });
  return {
    page,

    upload(zip) {
      for (const [name, bytes] of Object.entries(unzipSync(zip))) {
        const headers = name.endsWith('.js') ? { 'content-type': 'text/javascript' } : {};
        site.serve(Buffer.from(bytes), { path: `/package/${name}`, headers });
      }
    },

    /** Gives the lesson's frame. The page's `written` lists the names that the lesson sets. */
    async enter(cmi) {
      await page.bringToFront();
      await page.evaluate((kept) => {
        window.API = new window.Scorm12API({ logLevel: 5 });
        window.API.loadFromJSON(kept);
        window.written = [];
        window.API.on('LMSSetValue', (name) => window.written.push(name));
        document.body.innerHTML =
          '<iframe src="/package/index.html" style="border: 0" width="900" height="950"></iframe>';
        return new Promise((resolve) => (document.querySelector('iframe').onload = resolve));
      }, cmi);
      return frameOf(page);
    },

    /** Gives what the platform keeps for the pupil. */
    leave: () =>
      page.evaluate(async () => {
        await new Promise((onload) => Object.assign(document.querySelector('iframe'), { onload, src: 'about:blank' }));
        if (!window.API.isTerminated()) throw new Error('The lesson did not finish its session');
        const { core, suspend_data, objectives } = window.API.renderCMIToJSONObject().cmi;
        const { lesson_status, score, student_name } = core;
        return { suspend_data, objectives, core: { lesson_status, score, student_name } };
      }),
  };
}
