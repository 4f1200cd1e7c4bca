/* global Draft, byId, movesStep, publishStep, setupStep */

{
  const draft = new Draft();
  const drawSetup = setupStep(draft);
  const drawMoves = movesStep(draft);
  const { drawFields, drawOutputs } = publishStep(draft);
  let checks = 0;

  /** Has a board read the lesson. Gives the record as the board writes it, or else the problem and whether the moves are what does not fit. */
  const check = async () => {
    const checker = byId('checker');
    const [start, moves, notes, written] = await Promise.allSettled([
      checker.load(draft.header()),
      checker.load(draft.record(true)),
      checker.load(draft.record()),
      checker.toRecord(),
    ]);
    if (start.reason)
      return {
        problem: `The position in step 1 cannot be played from. ${start.reason.message}.`,
        conflict: start.reason,
      };
    if (moves.reason) return { problem: 'Your moves do not fit the position in step 1.', conflict: moves.reason };
    return notes.reason ? { problem: `${notes.reason.message}. Correct it in step 2.` } : { record: written.value };
  };

  const draw = async (news) => {
    const thisCheck = ++checks;
    byId('news').textContent = news;
    byId('undo').disabled = !draft.canUndo;
    byId('redo').disabled = !draft.canRedo;
    byId('publish').setAttribute('aria-busy', true);
    drawSetup();
    drawMoves();
    drawFields();

    const result = await check();
    if (thisCheck !== checks) return;
    const { conflict, problem } = result;
    if (!conflict) draft.lesson.playedFrom = draft.lesson.start;
    byId('conflict').hidden = !conflict || !draft.hasMoves;
    byId('conflict').firstElementChild.textContent = conflict
      ? `Your moves are kept, but they do not fit the new position or rules. ${conflict.message}.`
      : '';
    byId('moves-problem').textContent = conflict && !draft.hasMoves ? problem : '';
    byId('workbench').hidden = !!conflict;
    drawOutputs(result);
    byId('publish').removeAttribute('aria-busy');
  };

  byId('undo').addEventListener('click', () => draft.undo());
  byId('redo').addEventListener('click', () => draft.redo());
  byId('restore').addEventListener('click', () => draft.change((lesson) => (lesson.start = lesson.playedFrom)));
  byId('discard').addEventListener('click', () =>
    draft.change(
      (lesson) => {
        lesson.root.children = [];
        lesson.path = [];
      },
      { news: 'The moves are discarded. Undo brings them back.' },
    ),
  );
  byId('reset').addEventListener('click', () => {
    const startOver = (lesson) =>
      Object.assign(lesson, Draft.blank(), { scriptUrl: lesson.scriptUrl, viewerUrl: lesson.viewerUrl });
    draft.change(startOver, { news: 'This is a new lesson. Undo brings the last one back.' });
    location.hash = 'position';
  });

  draft.addEventListener('change', ({ detail }) => draw(detail));
  draw('Your draft is kept in this browser.');
}
