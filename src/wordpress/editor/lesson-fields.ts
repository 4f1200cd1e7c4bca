import type { ReactElement } from 'react';
import type { FormProps } from './attributes.js';
import { FormFileUpload, Fragment, TextareaControl, __, h, useRef, useState } from './wordpress.js';

/** Takes a lesson in any form that the builder hands out. One that cannot be read changes nothing. */
export function LessonFields({ board, change }: FormProps): ReactElement {
  const [pasted, setPasted] = useState('');
  const [problem, setProblem] = useState('');
  const latest = useRef<string | Blob>('');

  const open = async (source: string | Blob): Promise<void> => {
    latest.current = source;
    const { openLesson } = await import('./open-lesson.js');
    const opened = await openLesson(source);
    if (latest.current !== source) return;
    setProblem('problem' in opened ? opened.problem : '');
    if ('lesson' in opened) change(opened);
  };
  const take = (source: string | Blob): void => {
    setPasted(typeof source === 'string' ? source : '');
    open(source).catch((error: Error) => setProblem(error.message));
  };

  return h(
    Fragment,
    null,
    h(TextareaControl, {
      label: board.lesson ? __('Replace the lesson') : __('Lesson'),
      help: __('Paste the link or the HTML from the lesson builder, or choose one of its files.'),
      rows: 2,
      spellCheck: false,
      value: pasted,
      onChange: take,
    }),
    h(
      FormFileUpload,
      { variant: 'secondary', onChange: ({ target }) => target.files?.[0] && take(target.files[0]) },
      __('Choose a file'),
    ),
    problem && h('div', { className: 'siga-board-problems', role: 'alert' }, problem),
  );
}
