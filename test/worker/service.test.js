import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Service } from '../../src/worker/service.ts';

const CHAIN = '4w/5/5/bw1b1/1wb2 b move';

/** One board in a service of its own. Everything passes through a clone, as it does through a port. */
async function boardOf(opening) {
  const progress = [];
  const service = new Service((message) => progress.push(message.progress));
  const unwrap = async (answer) => {
    const { value, failure } = structuredClone(await answer);
    if (failure) throw Object.assign(new Error(failure.message), failure);
    return value;
  };
  return {
    service,
    progress,
    opened: await unwrap(service.open(1, opening)),
    open: (next) => unwrap(service.open(1, next)),
    run: (...call) => unwrap(service.run(1, call)),
    ask: (...call) => unwrap(service.ask(1, 7, call)),
  };
}

const gameOf = async (update) => (await update).snapshot.game;
const listOf = ({ moves }) =>
  moves.map(({ action, depth, tried }) => `${action}${'>'.repeat(depth)}${tried ? '~' : ''}`).join(' ');

test('a board opens from a checkpoint, a record, a position or an even start, in that order', async () => {
  const opening = {
    checkpoint: { record: 'e5', path: [0] },
    record: 'a1 a2 a3',
    ply: 2,
    position: CHAIN,
    isEven: true,
  };
  const positions = [];
  for (const dropped of ['checkpoint', 'record', 'position']) {
    positions.push((await boardOf(opening)).opened.snapshot.position);
    delete opening[dropped];
  }
  assert.deepEqual(positions, ['4b/5/5/5/5 b place', '5/5/5/b4/b4 w place', CHAIN]);
  assert.deepEqual((await boardOf(opening)).opened.snapshot.game.state.stones, { black: 12, white: 12 });
});

test('a position that cannot be played from is kept only where that is asked for', async () => {
  const opening = { position: '5/5/5/5/bbb2 b place', marks: 'a1' };
  await assert.rejects(boardOf(opening), { code: 'bad-position' });
  const { snapshot, checkpoint } = (await boardOf({ ...opening, mayBeUnplayable: true })).opened;
  assert.deepEqual(
    [snapshot.problem.code, snapshot.marks, snapshot.game, checkpoint],
    ['bad-position', [{ square: 'a1' }], undefined, undefined],
  );
});

test('a refused opening leaves the game that was there, and closing frees it', async () => {
  const board = await boardOf({ record: 'a1' });
  await assert.rejects(board.open({ record: 'a1\na1' }), { code: 'bad-record', line: 2 });
  assert.match(await board.ask('record'), /1\. a1/);
  board.service.close(1);
  assert.equal(board.service.ping(), 0);
});

test('a snapshot spells out the action, what is due and what was taken', async () => {
  const { played, snapshot } = await (await boardOf({ position: CHAIN })).run('play', 'D2 C2');
  assert.deepEqual(played, {
    action: 'd2-c2',
    player: 'black',
    ply: 0,
    kind: 'step',
    from: 'd2',
    to: 'c2',
    captured: ['b2'],
  });
  const { duty, taken, choices } = snapshot.game;
  assert.deepEqual([duty, taken, choices.map(({ action }) => action)], ['chain', { black: 1, white: 0 }, ['a2-a1']]);
});

test('a removal is listed as the remover’s, in the turn that it opens', async () => {
  const { moves } = await gameOf((await boardOf({ record: '[Position "4b/5/5/b1b2/wbwb1 b remove"] xa2' })).opened);
  assert.deepEqual([moves[0].player, moves[0].turn], ['black', 1]);
});

test('what is relayed goes to the end, and only once', async () => {
  const board = await boardOf({ record: 'a1 a2 b1', ply: 1 });
  await assert.rejects(board.run('play', 'a1', 3), { code: 'illegal-action' });
  assert.equal((await gameOf(board.run('annotate', {}))).state.ply, 1);
  assert.equal((await gameOf(board.run('play', 'b2', 3))).place, 'end');
  assert.equal((await board.run('play', 'a2', 1)).isRepeat, true);
  for (const ply of [1, 9]) await assert.rejects(board.run('play', 'e5', ply), { code: 'out-of-step' });
  const loss = { winner: 'black', reason: 'timeout' };
  assert.deepEqual(
    [(await board.run('end', loss, 4)).isRepeat, (await board.run('end', loss, 4)).isRepeat],
    [false, true],
  );
  await assert.rejects(board.run('end', { winner: null, reason: 'agreement' }, 4), { code: 'game-over' });
});

test('tries are listed apart, are left and come back, and are removed', async () => {
  const board = await boardOf({ record: 'a1 a2 (b2) c1 [Result "white"]', ply: 1 });
  const tried = await gameOf(board.run('tryAction', 'e5'));
  assert.deepEqual([listOf(tried), tried.place, tried.isTry], ['a1 a2 b2> e5>~ c1', 'aside', true]);
  const back = await gameOf(board.run('returnToMainLine'));
  assert.deepEqual(
    [back.state.ply, back.showsBranch, (await gameOf(board.run('showEnd'))).state.phase],
    [1, false, 'over'],
  );
  await board.run('show', tried.present);
  assert.equal(listOf(await gameOf(board.run('removeTry'))), 'a1 a2 b2> c1');
});

test('undo and redo go by the user’s decisions, and goTo by plies', async () => {
  const board = await boardOf({ record: 'a1 a2 b1 b2 c1' });
  const plies = [];
  for (const call of [['undo', 'white'], ['undo', 'white'], ['redo', 'white'], ['undo'], ['goTo', 2], ['goNear', 99]])
    plies.push((await gameOf(board.run(...call))).state.ply);
  assert.deepEqual(plies, [4, 1, 4, 3, 2, 5]);
});

test('a checkpoint opens as the same snapshot', async () => {
  const board = await boardOf({ record: '[Black "A"] a1 a2 (b2) c1', ply: 1 });
  await board.run('tryAction', 'e5');
  await board.run('annotate', { comment: 'mine', marks: 'a1-a2' });
  const { snapshot, checkpoint } = await board.run('undo');
  assert.deepEqual((await boardOf({ checkpoint })).opened.snapshot, snapshot);
});

test('a text whose own record would be too long can be looked at, but not changed', async () => {
  const board = await boardOf({ record: `{${'x'.repeat(2 ** 21 - 5)}} a1` });
  assert.equal((await board.run('undo')).checkpoint, undefined);
  await assert.rejects(board.run('tryAction', 'e5'), { code: 'too-large' });
});

test('a refused tap is explained by key, and an action is spelt as the rules spell it', async () => {
  const board = await boardOf({ position: CHAIN });
  await assert.rejects(board.ask('refuseTap', 'd3', 'd2'), ({ phrase }) => phrase.key === 'must-capture');
  await assert.rejects(board.ask('refuseTap', 'e5', ''), ({ phrase }) => phrase.key === 'no-stone');
  assert.equal(await board.ask('legalAction', 'D2C2xb2'), 'd2-c2');
});

test('the computer chooses, hints with progress, judges and answers an offer', async () => {
  const board = await boardOf({ position: '5/4b/1b3/5/3bw b move' });
  assert.equal((await board.ask('hint')).action, 'e4-e3');
  assert.deepEqual(Object.keys(board.progress[0]), ['depth', 'score', 'line']);
  assert.ok(board.opened.snapshot.game.state.legal.includes((await board.ask('choose', 1)).action));
  assert.ok((await board.ask('prospects')) > 0.9);
  assert.equal(await board.ask('acceptsDraw', 'black'), false);
});

test('a query can be cancelled, and is then forgotten', async () => {
  const board = await boardOf({ size: 9 });
  const thinking = board.ask('choose', 8, 60_000);
  board.service.cancel(7);
  await assert.rejects(thinking, /abort/i);
  assert.equal(board.service.ping(), 1);
});
