import type { ReactElement } from 'react';
import { type Problem, withSetup } from '../../game/import-text.js';
import type { FormProps } from './attributes.js';
import { problemText } from './problem-text.js';
import { isFault, problemsOf, typedIn } from './typed-record.js';
import { Button, TextareaControl, __, h, sprintf, useMemo, useRef } from './wordpress.js';

/** The text of a record, and what is wrong with it. A fault shows also while the field is closed. */
export function RecordField({ board, change, isOpen }: FormProps & { isOpen: boolean }): ReactElement {
  const typed = typedIn(board);
  const problems = useMemo(() => problemsOf(board), [typed, board.size, board.rules, board.position]);
  const shown = isOpen ? problems : problems.filter(isFault);
  const ref = useRef<HTMLDivElement>(null);

  const problemView = (problem: Problem, key: number): ReactElement => {
    const { line, column, start, end, setup } = problem;
    const place = sprintf(__('Line %1$d, column %2$d'), line, column);
    if (!isOpen) return h('p', { key }, `${place}: ${problemText(problem)}`);
    const link = (text: string, onClick: () => void): ReactElement => h(Button, { variant: 'link', onClick }, text);
    const goThere = (): void => {
      const field = ref.current?.querySelector('textarea');
      field?.setSelectionRange(start, end);
      field?.focus();
    };
    return h(
      'p',
      { key },
      link(place, goThere),
      `: ${problemText(problem)}`,
      setup && h('br'),
      setup && link(__('Set the position and go on'), () => change({ typed: withSetup(typed, setup) })),
    );
  };
  return h(
    'div',
    { ref },
    isOpen &&
      h(TextareaControl, {
        label: __('Record or position'),
        help:
          board.mode === 'puzzle'
            ? __('Write the solution, such as b4-b3. Visitors will not see it.')
            : __('Paste a game as you have it. Words between the moves become comments.'),
        rows: 4,
        spellCheck: false,
        value: typed,
        onChange: (text) => change({ typed: text }),
      }),
    h('div', { role: 'status', className: 'siga-board-problems' }, shown.map(problemView)),
  );
}
