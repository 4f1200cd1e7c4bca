import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { checkPuzzle } from '../../src/builder/unit/check-puzzle.ts';
import { gameOf, refitted, startingFrom } from '../../src/builder/unit/moves.ts';
import { canBeShown, obstacleOf } from '../../src/builder/unit/obstacles.ts';
import { resized } from '../../src/builder/unit/start.ts';
import { TRAP, chapterOf, trapPuzzle } from './units.js';

describe('a chapter’s moves', () => {
  it('go along to a start that they all fit', () => {
    const larger = startingFrom(trapPuzzle(), { ...resized(trapPuzzle(), 7), rules: 'seega' });
    assert.equal(obstacleOf(larger), undefined);
    assert.match(gameOf(larger).toRecord(), /"seega".*"7\/7\/7\/4b2\/1b5\/7\/3bw2 b move".*Two ways out.*Shut/s);
  });

  it('wait while some do not fit, and come back whole', () => {
    const blocked = startingFrom(trapPuzzle(), { position: '5/4b/1b2w/5/3bw b move' });
    assert.equal(obstacleOf(blocked), 'misfit');
    assert.deepEqual(startingFrom(blocked, { position: TRAP }), trapPuzzle({ id: blocked.id }));
    const { record, dropped } = refitted(blocked);
    assert.match(record, /d1-d2\? \{Two ways out/);
    assert.equal(dropped.map(({ action }) => action).join(' '), 'e4-e3 e1-e2 d1-e1');
  });

  it('are no obstacle to a diagram, which may show anything', () => {
    const position = 'bbbbb/bbbbb/bbbbb/5/w4 b move';
    assert.equal(obstacleOf({ ...trapPuzzle(), position, kind: 'diagram' }), undefined);
    assert.equal(obstacleOf({ ...trapPuzzle(), position }), 'unplayable');
    assert.equal(obstacleOf(chapterOf({ kind: 'puzzle' }, '{Only a task.}')), 'no-moves');
    assert.equal(obstacleOf(chapterOf({ kind: 'game', position: '5/5/1b3/5/5 b move' })), 'over');
  });

  it('lose to a smaller board only what lies beyond it', () => {
    const start = { position: 'w6/7/b6/7/7/7/4bww w move', rules: 'siga', marks: 'a5 e1-f1 g7=A' };
    assert.deepEqual(resized(start, 5), { position: 'b4/5/5/5/4b w move', rules: 'siga', marks: 'a5' });
  });
});

describe('a goal that is met before the pupil’s first move', () => {
  const placing = (position, computer) => chapterOf({ kind: 'game', goal: 'place', position, computer });
  const LAST_TURN = 'bbbbb/bbbbb/bb1ww/wwwww/www2 w place';

  it('cannot be handed out, but a link that has one still opens', () => {
    for (const chapter of [placing(TRAP, 'white'), placing(LAST_TURN, 'white')])
      assert.deepEqual([obstacleOf(chapter), canBeShown(chapter)], ['goal-met', true]);
  });

  it('is not one that leaves the pupil a stone to place', () => {
    for (const chapter of [placing(LAST_TURN, 'black'), placing('5/5/5/5/5 b place', 'black')])
      assert.equal(obstacleOf(chapter), undefined);
  });
});

describe('checking a puzzle', () => {
  const findingsOf = async (position, record) =>
    (await checkPuzzle(chapterOf({ kind: 'puzzle', position }, record)))
      .filter(({ kind }) => kind !== 'slower-win')
      .map(({ kind, actions, instead }) => `${kind}: ${actions} for ${instead}`);
  /** The trap, with a second black stone that can go to e3. */
  const TWO_WAYS = '5/4b/3b1/5/3bw b move';

  it('passes a sound one', async () => {
    assert.deepEqual(await findingsOf(TRAP, 'e4-e3 e1-e2 d1-e1'), []);
  });

  it('warns of a second solution until the author accepts it', async () => {
    assert.deepEqual(await findingsOf(TWO_WAYS, 'e4-e3 e1-e2 d1-e1'), ['second-solution: d3-e3 for e4-e3']);
    assert.deepEqual(await findingsOf(TWO_WAYS, 'e4-e3 (d3-e3! e1-e2 d1-e1) e1-e2 d1-e1'), []);
  });

  it('warns of a stronger action', async () => {
    assert.match((await findingsOf(TRAP, 'd1-d2')).join('\n'), /^stronger: e4-e3\S* for d1-d2$/);
  });

  it('warns of a reply that walks into a trap', async () => {
    const findings = await findingsOf('5/1b3/3b1/2w2/b4 b move', 'a1-a2 c2-c3 b4-b3');
    assert.match(findings.join('\n'), /^better-defence: c2-\w\d for c2-c3$/m);
  });
});
