import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Attempt } from '../../src/builder/scorm/attempt.ts';
import { Outbox } from '../../src/builder/scorm/outbox.ts';
import { tasksOf } from './hand-ins.js';

const [STATUS, SCORE, BOOKMARK] = ['cmi.core.lesson_status', 'cmi.core.score.raw', 'cmi.suspend_data'];

/** A stand-in for Moodle: a commit sends what has changed since the last one, whether or not that arrived. */
function platformOn(server) {
  const values = { ...server };
  let committed = { ...server };
  return {
    isOnline: true,
    LMSGetValue: (name) => values[name] ?? '',
    LMSSetValue: (name, value) => ((values[name] = value), 'true'),
    LMSCommit() {
      const changes = Object.entries(values).filter(([name, value]) => value !== committed[name]);
      committed = { ...values };
      if (this.isOnline) Object.assign(server, Object.fromEntries(changes));
      return String(this.isOnline);
    },
  };
}

/** Opens a package whose chapters are the tasks of these `names`. */
function open(server, names, unit = {}) {
  const platform = platformOn(server);
  const attempt = new Attempt(platform, unit);
  const outbox = new Outbox(platform, attempt.stored);
  const ids = { chapters: [...names].map((name) => `#${name}-chapter`), tasks: [...names].map((name) => `#${name}`) };
  const lesson = { progress: { ids } };
  attempt.resume(lesson);
  outbox.send(attempt.opening);
  const reach = (results, chapter = 0) => outbox.send(attempt.note({ chapter, tasks: tasksOf(results), ids }));
  return { platform, outbox, reach, resumed: lesson.progress };
}

const standingOn = (server) => `${server[STATUS]} ${server[SCORE] ?? 'no score'}`;

describe('a package', () => {
  it('reports no score when it is opened or paged through, and is not completed by that', () => {
    const server = { [STATUS]: 'not attempted' };
    const { reach } = open(server, 'ab');
    assert.equal(standingOn(server), 'incomplete no score');
    reach('open, open', 2);
    assert.equal(standingOn(server), 'incomplete no score');
    reach('solved, open', 2);
    assert.equal(standingOn(server), 'incomplete 50');
    reach('solved, open 1', 1);
    assert.equal(standingOn(server), 'incomplete 50');
    reach('solved, open 1', 2);
    assert.equal(standingOn(server), 'completed 50');
  });

  it('is completed at its summary if it has no tasks', () => {
    const attempt = new Attempt(platformOn({}), {});
    const at = (chapter) => attempt.note({ chapter, tasks: [], ids: { chapters: ['#a'], tasks: [] } });
    assert.deepEqual([at(0)[STATUS], at(1)[STATUS], at(1)[SCORE]], ['incomplete', 'completed', undefined]);
  });

  it('keeps each result, objective and place with its task through uploads, and lowers nothing on opening', () => {
    const server = {};
    open(server, 'ab').reach('solved 2 1, solved', 1);
    const before = { ...server };
    const { resumed, reach } = open(server, 'bca');
    assert.deepEqual([server, resumed], [before, { chapter: 0, tasks: tasksOf('solved, open, solved 2 1') }]);
    reach('solved, open, solved 2 1', 3);
    assert.equal(standingOn(server), 'completed 100');
    reach('solved, shown, solved 2 1', 1);
    assert.deepEqual(
      [standingOn(server), server['cmi.objectives.0.id'], server['cmi.objectives.2.status']],
      ['completed 67', before['cmi.objectives.0.id'], 'failed'],
    );
    open(server, 'b').reach('solved', 1);
    assert.deepEqual([standingOn(server), open(server, 'a').resumed.tasks], ['completed 100', tasksOf('solved 2 1')]);
  });

  it('never goes below a score whose results it cannot read', () => {
    const server = { [STATUS]: 'completed', [SCORE]: '100', [BOOKMARK]: 'other.2.1000010000' };
    open(server, 'ab').reach('solved, open');
    open(server, 'ab').reach('solved, shown');
    assert.equal(standingOn(server), 'completed 100');
  });

  it('leaves a platform’s passed standing', () => {
    const server = { [STATUS]: 'passed' };
    open(server, 'ab', { passMark: 80 }).reach('solved, shown', 2);
    assert.equal(standingOn(server), 'passed 50');
  });

  it('passes a pupil at the pass mark, and fails none who has not finished', () => {
    const server = {};
    const { reach } = open(server, 'abc', { passMark: 60 });
    reach('solved, open, open');
    assert.equal(standingOn(server), 'incomplete no score');
    reach('solved, open 1, shown', 3);
    assert.equal(standingOn(server), 'failed 33');
    reach('solved, solved 1, shown');
    assert.equal(standingOn(server), 'passed 67');
    const stricter = { 'cmi.student_data.mastery_score': '70' };
    open(stricter, 'abc', { passMark: 60 }).reach('solved, solved, shown');
    assert.equal(standingOn(stricter), 'failed 67');
  });

  it('says that a report has arrived only once the server has all that failed before', () => {
    const [server, unbroken] = [{}, {}];
    open(unbroken, 'ab').reach('solved, solved');
    const { platform, outbox, reach } = open(server, 'ab');
    platform.isOnline = false;
    assert.deepEqual([reach('solved, open'), reach('solved, solved'), outbox.send({})], [false, false, false]);
    platform.isOnline = true;
    assert.deepEqual([outbox.send({}), server], [true, unbroken]);
  });

  it('keeps 200 tasks within SCORM’s 4,096 characters, also after they were all replaced', () => {
    const server = {};
    const results = Array.from({ length: 200 }, (_, at) => `${['open', 'solved', 'shown'][at % 3]} ${at * 6} ${at}`);
    for (const edition of 'ab') {
      const names = results.map((_, at) => edition + at);
      open(server, names).reach(results.join(', '));
      assert.ok(server[BOOKMARK].length <= 4096);
      assert.deepEqual(open(server, names).resumed.tasks, tasksOf(results.join(', ')));
    }
  });
});
