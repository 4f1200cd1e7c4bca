import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Game } from '../../src/engine.ts';
import { taskIdentity } from '../../src/game/task-identity.ts';
import { codeOf, writeHandIn } from '../../src/lesson/hand-in.ts';
import { pupilKey, tidyName } from '../../src/lesson/pupil-name.ts';

const START = '4w/1b3/2wb1/5/w4 b move';
const gameOf = (record, options) =>
  Game.fromRecord(record, { position: START, rules: 'siga capture=optional', ...options });

describe('a task’s identity', () => {
  it('is the one that results are stored under', () => {
    assert.deepEqual(
      [taskIdentity(gameOf('b4-b3')), taskIdentity(gameOf(''), 'win empty black')],
      ['=yz8i46', '=19fk8yu'],
    );
  });

  it('does not depend on words, spelling, variations, tries or where the game stands', () => {
    const tried = gameOf('b4-b3');
    tried.tryAction('a1-a2');
    const rules = 'seega first=black chain=any centre=open blocked=remove stall=draw';
    const same = [
      gameOf('[Title "Trap"] {Look. [%marks c3]} 1. B4–B3xC3! {Caught.} (b4-a4? {No.})'),
      gameOf(`[Setup "${START}"] b4-b3`, { position: '4w/5/5/5/b4 b move' }),
      gameOf('b4-b3', { rules }),
      tried,
    ];
    for (const game of same) assert.equal(taskIdentity(game), taskIdentity(gameOf('b4-b3')));
  });

  it('differs with the start, the rules, the solution and the goal', () => {
    const names = [
      ...['b4-b3', 'b4-a4', 'b4-b3 a1-a2'].map((record) => taskIdentity(gameOf(record))),
      taskIdentity(gameOf('b4-b3', { position: '3w1/1b3/2wb1/5/w4 b move' })),
      taskIdentity(gameOf('b4-b3', { rules: 'siga' })),
      ...['win', 'draw'].map((goal) => taskIdentity(gameOf(''), goal)),
      taskIdentity(gameOf('b4-b3'), 'win'),
    ];
    assert.equal(new Set(names).size, names.length);
  });
});

describe('a pupil’s name', () => {
  const pupils = [
    ['Zofia Żak', ' zofia  ŻAK\t', 'Zofia\u00a0Z\u0307ak', '\u200eＺofia Żak\u200b'],
    ['Zofia Zak'],
    ['Anne-Marie O’Neil', "anne – marie o'neil"],
    ['أحمد', 'احمد', 'أَحْمَد', '\u200fأحـــمد'],
    ['محمد'],
    ['', ' \n', '\u200b'],
  ];

  it('is one pupil however it is typed, and not another', () => {
    for (const spellings of pupils) assert.equal(new Set(spellings.map(pupilKey)).size, 1, spellings[0]);
    assert.equal(new Set(pupils.map(([name]) => pupilKey(name))).size, pupils.length);
  });

  it('is shown as typed, on one line', () => assert.equal(tidyName('\u200e Zofia\n\tŻak '), 'Zofia Żak'));
});

describe('a hand-in', () => {
  const task = { name: '#trap', status: 'solved', mistakes: 2, hints: 1 };
  const handIn = { unit: 'unit', pupil: 'Żak', time: Date.UTC(2026, 0, 1), tasks: [task] };

  it('has the stated fields, and their checksum', () => {
    const time = handIn.time.toString(36).toUpperCase();
    const body = `SIGA1-U${codeOf('unit')}-PC5BB616B-T${time}-10201${codeOf('#trap')}`;
    assert.equal(writeHandIn(handIn), `${body}-END${codeOf(body)}`);
  });

  it('holds only what no chat or mail program rewrites, whatever the names and counts', () => {
    for (const pupil of ['', '*a_b* -- "c"...', 'أحمد 🙂'])
      assert.match(
        writeHandIn({ ...handIn, unit: pupil, pupil, tasks: [{ ...task, name: pupil, mistakes: 1e9 }] }),
        /^SIGA1-U[A-Z\d]{7}-P[A-F\d]*-T[A-Z\d]+-1ZZ01[A-Z\d]{7}-END[A-Z\d]{7}$/,
      );
  });
});
