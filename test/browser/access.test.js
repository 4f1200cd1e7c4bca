import '../../node_modules/axe-core/axe.min.js';
import {
  BLOCKED,
  FREED,
  buttonNamed,
  expect,
  find,
  findAll,
  focusedSquare,
  insert,
  keys,
  mount,
  press,
  settled,
  square,
  status,
  tap,
  textOf,
  until,
} from './helpers.js';

const MODES = {
  play: `position="${FREED}" ai="white" evaluation="shown"`,
  diagram: `position="${FREED}" marks="c3 b2-c2 d4=A" caption="A capture"`,
  replay: 'src="/test/cases/classic.siga" ply="30"',
  puzzle: `position="${BLOCKED}" record="{Give up the right stone.} xc2"`,
  edit: 'size="9"',
  broken: '',
};
const LIGHT_AND_DARK = ['color: #111; background: #fff', 'color: #eee; background: #16181c; color-scheme: dark'];

describe('axe', () => {
  for (const [mode, attributes] of Object.entries(MODES)) {
    it(`finds nothing in mode="${mode}", in any theme or language, light or dark`, async () => {
      const board = await mount(`mode="${mode}" ${attributes}`);
      const page = board.parentNode;
      if (mode === 'play') await tap(board, 'b2');
      // Every theme meets every language, and each of them meets both pages.
      for (const [row, theme] of ['sand', 'flat', 'print'].entries()) {
        for (const [column, lang] of ['en', 'pl', 'ar'].entries()) {
          Object.assign(board, { theme, lang });
          page.style.cssText = LIGHT_AND_DARK[(row + column) % 2];
          await settled(board);
          const { violations, passes } = await window.axe.run(page, { rules: { 'target-size': { enabled: true } } });
          expect(
            violations.map(({ id, nodes }) => `${theme} ${lang} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          ).to.eql([]);
          expect(passes).not.to.eql([]);
        }
      }
    });
  }

  it('finds nothing in any sheet, nor in a result', async () => {
    const board = await mount('ai="black" level="1" position="b4/5/5/5/3ww w move"');
    const steps = ['Menu', 'Rules', 'Close', 'Open', 'Cancel', 'New game', 'Cancel', 'Resign', 'Resign'];
    for (const name of steps) {
      await press(board, name);
      const { violations } = await window.axe.run(board, { rules: { 'target-size': { enabled: true } } });
      expect(violations.map(({ id, nodes }) => `${name} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).to.eql(
        [],
      );
    }
    expect(board.state.outcome.reason).to.equal('resignation');
  });
});

describe('for keyboards and screen readers', () => {
  it('is a grid with one tab stop, which the arrow keys move', async () => {
    const board = await mount();
    await keys(board, 'Tab');
    const visited = [focusedSquare(board)];
    for (const key of ['ArrowUp', 'Home', 'ArrowLeft', 'PageDown', 'End'])
      visited.push(await keys(board, key).then(() => focusedSquare(board)));
    expect(visited).to.eql(['c3', 'c4', 'a4', 'a4', 'a1', 'e1']);
    expect(getComputedStyle(square(board, 'e1')).outlineStyle).to.equal('solid');
    await keys(board, 'Tab');
    expect(board.shadowRoot.activeElement.localName).to.equal('input');
    await keys(board, 'Shift+Tab');
    expect(focusedSquare(board)).to.equal('e1');
  });

  it('names each square by what it holds and what can be done there', async () => {
    const board = await mount(`position="${FREED}"`);
    await tap(board, 'b2');
    expect(['b2', 'c2', 'd2', 'c3'].map((name) => square(board, name).getAttribute('aria-label'))).to.eql([
      'b2, black stone, can move',
      'c2, empty, step here, capturing d2',
      'd2, white stone, can be captured',
      'c3, empty, centre',
    ]);
  });

  it('speaks actions, captures and obligations', async () => {
    const board = await mount(`position="${BLOCKED}"`);
    const spoken = () => findAll(board, '[aria-live], [role=status]').map((region) => region.textContent);
    await board.play('xc2');
    expect(spoken()).to.eql(['White removed c2 because Black was blocked. Black must capture.']);
    await board.play('b2-c2');
    await board.undo();
    expect(spoken()[0]).to.equal('Position after: White removed c2 because Black was blocked. Black must capture.');
    board.controls = 'none';
    await board.play('b2-c2');
    expect(spoken()).to.eql([
      'Black stepped from b2 to c2, capturing d2 between c2 and e2. Black to play. Keep capturing.',
    ]);
    expect(findAll(board, 'button')).to.eql([]);
  });

  it('keeps the focus in the board when the focused button goes', async () => {
    const board = await mount();
    buttonNamed(board, 'Place the rest for me').focus();
    await keys(board, 'Enter');
    await until(() => board.state.phase !== 'place');
    expect(focusedSquare(board)).to.equal('c3');
  });
});

describe('languages', () => {
  it('follow the nearest `lang`, per board and live', async () => {
    const polish = insert(`<div lang="pl-PL"><siga-board position="${FREED}"></siga-board></div>`);
    const unknown = await mount(`lang="sw" position="${FREED}"`);
    await polish.ready;
    expect([status(polish), status(unknown), find(unknown, '[part=frame]').lang]).to.eql([
      'Czarne muszą bić',
      'Black must capture',
      'en',
    ]);
    polish.parentNode.lang = 'ar';
    await until(() => status(polish) === 'على الأسود أن يأسر');
  });

  it('reach into shadow roots', async () => {
    const holder = (await mount()).parentNode.appendChild(Object.assign(document.createElement('div'), { lang: 'pl' }));
    const board = holder.attachShadow({ mode: 'open' }).appendChild(document.createElement('siga-board'));
    await board.ready;
    expect(status(board)).to.contain('Czarne');
  });

  it('translate the refusals that players see, and not those that programs get', async () => {
    const board = await mount('lang="pl"');
    await tap(board, 'c3');
    expect(status(board)).to.equal('Środek zostaje pusty do końca rozstawiania');
    expect(await board.play('c3').catch(({ message }) => message)).to.match(/^The centre/);
  });

  it('turn the panels right to left, but not the grid or the notation', async () => {
    const board = await mount('lang="ar"', 'a1 a2');
    expect(
      ['status', 'board', 'moves'].map((part) => getComputedStyle(find(board, `[part=${part}]`)).direction),
    ).to.eql(['rtl', 'ltr', 'ltr']);
  });

  it('keep a try’s name apart from the turn number that follows it', async () => {
    const board = await mount('lang="ar" mode="replay"', 'a1 a2');
    await board.play('e5');
    const [name, number] = ['b', 'small'].map((tag) => find(board, `.try ${tag}`).getBoundingClientRect());
    expect(name.right).to.be.at.most(number.left);
  });

  it('take a host’s own messages, with plurals, falling back message by message', async () => {
    const board = await mount('lang="pl-x-club"', `[Position "b4/5/5/5/4w"] ${'a5-a4 e1-e2 a4-a5 e2-e1 '.repeat(2)}`);
    customElements.get('siga-board').addMessages('pl-x-club', {
      drawn: '<b>Pat</b>',
      repetition: { one: 'jeden', many: 'wiele: {count}', other: 'inne' },
    });
    await press(board, 'Zasady');
    expect([status(board), textOf(board, 'rules').slice(0, 6)]).to.eql(['<b>Pat</b>: wiele: 100', 'Stawia']);
  });
});

describe('themes', () => {
  it('yield to a page’s properties and parts', async () => {
    const board = insert(
      `<style>siga-board::part(status) { color: rgb(1, 2, 3) }</style><siga-board position="${FREED}"></siga-board>`,
    );
    await board.ready;
    const colour = (selector, property = 'backgroundColor') => getComputedStyle(find(board, selector))[property];
    const grounds = new Set();
    for (const theme of ['sand', 'flat', 'print']) {
      for (const colorScheme of ['light', 'dark']) {
        Object.assign(board, { theme }).style.colorScheme = colorScheme;
        await settled(board);
        grounds.add(colour('[part=board]'));
      }
    }
    expect(grounds.size, 'print is white on any page').to.equal(5);
    board.style.cssText = '--siga-board: rgb(4, 5, 6); --siga-black: rgb(7, 8, 9)';
    expect([colour('[part=status]', 'color'), colour('[part=board]'), colour('[part~=black]')]).to.eql([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
      'rgb(7, 8, 9)',
    ]);
  });
});
