import { sendKeys } from '@web/test-runner-commands';
import { click, eventsOf, expect, insert, settled, until } from './helpers.js';

const RECORD = '1. a1 a2 2. b1 b2 (2. d1 d2 3. d4 d5) 3. e4 e3';
const replay = (id) => `<siga-board id="${id}" mode="replay" controls="none">${RECORD}</siga-board>`;

async function page(markup) {
  const first = insert(markup);
  const all = (name) => [...first.parentNode.querySelectorAll(name)];
  await Promise.all(all('siga-board').map(({ ready }) => ready));
  return { boards: all('siga-board'), links: all('siga-link') };
}

describe('a link in prose', () => {
  it('shows its turn on the nearest board before it, or on the one that it names', async () => {
    const { boards, links } = await page(`${replay('one')}${replay('two')}
      <p><siga-link>2. <b>d1 d2</b></siga-link> or <siga-link for="three">3.</siga-link></p>${replay('three')}`);
    for (const link of links) {
      await click(link);
      await Promise.all(boards.map(settled));
    }
    expect(boards.map(({ state }) => state.ply)).to.eql([0, 4, 6]);
    expect((await boards[1].goTo('end')).position).to.equal('3b1/3b1/5/b2w1/b2w1 w place');
  });

  it('is a button for the keyboard, and brings its board into view', async () => {
    const { boards, links } = await page(`${replay('one')}<p style="margin-top: 3000px"><siga-link>1. a1</siga-link>`);
    expect(links[0].shadowRoot.querySelector('span').role).to.equal('button');
    links[0].focus();
    expect(boards[0].getBoundingClientRect().bottom).to.be.below(0);
    await sendKeys({ press: ' ' });
    await until(() => boards[0].getBoundingClientRect().top > -1);
    expect(boards[0].state.ply).to.equal(1);
  });

  it('reports a board or a turn that is not there, and changes nothing', async () => {
    const { boards, links } = await page(
      `${replay('one')}<siga-link for="none">1.</siga-link> <siga-link>9. a1</siga-link>`,
    );
    for (const link of links) await click(link);
    await until(() => eventsOf(boards[0], 'error').length === 2);
    expect(eventsOf(boards[0], 'error').map(({ code }) => code)).to.eql(['bad-attribute', 'bad-argument']);
    expect(boards[0].state.ply).to.equal(0);
  });
});
