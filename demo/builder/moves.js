/* global Draft, byId, make */

/** The second step: the moves, their variations and their notes. Returns the function that draws it. */
window.movesStep = (draft) => {
  const stage = byId('stage');
  const DRAW_HELP = 'Tap a square twice for a ring, or two squares for an arrow. Draw a mark again to erase it.';
  let shownLine;
  let shownNode;
  let shownMarks = '';
  let drawing = false;
  let arrowStart = '';
  let buttonPressed = false;

  const lineKey = () => `${draft.header()} ${draft.trail.map(({ action }) => action).join(' ')}`;

  // Left to itself the board plays a forced pass, and the author could never go back past one.
  stage.addEventListener('click', (event) => (buttonPressed = event.composedPath()[0].localName === 'button'), {
    capture: true,
  });
  stage.addEventListener('siga-before-action', (event) => {
    if (event.detail.action === 'pass' && !buttonPressed) event.preventDefault();
    buttonPressed = false;
  });

  stage.addEventListener('siga-action', ({ detail: { action, player } }) => {
    const { children } = draft.selected;
    const known = children.findIndex((child) => child.action === action);
    // The board has played the action itself, and need not be loaded again.
    shownLine = `${lineKey()} ${action}`;
    shownMarks = '';
    if (known >= 0) draft.select([...draft.lesson.path, known]);
    else draft.change(({ path }) => path.push(children.push(Draft.node(action, player)) - 1));
  });

  byId('back').addEventListener('click', () => draft.select(draft.lesson.path.slice(0, -1)));

  byId('delete').addEventListener('click', () =>
    draft.change(
      ({ path }) => {
        const index = path.pop();
        draft.selected.children.splice(index, 1);
      },
      { news: `Deleted ${draft.selected.action} and what followed it. Undo brings it back.` },
    ),
  );

  byId('promote').addEventListener('click', () =>
    draft.change(({ path }) => {
      draft.trail.slice(0, -1).forEach(({ children }, ply) => children.unshift(...children.splice(path[ply], 1)));
      path.fill(0);
    }),
  );

  for (const name of ['comment', 'marks', 'glyph']) {
    byId(name).addEventListener('input', ({ target }) => {
      // Marks that cannot be read stay in their field, with the reason, and out of the lesson.
      const node = draft.selected;
      const { value } = target;
      const keep = () => draft.change(() => (node[name] = value), { typed: name });
      if (name === 'marks') showMarks(value).then((readable) => readable && keep());
      else keep();
    });
  }

  async function showMarks(marks) {
    shownMarks = marks;
    const problem = await stage.annotate({ marks: Draft.escape(marks) }).then(
      () => '',
      (error) => error.message,
    );
    byId('marks-problem').textContent = problem;
    return !problem;
  }

  function setDrawing(on, from = '') {
    drawing = on;
    arrowStart = from;
    stage.player = on ? 'none' : 'both';
    stage.marks = from;
    byId('draw').setAttribute('aria-pressed', on);
    byId('draw-help').textContent = from
      ? `Tap ${from} again for a ring, or another square for an arrow.`
      : on
        ? DRAW_HELP
        : '';
  }

  /** While marks are being drawn, a tap or Enter on a square is kept from the board. */
  function drawMark(event) {
    const { square } = event.composedPath()[0].dataset ?? {};
    if (!drawing || !square || (event.type === 'keydown' && event.key !== 'Enter' && event.key !== ' ')) return;
    event.stopPropagation();
    event.preventDefault();
    const from = arrowStart;
    setDrawing(true, from ? '' : square);
    if (!from) return;
    const mark = from === square ? square : `${from}-${square}`;
    const marks = draft.selected.marks.split(' ').filter(Boolean);
    draft.change(
      () =>
        (draft.selected.marks = (
          marks.includes(mark) ? marks.filter((other) => other !== mark) : [...marks, mark]
        ).join(' ')),
    );
  }

  byId('draw').addEventListener('click', () => setDrawing(!drawing));
  for (const type of ['click', 'keydown']) stage.addEventListener(type, drawMark, { capture: true });

  function entry(node, path) {
    const isSelected = node === draft.selected;
    const button = make(
      'button',
      { class: `${node.player} ${node.comment || node.marks ? 'noted' : ''}`, 'aria-current': isSelected && 'step' },
      node.action + node.glyph || 'Start',
    );
    button.addEventListener('click', () => {
      draft.select(path);
      byId('lines').querySelector('[aria-current]').focus();
    });
    return button;
  }

  /** The entries that follow `node`, in a record's order: each alternative comes after the move that it replaces. */
  function entriesAfter({ children: [main, ...others] }, path) {
    if (!main) return [];
    const alternatives = others.map((other, index) => {
      const branch = [...path, index + 1];
      return make(
        'div',
        { class: 'alternative', role: 'group', 'aria-label': `Instead of ${main.action}` },
        entry(other, branch),
        ...entriesAfter(other, branch),
      );
    });
    return [entry(main, [...path, 0]), ...alternatives, ...entriesAfter(main, [...path, 0])];
  }

  function showLine() {
    shownLine = lineKey();
    shownMarks = '';
    setDrawing(false);
    // A line that no longer fits the start is reported by the check of the whole lesson.
    stage.load(shownLine).catch(() => undefined);
  }

  return () => {
    const {
      selected,
      lesson: { root, path },
    } = draft;
    const lines = byId('lines');
    lines.replaceChildren(entry(root, []), ...entriesAfter(root, []));
    lines.scrollTop = lines.querySelector('[aria-current]').offsetTop - lines.offsetTop - lines.clientHeight / 2;
    byId('back').disabled = byId('delete').disabled = byId('glyph').disabled = !path.length;
    byId('promote').disabled = !path.some(Boolean);
    byId('comment-label').textContent = path.length
      ? `Comment on ${selected.action}`
      : 'Introduction, or the puzzle’s task';
    for (const name of ['comment', 'glyph']) if (byId(name).value !== selected[name]) byId(name).value = selected[name];
    if (shownLine !== lineKey()) showLine();
    if (selected !== shownNode || document.activeElement !== byId('marks')) {
      byId('marks').value = selected.marks;
      // A needless call would interrupt "Place the rest for me".
      if (selected.marks !== shownMarks) showMarks(selected.marks);
      else if (!selected.marks) byId('marks-problem').textContent = '';
    }
    shownNode = selected;
  };
};
