/* global Draft, byId, make */

/** The first step: the position, its size and its rules. Returns the function that draws it. */
window.setupStep = (draft) => {
  const sizeOf = (position) => position.split('/').length;
  const contents = () => JSON.stringify([draft.lesson.start, draft.lesson.root.marks]);
  let shown;

  /** The position on a board of another size, with every stone that fits on its own square. */
  function resize(position, size) {
    const [board, ...due] = position.split(' ');
    const ranks = board
      .replace(/\d/g, (run) => '.'.repeat(run))
      .split('/')
      .reverse();
    const resized = Array.from({ length: size }, (_, rank) => (ranks[rank] ?? '').padEnd(size, '.').slice(0, size));
    return [
      resized
        .reverse()
        .join('/')
        .replace(/\.+/g, (run) => run.length),
      ...due,
    ].join(' ');
  }

  function marksWithin(marks, size) {
    const isOff = (square) => square.charCodeAt(0) - 'a'.charCodeAt(0) >= size || square[1] > size;
    return marks
      .split(' ')
      .filter(
        (mark) =>
          !mark
            .split('=')[0]
            .toLowerCase()
            .match(/[a-i]\d/g)
            ?.some(isOff),
      )
      .join(' ');
  }

  byId('size').addEventListener('change', ({ target }) => {
    const size = Number(target.value);
    const shrinks = size < sizeOf(draft.lesson.start.position);
    draft.change(
      (lesson) => {
        lesson.start = { ...lesson.start, position: resize(lesson.start.position, size) };
        lesson.root.marks = marksWithin(lesson.root.marks, size);
      },
      { news: shrinks ? 'Stones and marks beyond the smaller board are left out. Undo brings them back.' : '' },
    );
  });

  byId('rules').addEventListener('change', ({ target }) =>
    draft.change((lesson) => {
      lesson.start = { ...lesson.start, rules: target.value };
    }),
  );

  byId('editor').addEventListener('siga-edit', ({ detail: { position, marks } }) =>
    draft.change((lesson) => {
      lesson.start = { ...lesson.start, position };
      lesson.root.marks = Draft.unescape(marks);
      shown = contents();
    }),
  );

  return () => {
    const { start, root } = draft.lesson;
    byId('size').value = sizeOf(start.position);
    byId('rules').value = start.rules;
    if (shown === contents()) return;
    shown = contents();
    // Editing never writes to attributes, so only a new board is sure to show what they say.
    byId('editor').replaceChildren(
      make('siga-board', { class: 'wide', mode: 'edit', ...start, marks: Draft.escape(root.marks) }),
    );
  };
};
