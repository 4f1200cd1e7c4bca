import assert from 'node:assert/strict';
import { test } from 'node:test';
import { acceptsDraw } from '../../src/ai/draw-offer.ts';
import { Game } from '../../src/engine.ts';
import { best } from './best.js';

const WALL = 'bbbbb/bbbbb/w4/1w3/w1w1b';
const NO_WALL = 'bb1bb/b1w1b/1w1w1/b1w1b/bb1b1';
/** Eleven against four, but White is in time to build a wall if it has the turn. */
const WALL_TO_COME = 'bbbbb/bbbbb/4b/1w1w1/1w1w1';

const judge = (position, rules) => best(new Game({ position, rules }), { nodes: 30_000 });

function played(options, actions) {
  const game = new Game(options);
  for (const action of actions.split(' ')) game.play(action);
  return game;
}

test('takes a win, and only a decided game scores beyond 10000', async () => {
  const { action, score } = await judge('bbbbb/bbb2/5/3b1/1bw2 b move');
  assert.equal(action, 'd2-d1');
  assert.ok(score > 10_000);
  const rout = await judge('bbbbbbbbb/bbbbbbbbb/bbbbbbbbb/bbbbbbbbb/9/9/9/9/w1w1w1w1w b move');
  assert.ok(rout.score > 1500 && rout.score <= 10_000, String(rout.score));
});

test('scores for the player who acts, and thinks little of a lead against a wall', async () => {
  const [open, openForWhite, walled] = await Promise.all(
    [`${NO_WALL} b move`, `${NO_WALL} w move`, `${WALL} b move`].map((position) => judge(position)),
  );
  assert.ok(open.score > 200 && openForWhite.score < -200, `${open.score} and ${openForWhite.score}`);
  assert.ok(walled.score < open.score / 2, String(walled.score));
});

test('while placing, favours the side that will step first', async () => {
  assert.ok((await judge('5/5/5/5/5 b place')).score > 50);
  assert.ok((await judge('5/5/5/5/5 b place', 'siga first=white')).score < -50);
});

test('sees a third repetition coming: a refuge when behind, and a win for the leader under stall=majority', async () => {
  const shuffle = 'a5-a4 e1-e2 a4-a5 e2-e1 a5-a4 e1-e2 a4-a5';
  const position = 'bbbbb/1bbbb/5/5/w3w b move';
  const drawn = await best(played({ position }, shuffle), { nodes: 5000 });
  assert.deepEqual([drawn.action, drawn.score], ['e2-e1', 0]);
  const won = await best(played({ position: 'b4/5/5/5/ww2w b move', rules: 'siga stall=majority' }, shuffle), {
    nodes: 5000,
  });
  assert.equal(won.action, 'e2-e1');
  assert.ok(won.score > 10_000);
});

test('sees the limit on quiet steps', async () => {
  const game = new Game({ position: `${NO_WALL} b move` });
  const place = { tree: game.tree, node: { ...game.node, quietSteps: 99 } };
  assert.equal((await best(place, { nodes: 5000 })).score, 0);
});

test('accepts a draw when it cannot win, whoever is next', async () => {
  const cases = [
    [NO_WALL, 'siga', false, true],
    [WALL, 'siga', true, true],
    [WALL, 'siga stall=majority', false, true],
    ['b3b/5/2w2/5/5', 'siga', true, true],
    ['b3b/5/2w2/5/b4', 'siga', false, true],
  ];
  for (const [stones, rules, black, white] of cases) {
    for (const next of 'bw') {
      const game = new Game({ position: `${stones} ${next} move`, rules });
      assert.deepEqual(
        [await acceptsDraw(game, 'black'), await acceptsDraw(game, 'white')],
        [black, white],
        `${stones} ${next}, ${rules}`,
      );
    }
  }
  assert.equal(await acceptsDraw(new Game({ position: `${WALL_TO_COME} w move` }), 'white'), true);
  assert.equal(await acceptsDraw(new Game(), 'white'), false);
});
