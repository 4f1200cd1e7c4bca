import {
  afterAChanceToAct,
  FREED,
  click,
  eventsOf,
  expect,
  fetchCase,
  find,
  insert,
  mount,
  settled,
  square,
  textOf,
  until,
} from './helpers.js';

const TYPED_END = 'bbbww/bb1bb/w1b2/wb1bb/b1ww1 w move';

describe('attributes', () => {
  it('start over when they say what the game is, and only if they change', async () => {
    const board = await mount('size="7"');
    await board.play('a1');
    Object.assign(board, {
      size: '7',
      rules: 'siga',
      level: 5,
      theme: 'flat',
      orientation: 'flipped',
      controls: 'minimal',
      mode: 'replay',
      player: 'none',
    });
    board.setAttribute('size', '7');
    await settled(board);
    expect(board.state.ply).to.equal(1);
    board.removeAttribute('size');
    await board.ready;
    expect([board.size, board.state.size, board.state.ply]).to.eql([5, 5, 0]);
    expect(board.events.at(-1)).to.eql({ type: 'siga-change', state: board.state });
  });

  it('take effect in order with calls', async () => {
    const board = await mount();
    board.size = 9;
    const played = board.play('i9');
    board.rules = 'SEEGA';
    expect(await played).to.include({ size: 9, rules: 'siga', ply: 1 });
    await board.ready;
    expect(board.state).to.include({ rules: 'seega', ply: 0 });
  });

  it('take any letter case, and nothing for the default', async () => {
    const board = await mount('size=" 7 " mode="Replay" ai="" level=""');
    Object.assign(board, { theme: undefined, position: null });
    await board.ready;
    expect([board.state.size, board.events, find(board, '[part=error]')]).to.eql([7, [], null]);
  });

  for (const [name, bad, good, code, words] of [
    ['size', '6', '7', 'bad-size', '5, 7 or 9'],
    ['size', 'big', '9', 'bad-size', '"big"'],
    ['rules', 'siga chain=long', 'siga chain=none', 'bad-rules', 'any, same, same-optional, none'],
    ['position', 'bb/ww', FREED, 'bad-position', 'ranks'],
    ['position', '5/5/5/5/bbb2 b place', FREED, 'bad-position', 'stone counts'],
    ['record', '1. a1 a1', '1. a1 a2', 'bad-record', 'line 1, column 7'],
    ['level', '9', '8', 'bad-attribute', '"9"'],
    ['mode', 'quiz', 'edit', 'bad-attribute', 'puzzle'],
    ['mode', 'puzzle', 'play', 'bad-record', 'solution'],
    ['ply', '-1', 'end', 'bad-attribute', 'whole number'],
    ['marks', 'f6', 'e5', 'bad-marks', 'f6 is not on this board'],
    ['src', '/test/cases/missing.siga', '/test/cases/classic.siga', 'fetch-failed', 'HTTP 404'],
  ]) {
    it(`show a message for ${name}="${bad}", and recover`, async () => {
      const board = insert(`<siga-board ${name}="${bad}"></siga-board>`);
      await board.ready;
      expect(eventsOf(board, 'error').map((error) => error.code)).to.eql([code]);
      expect(textOf(board, 'error')).to.contain(words);
      expect(square(board, 'a1')).to.equal(null);
      board.setAttribute(name, good);
      await settled(board);
      expect(find(board, '[part=error]')).to.equal(null);
      expect(board.state).not.to.equal(null);
      expect([eventsOf(board, 'error').length, eventsOf(board, 'ready').length]).to.eql([1, 1]);
    });
  }

  it('drop the marks that a smaller new board cannot hold', async () => {
    const board = await mount('size="7" marks="g7 a1 a1-g1"');
    await board.newGame({ size: 5 });
    expect(find(board, '[part=marks]').children).to.have.length(1);
  });

  it('give way to newGame() when they are bad', async () => {
    const board = await mount('position="nonsense"');
    expect((await board.newGame({ size: 7 })).size).to.equal(7);
    expect(find(board, '[part=error]')).to.equal(null);
  });
});

describe('records', () => {
  it('come from `record`, `src`, the text and `position`, in that order', async () => {
    const board = await mount(`record="a1" src="/test/cases/typed/clean.txt" position="${FREED}"`, 'a1 a2');
    const plies = [];
    for (const drop of [() => (board.record = ''), () => (board.src = ''), () => board.replaceChildren()]) {
      plies.push(board.state.ply);
      drop();
      await board.ready;
    }
    expect([plies, board.state.position]).to.eql([[1, 30, 2], FREED]);
  });

  it('start from `position` when they name no start and need one', async () => {
    expect((await mount(`position="${FREED}"`, 'b2-c2')).state.phase).to.equal('chain');
    expect(textOf(await mount(`position="${FREED}"`, 'b2-c2 a1-a2'), 'error')).to.contain('column 7');
  });

  it('win over `size` and `rules`', async () => {
    expect((await mount('size="9" rules="seega"', '[Size "7"] [Rules "siga"] a1')).state).to.include({
      size: 7,
      rules: 'siga',
    });
    expect((await mount('', 'g7')).state.size).to.equal(7);
  });

  for (const name of ['bare', 'book-english', 'book-polish', 'clean', 'windows', 'wordpress']) {
    it(`are read from ${name}.txt, as the element’s HTML and by URL`, async () => {
      expect((await mount('', await fetchCase(`typed/${name}.txt`))).state.position).to.equal(TYPED_END);
      expect((await mount(`src="/test/cases/typed/${name}.txt"`)).state.position).to.equal(TYPED_END);
    });
  }

  it('are refused at the line that the author sees', async () => {
    const text = await fetchCase('typed/refused-wrong-victim.txt');
    for (const markup of [text, text.replaceAll('\n', '<br>'), text.replaceAll('\n', '<br />\n')]) {
      const board = insert(`<siga-board>${markup}</siga-board>`);
      await board.ready;
      expect(eventsOf(board, 'error')[0]).to.include({ code: 'bad-record', line: 13 });
    }
  });

  it('follow the text as it changes, but not the caption', async () => {
    const board = await mount('', '<b slot="caption">After a1</b>');
    board.append('e5');
    await until(() => board.state.ply === 1);
    await board.play('e4');
    board.innerHTML = '\n  <b slot="caption">After e5</b>\n  e5\n';
    await settled(board);
    expect(board.state.ply).to.equal(2);
  });

  it('show comments and tags only as text', async () => {
    const board = await mount('mode="replay" ply="end"');
    const hostile = '<img src=x onerror=alert(1)>';
    await board.load(`[Title "${hostile}"] a1 {${hostile}}`);
    expect([textOf(board, 'caption'), textOf(board, 'comment'), find(board, 'img')]).to.eql([hostile, hostile, null]);
  });

  describe('from a slow `src`', () => {
    const realFetch = window.fetch;
    let answers;
    beforeEach(() => {
      answers = [];
      window.fetch = (url, options) =>
        url === 'slow'
          ? new Promise((resolve, reject) => {
              answers.push(resolve);
              options.signal.addEventListener('abort', () => reject(options.signal.reason));
            })
          : realFetch(url, options);
    });
    afterEach(() => (window.fetch = realFetch));

    for (const [name, replace] of Object.entries({
      'a newer one': (board) => (board.src = 'data:,e5'),
      'load()': (board) => board.load('e5'),
    })) {
      it(`never overwrite ${name}`, async () => {
        const board = insert('<siga-board src="slow"></siga-board>');
        await until(() => answers.length);
        await replace(board);
        await board.ready;
        answers[0](new Response('a1 a2'));
        await afterAChanceToAct();
        expect([board.state.position, eventsOf(board, 'error')]).to.eql(['4b/5/5/5/5 b place', []]);
      });
    }

    it('still arrive after a refused load(), and take no tap that came before them', async () => {
      const board = insert('<siga-board src="slow"></siga-board>');
      await until(() => answers.length);
      await board.load('a1 a1').catch(() => undefined);
      await until(() => answers.length === 2);
      await click(square(board, 'e5'));
      answers[1](new Response('a1 a2'));
      await settled(board);
      expect(board.state.position).to.equal('5/5/5/b4/b4 w place');
    });

    it('are given up once they pass the limit', async () => {
      const board = insert('<siga-board src="slow"></siga-board>');
      await until(() => answers.length);
      answers[0](
        new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1 << 18).fill(32)) })),
      );
      await board.ready;
      expect(textOf(board, 'error')).to.contain('8 MB');
    });
  });
});
