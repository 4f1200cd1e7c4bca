// Random use of a board, against a simple model: what an author wrote or the players played only ever grows, by play at its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine.ts';
import { fromCheckpoint } from '../../src/game/checkpoint.ts';
import { useSite } from './harness.js';
import { seededRandom, seeds } from './seeds.js';
import { opening, readCase } from './watched.js';

const STEPS = 60;
const CHAIN = '[Position "4w/5/5/bw1b1/1wb2 b move"]';
const WIN = '[Position "5/4b/1b3/5/3bw b move"]';
const SCENES = {
  'the classic replay': { attributes: 'mode="replay" ply="27"', record: readCase('classic.siga') },
  'a short replay': {
    attributes: 'mode="replay"',
    record: `${CHAIN} {Two stones. [%marks b1]} d2-c2! {Right.} (c1-c2? {Wrong.} b1-c1 (e5-e4)) a2-a1 e5-e4`,
  },
  'a resigned game': { attributes: 'ai="white"', record: '[Result "white"] a1 a2 {Early.} e1 (e3) e2 b1' },
  'a game that was won': { attributes: '', record: `${WIN} e4-e3 e1-e2 d1-e1` },
  'a puzzle': { attributes: 'mode="puzzle"', record: `${WIN} e4-e3! (d1-d2? {Two ways out.} e1-e2) e1-e2 d1-e1` },
  'an unfinished game': { attributes: '', record: 'a1 a2 e1 e2 b1', mayGrow: true },
};

/** These say that they replace a game, or they leave the page. */
const AVOIDED = ['undo', 'take-back', 'replace', 'new-game', 'rematch', 'open', 'save-over', 'copy', 'download'];

const site = useSite({ reusesTab: true });

/** In the page: does one thing that a person might, and says what it was. Clicks are scripted, so that there can be many. */
async function use(kind, choice, avoided) {
  const board = document.querySelector('siga-board');
  await board.ready;
  const root = board.shadowRoot;
  const pick = (items) => items[choice % items.length];
  const settled = () => board.toSvg().then(() => board.updateComplete);
  const click = (element) => {
    element?.click();
    return settled();
  };
  const square = (name) => root.querySelector(`[data-square=${name}]`);
  const ways = {
    async act() {
      const action = pick(board.state.legal) ?? '';
      for (const name of action.match(/[a-i]\d/g) ?? []) await click(square(name));
      return action;
    },
    async tap() {
      const element = pick(root.querySelectorAll('[data-square]'));
      await click(element);
      return element.dataset.square;
    },
    async press() {
      const buttons = [...(root.querySelector('.sheet') ?? root).querySelectorAll('button[name]:not([aria-disabled])')];
      const button = pick(buttons.filter(({ name }) => !avoided.includes(name)));
      await click(button ?? root.querySelector('.backdrop'));
      return button?.name;
    },
    async entry() {
      const entry = pick(root.querySelectorAll('[part~=move]'));
      const text = entry?.textContent;
      await click(entry);
      return text;
    },
    async key() {
      const key = pick(['ArrowLeft', 'ArrowRight', 'Home', 'End', 'Enter', 'Escape']);
      square('b2').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
      return key;
    },
    goTo: () => board.goTo(pick(['end', 0, board.state.ply >> 1])).then(({ ply }) => ply),
    async kill() {
      window.workers.at(-1).dispatchEvent(new ErrorEvent('error'));
    },
    async move() {
      board.remove();
      await board.updateComplete;
      document.body.append(board);
    },
  };
  return ways[kind]();
}

const WEIGHTS = { act: 24, press: 36, entry: 12, tap: 4, key: 6, goTo: 4, kill: 2, move: 2, reload: 3, tab: 7 };
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));

/** A tree as plain data. `keeps` says which of a node's children belong in it. */
function outline(node, keeps = () => true) {
  const { action, kind, comment, marks, glyph, outcome } = node;
  const children = node.children.filter(keeps).map((child) => outline(child, keeps));
  return { action, kind, comment, marks, glyph, outcome, children };
}

/** The part of `tree` that has the shape of `model`. It equals the model if nothing was changed or put before it. */
function within(tree, model) {
  const children = tree.children.slice(0, model.children.length);
  return { ...tree, children: children.map((child, index) => within(child, model.children[index])) };
}

const treeOf = (record, keeps) => outline(Game.fromRecord(record).tree.root, keeps);
const isMainLine = (_, index) => index === 0;

function lookAt(page) {
  return page.evaluate(async () => {
    const board = document.querySelector('siga-board');
    const errors = window.heard.filter(({ name, code }) => name === 'error' && code !== 'worker-lost');
    return {
      record: await board.toRecord(),
      saves: [localStorage, sessionStorage].map((storage) => storage.getItem(board.storageKey)).filter(Boolean),
      faults: [...window.uncaught, ...errors.map(({ message }) => message)],
    };
  });
}

async function study(random, url, { record, mayGrow }, story) {
  const written = treeOf(record);
  const openTab = async () => ({ page: await site.open(url), played: written });
  const tabs = [await openTab()];
  let [tab] = tabs;
  for (let step = 0; step < STEPS; step++) {
    const kind = KINDS[random(KINDS.length)];
    let beforeReload;
    if (kind === 'tab') {
      // The first half has one tab, in which nothing but a button may remove a try.
      if (step > STEPS / 2) tab = tabs[1 - tabs.indexOf(tab)] ??= await openTab();
      story.push(`tab ${tabs.indexOf(tab) + 1}`);
    } else if (kind === 'reload') {
      story.push(kind);
      beforeReload = await lookAt(tab.page);
      await tab.page.reload();
    } else {
      story.push(`${kind} ${(await tab.page.evaluate(use, kind, random(1000), AVOIDED)) ?? ''}`);
    }

    const now = await lookAt(tab.page);
    assert.deepEqual(now.faults, []);
    assert.deepEqual(within(treeOf(now.record), tab.played), tab.played, now.record);
    if (mayGrow) tab.played = treeOf(now.record, isMainLine);
    for (const save of now.saves.map((text) => JSON.parse(text)).filter((saved) => saved.record)) {
      const untried = outline(fromCheckpoint(save).tree.root, ({ tried }) => !tried);
      assert.deepEqual(mayGrow ? within(untried, written) : untried, written, JSON.stringify(save));
    }
    if (beforeReload && tabs.length === 1) {
      const made = treeOf(beforeReload.record);
      assert.deepEqual(within(treeOf(now.record), made), made, `${beforeReload.record}\nbecame\n${now.record}`);
    }
  }
}

for (const seed of seeds(1)) {
  Object.entries(SCENES).forEach(([name, scene], index) => {
    test(`nothing that a reader does changes ${name}, and every save opens (seed ${seed})`, async (t) => {
      // Painting would take most of the time.
      const board = `<siga-board style="display: none" storage-key="${name} ${seed}" level="1" ${scene.attributes}>${scene.record}</siga-board>`;
      const story = [];
      await study(seededRandom(seed * 100 + index), site.serve(opening(site) + board), scene, story).catch((error) => {
        t.diagnostic(`After: ${story.join(', ')}`);
        throw error;
      });
    });
  });
}
