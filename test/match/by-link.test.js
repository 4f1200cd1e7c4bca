import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isLink, readLink, writeLink } from '../../src/match/links.ts';
import { axeViolations, play, untilText } from '../demo/demo-helpers.js';
import { stateOf, useSite } from '../pages/harness.js';
import { click, enterName, find, linkOf, listOf, matchPage, person, takeTurn } from './people.js';
import { clickOnBoard, resign, until, untilAt, untilNotice, untilOutcome, untilStatus } from './people.js';

const site = useSite();

async function sendTurn(page, player, ply, actions) {
  await takeTurn(page, player, ply, actions);
  await untilStatus(page, 'Send the link');
  return linkOf(page);
}

function changed(link, changes) {
  const [page, fragment] = link.split('#');
  return page + writeLink({ game: { ...readLink(`#${fragment}`).game, ...changes } });
}

describe('a link', () => {
  const game = {
    id: 'k3',
    side: 'white',
    start: { size: 5, rules: 'siga capture=optional', position: '2w2/5/b3b/5/2w2 b place' },
    entries: ['a1', 'b1', 'black-offer'],
    names: { black: '_Zoë_ *&* 😀', white: 'سلمى' },
  };
  const secrets = { id: 'a'.repeat(32), invitation: 'b'.repeat(32), watchKey: undefined, privateKey: undefined };

  it('reads back whole, has nothing that a chat takes for markup, and is known when cut short', () => {
    for (const linked of [{ game }, { secrets }]) {
      const fragment = writeLink(linked);
      assert.match(fragment, /^#[a-z\d%&=+.-]+$/i);
      for (const end of ['', '.', ').', '%E2%80%9D']) assert.deepEqual(readLink(fragment + end), linked);
      for (let length = '#match='.length; length < fragment.length; length++) {
        const cut = fragment.slice(0, length);
        assert.deepEqual([isLink(cut), readLink(cut)], [true, undefined]);
      }
    }
  });
});

describe('a match by link', () => {
  it('goes to its end and a rematch, through reloads and old links, with no request', async (t) => {
    const url = site.serve(matchPage({ board: 'ai="white" level="1" storage-key="own"' }));
    const ann = await person(t, site, url);
    const requests = [];
    ann.on('request', (request) => requests.push(request.url().split('#')[0]));
    await (
      await ann.createCDPSession()
    )
      .on('Network.webSocketCreated', requests.push.bind(requests))
      .send('Network.enable');
    await play(ann, 'c1 c2');
    await untilAt(ann, 'both', 4);
    const own = await stateOf(ann);
    await enterName(ann, 'Ann');
    await click(ann, 'invite');
    const first = await sendTurn(ann, 'black', 0, 'a1 b1');
    await ann.reload();
    await untilAt(ann, 'black', 2);
    assert.deepEqual([await linkOf(ann), ann.url()], [first, first]);
    await click(ann, 'show-link');
    assert.deepEqual(await axeViolations(ann), []);

    // What the friend's own page would start from plays no part.
    const elsewhere = site.serve(matchPage({ board: 'position="2w2/5/b3b/5/2w2 b place" start="even"' }));
    const bob = await person(t, site, `${elsewhere}${new URL(first).hash}.`);
    await until(bob, (board) => board.state?.position, '5/5/5/5/bb3 w place');
    await bob.goto(first);
    await enterName(bob, 'Bob');
    await takeTurn(bob, 'white', 2, 'e5');
    await bob.reload();
    const second = await sendTurn(bob, 'white', 3, 'd5');
    await ann.goto(second);
    const third = await sendTurn(ann, 'black', 4, 'a2 b2');
    await ann.goto(first);
    await untilNotice(ann, 'You sent this link yourself');
    await untilAt(ann, 'black', 6);
    await ann.goto(second);
    await untilText(ann, 'siga-match >>> [part=bar]', 'Send the link');
    await until(ann, (_, match) => match.link, third);

    await clickOnBoard(ann, 'draw');
    await until(ann, (_, match) => match.link.includes('offer'), true);
    await bob.goto(await linkOf(ann));
    await clickOnBoard(bob, 'decline');
    await resign(bob);
    await untilStatus(bob, 'Game over');
    await ann.goto(await linkOf(bob));
    await untilOutcome(ann, { winner: 'black', reason: 'resignation' });
    await click(ann, 'rematch');
    await untilAt(ann, 'white', 0);
    await bob.goto(await linkOf(ann));
    await until(bob, (board) => [board.player, board.blackName, board.whiteName], ['black', 'Bob', 'Ann']);

    await click(ann, 'leave');
    await untilAt(ann, 'both', 4);
    assert.deepEqual(await stateOf(ann), own);
    const listed = (await listOf(ann)).map((line) => line.slice(0, 2).join(': '));
    assert.deepEqual(listed, ['Bob: Their turn', 'Bob: You won']);
    await ann.goBack();
    await untilAt(ann, 'white', 0);
    const isOwnFile = (address) => address === url || /^(blob:|data:)|\/dist\/siga-(board|match)\.js$/.test(address);
    assert.deepEqual(
      requests.filter((address) => !isOwnFile(address)),
      [],
    );
  });

  it('says when a link is cut short, is illegal or has parted from the game, and loses nothing', async (t) => {
    const page = await person(t, site, site.serve(matchPage()));
    await play(page, 'c1');
    await click(page, 'invite');
    const link = await sendTurn(page, 'black', 0, 'a1 b1');
    await page.goto(link.slice(0, link.indexOf('+b1')));
    await untilNotice(page, 'cut short');
    await until(page, (board) => board.state.position, '5/5/5/5/2b2 b place');
    await page.goto(changed(link, { side: 'black', entries: ['a1', 'b1', 'a1'] }));
    await untilNotice(page, 'against the rules');
    await page.goto(changed(link, { side: 'black', entries: ['a1', 'e1', 'e2', 'e3'] }));
    await untilNotice(page, 'differs');
    await untilAt(page, 'black', 2);
    await click(page, 'open-apart');
    await untilAt(page, 'black', 4);
    await click(page, 'leave');
    assert.equal((await listOf(page)).length, 2);
    page.once('dialog', (dialog) => dialog.accept());
    await click(page, 'forget');
    await find(page, 'li:only-child');
  });

  it('goes on placing for whoever asked, and keeps an older tab in step', async (t) => {
    const page = await person(t, site, site.serve(matchPage()));
    await click(page, 'invite');
    await untilAt(page, 'black', 0);
    await clickOnBoard(page, 'place-rest');
    await untilStatus(page, 'Send the link');
    const entriesIn = (link) => readLink(new URL(link).hash).game.entries;
    const answerTo = (link) => {
      const free = 'a1 b1 c1 d1 e1 a2 b2 c2'.split(' ').filter((square) => !entriesIn(link).includes(square));
      return changed(link, { side: 'black', entries: [...entriesIn(link), ...free.slice(0, 2)] });
    };
    await page.goto(answerTo(await linkOf(page)));
    await untilAt(page, 'black', 6);
    await untilStatus(page, 'Send the link');

    // Both tabs now place, and may choose differently.
    const tab = await person(t, site, answerTo(await linkOf(page)), { beside: page });
    for (const each of [tab, page]) {
      await untilAt(each, 'black', 10);
      await until(
        each,
        (_, { link }) => link.includes(`=${JSON.parse(Object.values(localStorage)[0]).game.entries.join('+')}&`),
        true,
      );
    }
  });

  it('fits a phone in each language, never moves or covers the board, and works by keyboard', async (t) => {
    const page = await person(t, site, site.serve(matchPage({ lang: 'ar' })));
    await (await find(page, '[name=invite]')).press('Enter');
    await until(page, (board) => document.activeElement === board, true);
    const boxOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
    const { top } = await boxOf('siga-board');
    await takeTurn(page, 'black', 0, 'a1 b1');
    for (const [lang, words, direction] of [
      ['ar', 'أرسل الرابط', 'rtl'],
      ['pl-PL', 'Wyślij link', 'ltr'],
      ['de', 'Send the link', 'ltr'],
    ]) {
      await page.$eval('html', (root, tag) => (root.lang = tag), lang);
      await untilStatus(page, words);
      const copy = await boxOf('siga-match >>>> [name=copy-link]');
      assert.ok(copy.top >= 0 && copy.bottom <= top && copy.left >= 0 && copy.right <= 360, lang);
      assert.equal((await boxOf('siga-board')).top, top, lang);
      assert.equal(await page.$eval('siga-match >>>> [part=bar]', (bar) => getComputedStyle(bar).direction), direction);
    }
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'))));
    await (await find(page, '[name=copy-link]')).press('Enter');
    await until(page, (_, { shadowRoot, link }) => shadowRoot.activeElement.selectionEnd === link.length, true);
  });
});
