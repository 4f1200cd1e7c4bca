import { BLOCKED, FREED, expect, findAll, mount, settled, square, squaresThatAre, tap, textOf } from './helpers.js';

const GAME = `1. e4 e3 2. c2 b1 3. b2 b4 4. a1 a3 5. a4 c5 6. c4 b5 7. c1 e2 8. b3 d3 9. a2 d1 10. a5 d4 11. e5 e1
  12. d2 d5 13. xb1 b2-b1 14. b3-c3 15. b1-b2 16. c3-b3 a1-b1 b1-a1`;

/** Each trap as the square that its jaws close on, and `|` or `-` for the way that they lie. */
function traps(board) {
  const found = findAll(board, '.trap').map((trap) => {
    const { x, y, width, height } = trap.getBoundingClientRect();
    const { dataset } = board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
    return dataset.square + (width > height ? '-' : '|');
  });
  return found.sort();
}

async function sentences(board) {
  const all = [];
  for (const lang of ['pl', 'ar', 'en']) {
    await settled(Object.assign(board, { lang }));
    all.push(textOf(board, 'last-turn'));
  }
  return all;
}

describe('the last turn', () => {
  it('stays whole on the board and in a sentence, until the user acts', async () => {
    const board = await mount('player="black"', GAME);
    expect(await sentences(board)).to.eql([
      'Białe idą z c3 na b3, bicie b4 między b3 a b5; potem z a1 na b1, bicie b2 między b1 a b3; ' +
        'potem z b1 na a1, bicie a2 między a1 a a3',
      'تحرك الأبيض من c3 إلى b3، مع أسر b4 بين b3 و b5؛ ثم من a1 إلى b1، مع أسر b2 بين b1 و b3؛ ' +
        'ثم من b1 إلى a1، مع أسر a2 بين a1 و a3',
      'White stepped from c3 to b3, capturing b4 between b3 and b5; then from a1 to b1, capturing b2 between b1 and b3; ' +
        'then from b1 to a1, capturing a2 between a1 and a3',
    ]);
    expect(squaresThatAre(board, 'emptied')).to.eql(['a2', 'b2', 'b4']);
    expect(squaresThatAre(board, 'last')).to.eql(['a1', 'b1', 'b3', 'c3']);
    expect(findAll(board, '.lost.black')).to.have.length(3);
    for (const orientation of ['flipped', 'normal']) {
      await settled(Object.assign(board, { orientation }));
      expect(traps(board)).to.eql(['a2|', 'b2|', 'b4|']);
    }
    await tap(board, 'c1-b1');
    expect([textOf(board, 'last-turn'), squaresThatAre(board, 'emptied'), traps(board)]).to.eql([
      'Black stepped from c1 to b1',
      [],
      [],
    ]);
  });

  it('gives the reason for a removal, and shows the stone in its own colour with no trap', async () => {
    const board = await mount(`position="${BLOCKED}"`, 'xc2');
    expect(await sentences(board)).to.eql([
      'Białe zdejmują c2, bo Czarne nie miały ruchu',
      'رفع الأبيض c2 لأن الأسود محاصر',
      'White removed c2 because Black was blocked',
    ]);
    expect([squaresThatAre(board, 'emptied'), traps(board)]).to.eql([['c2'], []]);
    expect(square(board, 'c2').querySelector('.lost.white')).to.exist;
  });

  it('draws the centre, a threatened stone and a lost one each in its own way', async () => {
    const board = await mount(`position="${FREED}"`);
    const look = (name) => {
      const { backgroundImage, borderTopStyle } = getComputedStyle(square(board, name), '::after');
      return backgroundImage === 'none' ? borderTopStyle : 'cross';
    };
    await tap(board, 'b2');
    expect([look('c3'), look('d2'), traps(board)]).to.eql(['cross', 'solid', ['d2-']]);
    await tap(board, 'c2');
    expect([look('d2'), traps(board)]).to.eql(['dashed', ['d2-']]);
  });
});
