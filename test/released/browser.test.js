import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launch } from 'puppeteer-core';
import { browserLaunchOptions } from '../../tools/browsers.mjs';
import { startServer } from '../../tools/server.mjs';
import {
  assertHasAll,
  assertKeeps,
  fixture,
  pageListeningTo,
  perform,
  settled,
  show,
  tap,
  unwrapped,
} from './helpers.js';

const released = fixture('interface.json');
const CHAIN = '4w/5/5/bw1b1/1wb2 b move';
const WIN = '5/4b/1b3/5/3bw b move';
const SAFE_CENTRE = '4w/5/2w2/bw1b1/1wb2 b move';
const REPLAY = '{Two stones. [%marks b1 b2-b3]} 1. d2-c2! {The right order.} a2-a1 2. e5-e4';
let server, browser, page;

before(async () => {
  // How often the computer reports is not fixed.
  const html = pageListeningTo(released.events.filter((type) => type !== 'siga-thinking'));
  const answer = (type, body) => (_, response) => response.writeHead(200, { 'content-type': type }).end(body);
  const routes = new Map([
    ['/boards', answer('text/html', html)],
    ['/game.siga', answer('text/plain', '1. a4 a5')],
  ]);
  server = await startServer({ routes });
  browser = await launch({ ...(await browserLaunchOptions()), defaultViewport: { width: 1000, height: 1400 } });
  page = await browser.newPage();
  await page.goto(`${server.origin}/boards`);
});

after(async () => {
  server?.close();
  await browser?.close();
});

const store = ({ key, stored }) => page.evaluate((...entry) => localStorage.setItem(...entry), key, stored);
const untilPart = (part) =>
  page.waitForFunction((name) => window.board.shadowRoot.querySelector(`[part~="${name}"]`), {}, part);
const untilSaid = (text) =>
  page.waitForFunction((said) => window.board.shadowRoot.textContent.includes(said), {}, text);

describe('attributes and members', () => {
  it('keep their names and defaults', async () => {
    await show(page, '<siga-board></siga-board>');
    const found = await page.evaluate(({ attributes, methods }) => {
      const { board } = window;
      return {
        observed: board.constructor.observedAttributes,
        attributes: attributes.map((entry) => ({ ...entry, initial: board[entry.property] ?? null })),
        methods: methods.filter((name) => typeof board[name] === 'function'),
        written: attributes.filter(({ attribute }) => board.hasAttribute(attribute)),
      };
    }, released);
    assertHasAll(
      found.observed,
      released.attributes.map(({ attribute }) => attribute),
    );
    assertKeeps(found, { attributes: released.attributes, methods: released.methods, written: [] });
  });

  it('take a record from src, annotate it and draw it', async () => {
    await show(page, '<siga-board src="/game.siga" mode="replay" ply="end"></siga-board>');
    const { record, svg } = await page.evaluate(async () => {
      await window.board.annotate({ comment: 'Edges first.', marks: 'c3', glyph: '!' });
      return { record: await window.board.toRecord(), svg: await window.board.toSvg() };
    });
    assert.match(unwrapped(record), /1\. a4 a5! \{Edges first\. \[%marks c3\]\}/);
    assert.match(svg, /<svg[^]*<\/svg>/);
  });

  it('give a hint, and report the search', async () => {
    await show(page, `<siga-board position="${WIN}"></siga-board>`);
    const { hint, progress } = await page.evaluate(async () => {
      const reported = new Promise((resolve) => addEventListener('siga-thinking', ({ detail }) => resolve(detail)));
      return { hint: await window.board.hint(), progress: await reported };
    });
    assertHasAll(Object.keys(hint), ['action', 'score', 'depth', 'nodes', 'line']);
    assertHasAll(Object.keys(progress), ['depth', 'score', 'line']);
    assert.equal(hint.action, 'e4-e3');
  });

  it('put a1 at the bottom left, or flipped at the top right', async () => {
    for (const [orientation, expected] of Object.entries({ normal: [-1, 1], flipped: [1, -1] })) {
      await show(page, `<siga-board orientation="${orientation}"></siga-board>`);
      await settled(page);
      const signs = await page.evaluate(() => {
        const boxOf = (name) => window.board.shadowRoot.querySelector(`[data-square=${name}]`).getBoundingClientRect();
        return ['x', 'y'].map((axis) => Math.sign(boxOf('a1')[axis] - boxOf('e5')[axis]));
      });
      assert.deepEqual(signs, expected);
    }
  });

  it('show a caption from the slot', async () => {
    await show(page, `<siga-board mode="diagram" position="${WIN}"><em slot="caption">Safe</em></siga-board>`);
    await page.waitForSelector('em', { visible: true });
  });
});

describe('events and answers', () => {
  for (const { name, markup, steps } of fixture('events.json')) {
    it(name, async () => {
      await show(page, markup);
      for (const { step, seen } of steps) assertKeeps({ step, seen: await perform(page, step) }, { step, seen });
    });
  }

  it('siga-before-action can stop a user', async () => {
    await show(page, '<siga-board></siga-board>');
    await page.evaluate(() =>
      addEventListener('siga-before-action', (event) => event.preventDefault(), { once: true }),
    );
    assert.equal((await tap(page, 'a1 b1')).position, '5/5/5/5/1b3 b place');
  });
});

describe('messages', () => {
  it('can be replaced, with their placeholders, and fall back along the tag', async () => {
    await page.evaluate(() => {
      const SigaBoard = customElements.get('siga-board');
      SigaBoard.addMessages('de', {
        black: 'Schwarz',
        'to-play': '{player} ist am Zug',
        occupied: '{square} ist besetzt',
      });
      SigaBoard.addMessages('de-AT', { wins: '{player} gewinnt', solved: 'Gelöst' });
    });
    await show(page, `<siga-board lang="de-AT" position="${WIN}"></siga-board>`);
    await untilSaid('Schwarz ist am Zug');
    await tap(page, 'e4 e3 e1 e2 d1 e1');
    await untilSaid('Schwarz gewinnt');
    await show(page, '<siga-board lang="de"></siga-board>');
    await tap(page, 'a1 a1');
    await untilSaid('a1 ist besetzt');
    await show(page, `<siga-board lang="de-AT" mode="puzzle" position="${CHAIN}">d2-c2 a2-a1</siga-board>`);
    await tap(page, 'd2 c2 a2 a1');
    await untilSaid('Gelöst');
  });
});

describe('parts', () => {
  const SQUARES = ['centre', 'safe', 'movable', 'removable', 'selected', 'target', 'victim', 'last', 'emptied'];

  /** Presses the button that a message names, opening menus to find it. Does nothing if its panel is there already. */
  async function reveal(key) {
    await page.evaluate(
      (name) => customElements.get('siga-board').addMessages('en-x-keys', { [name]: `«${name}»` }),
      key,
    );
    await show(page, '<siga-board lang="en-x-keys"></siga-board>');
    await page.waitForFunction(
      (name) => {
        const root = window.board.shadowRoot;
        if (root.querySelector(`[part~=${name}]`)) return true;
        const controls = [...root.querySelectorAll('button, summary')];
        const named = controls.find((control) => control.outerHTML.includes(`«${name}»`));
        (named ?? root.querySelector('[aria-expanded=false], [popovertarget], details:not([open]) > summary'))?.click();
        return false;
      },
      { polling: 100 },
      key,
    );
  }

  it('are all still there', async () => {
    const found = [];
    const collect = async () => {
      await settled(page);
      const parts = await page.evaluate(() =>
        [...window.board.shadowRoot.querySelectorAll('[part]')].map(({ part }) => [...part]),
      );
      const kindsOf = (kind) =>
        parts.filter((names) => names.includes(kind)).flatMap((names) => names.map((name) => `${kind} ${name}`));
      found.push(...parts.flat(), ...kindsOf('square'), ...kindsOf('stone'));
    };
    await show(
      page,
      `<siga-board mode="replay" ply="1" caption="Two" evaluation="shown" position="${CHAIN}">${REPLAY}</siga-board>`,
    );
    await untilPart('evaluation');
    await collect();
    await show(page, `<siga-board position="${SAFE_CENTRE}" rules="siga centre=safe" marks="c3"></siga-board>`);
    await tap(page, 'd2');
    await collect();
    await tap(page, 'c2');
    await collect();
    for (const attributes of ['position="4b/5/5/b1b2/wbwb1 b remove"', 'mode="edit"', 'size="6"']) {
      await show(page, `<siga-board ${attributes}></siga-board>`);
      await collect();
    }
    for (const panel of ['new-game', 'rules']) {
      await reveal(panel);
      await collect();
    }
    assertHasAll(found, [...released.parts, ...SQUARES.map((name) => `square ${name}`), 'stone black', 'stone white']);
  });

  it('take the page’s styles', async () => {
    await show(
      page,
      `<style>siga-board::part(stone black) { background: navy }</style><siga-board position="${WIN}"></siga-board>`,
    );
    await untilPart('stone');
    const colour = await page.evaluate(
      () => getComputedStyle(window.board.shadowRoot.querySelector('[part~=stone][part~=black]')).backgroundColor,
    );
    assert.equal(colour, 'rgb(0, 0, 128)');
  });
});

describe('CSS properties', () => {
  it('each change the look', async () => {
    await show(page, `<siga-board position="${CHAIN}" marks="c3 a1-a2"></siga-board>`);
    await tap(page, 'd2');
    const idle = await page.evaluate(
      (properties) => {
        const { board } = window;
        const PAINT =
          'color background-color background-image border-top-color outline-color box-shadow fill stroke font-family';
        const look = () => {
          for (const animation of board.shadowRoot.getAnimations()) animation.cancel();
          return [...board.shadowRoot.querySelectorAll('*')]
            .flatMap((element) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo)))
            .flatMap((style) => PAINT.split(' ').map((name) => style.getPropertyValue(name)))
            .join();
        };
        return properties.filter((property) => {
          const before = look();
          board.style.setProperty(property, property === '--siga-font' ? 'fantasy' : 'rgb(1, 2, 3)');
          return look() === before;
        });
      },
      released.cssProperties.filter((property) => property !== '--siga-duration'),
    );
    assert.deepEqual(idle, []);
  });

  it('--siga-duration is how long a step takes', async () => {
    await show(page, `<siga-board position="${WIN}" style="--siga-duration: 100s"></siga-board>`);
    await settled(page);
    await perform(page, { call: 'play', with: ['e4-e3'] });
    await page.waitForFunction(() =>
      window.board.shadowRoot.getAnimations().some(({ effect }) => effect.getTiming().duration === 100_000),
    );
  });
});

describe('a saved game opens whole', () => {
  for (const save of fixture('saves.json')) {
    it(save.name, async () => {
      await store(save);
      await show(page, save.markup);
      const { resolved, state, events } = await perform(page, { call: 'toRecord' });
      assertKeeps(state, save.state);
      // Tries are now marked: see the changelog.
      assert.equal(unwrapped(resolved.replaceAll('{[%try]}', '')), unwrapped(save.record));
      assert.deepEqual(
        events.filter(({ type }) => type === 'siga-error'),
        [],
      );
      assertKeeps((await perform(page, { call: 'goTo', with: ['end'] })).state, save.end);
      // The opponent that the user picked plays on, though the markup names none.
      if (JSON.parse(save.stored).opponent) {
        await perform(page, { tap: state.legal.slice(0, 2).join(' '), untilPly: state.ply + 4 });
      }
    });
  }
});

describe('the demo', () => {
  for (const { kind, link, ...expected } of fixture('links.json')) {
    it(`opens a link to a ${kind}`, async () => {
      await page.goto('about:blank');
      await page.goto(`${server.origin}/demo/${link}`);
      const { record, ...shown } = await (
        await page.waitForSelector('siga-board')
      ).evaluate(async (board) => {
        await board.ready;
        const { mode, caption, theme, state } = board;
        return { mode, caption, theme, state, record: await board.toRecord() };
      });
      assertKeeps(
        { ...shown, record: unwrapped(record) },
        { ...expected, mode: kind, record: unwrapped(expected.record) },
      );
    });
  }

  for (const progress of fixture('progress.json')) {
    it(`keeps the ticks of ${progress.page}`, async () => {
      await store(progress);
      await page.goto(`${server.origin}/demo/${progress.page}`);
      await page.waitForFunction(
        (count) =>
          (document.querySelector('siga-lesson')?.progress?.done ?? document.querySelectorAll('.step.done').length) ===
          count,
        {},
        JSON.parse(progress.stored).length,
      );
    });
  }

  it('opens the builder’s draft', async () => {
    const draft = fixture('draft.json');
    await store(draft);
    await page.goto(`${server.origin}/demo/builder.html`);
    await page.waitForFunction(
      async (wanted) => {
        const within = (root) =>
          [...root.querySelectorAll('*')].flatMap((element) => [
            element,
            ...(element.shadowRoot ? within(element.shadowRoot) : []),
          ]);
        const textOf = (element) => {
          if (element.matches('siga-board')) return element.toRecord().catch(() => '');
          return element.matches('input, textarea') ? element.value : element.textContent;
        };
        const shown = (await Promise.all(within(document.body).map(textOf))).join('\n');
        return wanted.every((text) => shown.includes(text));
      },
      { polling: 100 },
      [draft.title, ...draft.content],
    );
  });
});
