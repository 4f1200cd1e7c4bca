/* global Draft, byId, make */

/** The last step: the preview, and the lesson as HTML, iframe, link and picture. */
window.publishStep = (draft) => {
  const FRAME_HEIGHTS = { diagram: 520, replay: 1000, puzzle: 800 };
  const ADDRESSES = { 'script-url': ['scriptUrl', '../dist/siga-board.js'], 'viewer-url': ['viewerUrl', 'view.html'] };
  const LOCAL = /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/;
  let previewed;

  const escapeText = (text) => text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/>/g, '&gt;');
  const openTag = (name, attributes) =>
    `<${name}${Object.entries(attributes)
      .map(([key, value]) => ` ${key}="${escapeText(`${value}`).replace(/"/g, '&quot;')}"`)
      .join('')}>`;

  function addressIn(id) {
    const [name, fallback] = ADDRESSES[id];
    return draft.lesson[name].trim() || new URL(fallback, location.href).href;
  }

  const bind = (field, name) =>
    field.addEventListener('input', () => draft.change((lesson) => (lesson[name] = field.value), { typed: name }));
  for (const name of ['caption', 'theme']) bind(byId(name), name);
  for (const radio of document.getElementsByName('kind')) bind(radio, 'kind');
  for (const [id, [name]] of Object.entries(ADDRESSES)) bind(byId(id), name);

  for (const button of document.querySelectorAll('[data-copy]')) {
    button.addEventListener('click', async () => {
      const field = byId(button.dataset.copy);
      try {
        await navigator.clipboard.writeText(field.value);
        button.nextElementSibling.textContent = 'Copied.';
      } catch {
        field.focus();
        field.select();
        button.nextElementSibling.textContent = 'The text is selected: copy it with your browser’s own command.';
      }
    });
  }

  byId('svg').addEventListener('click', async () => {
    const svg = await byId('preview').firstChild.toSvg();
    make('a', {
      href: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`,
      download: 'siga-lesson.svg',
    }).click();
  });

  function writeOutputs(kind, record) {
    const { start, root, caption, theme } = draft.lesson;
    const picture = kind === 'diagram' && {
      position: start.position,
      rules: start.rules !== 'siga' && start.rules,
      marks: Draft.escape(root.marks),
    };
    const attributes = Object.fromEntries(
      Object.entries({ mode: kind, ...picture, theme: theme !== 'sand' && theme, caption }).filter(
        ([, value]) => value,
      ),
    );
    // A blank line would end the HTML in a Markdown page. The first follows the tags, and any other is in a comment.
    const text = picture ? '' : `\n${escapeText(record.replace('\n\n', '\n')).replace(/\n(?=\s*\n)/g, '&#10;')}`;
    const board = `${openTag('siga-board', attributes)}${text}</siga-board>`;
    const link = `${addressIn('viewer-url').split('#')[0]}#${new URLSearchParams(picture ? attributes : { ...attributes, record })}`;
    const frame = {
      src: link,
      title: caption || `Siga ${kind}`,
      width: 456,
      height: FRAME_HEIGHTS[kind],
      style: 'max-width: 100%; border: 0',
    };
    byId('html').value = `${openTag('script', { src: addressIn('script-url') })}</script>\n${board}`;
    byId('iframe').value = `${openTag('iframe', frame)}</iframe>`;
    byId('link').value = link;
    // The preview is the very markup that the author copies.
    if (board !== previewed) byId('preview').innerHTML = previewed = board;
  }

  return {
    /** Shows the author's choices. */
    drawFields() {
      const { lesson } = draft;
      for (const name of ['caption', 'theme']) if (byId(name).value !== lesson[name]) byId(name).value = lesson[name];
      for (const radio of document.getElementsByName('kind')) radio.checked = radio.value === draft.kind;
      for (const [id, [name]] of Object.entries(ADDRESSES)) {
        if (document.activeElement !== byId(id)) byId(id).value = lesson[name] || addressIn(id);
        document.querySelector(`[data-local="${id}"]`).hidden = !LOCAL.test(addressIn(id));
      }
      for (const button of document.querySelectorAll('[data-copy]')) button.nextElementSibling.textContent = '';
    },

    /** Shows the lesson, given its `record` as the board writes it, or the `problem` that it has. */
    drawOutputs({ record, problem }) {
      const { kind } = draft;
      const obstacle =
        kind === 'diagram' ? '' : problem || (draft.hasMoves ? '' : `A ${kind} needs moves. Play some in step 2.`);
      byId('publish-problem').textContent = obstacle;
      byId('outputs').hidden = byId('preview').hidden = !!obstacle;
      if (!obstacle) writeOutputs(kind, record);
    },
  };
};
