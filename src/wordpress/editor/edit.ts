import type { ReactElement } from 'react';
import { Choice } from './choice.js';
import { GameFields } from './game-fields.js';
import { LessonFields } from './lesson-fields.js';
import { Preview, SetUp } from './preview.js';
import { RecordField } from './record-field.js';
import { Sidebar } from './sidebar.js';
import { type Board, type FormProps, fromStored, modeOf, toStored } from './attributes.js';
import { withRecord } from './typed-record.js';
import { type BlockProps, Button, TextControl, __, h, site, useBlockProps, useMemo, useState } from './wordpress.js';

/** The block in the editor: its fields while it is selected, above the live board. */
export function Edit({ attributes, setAttributes, isSelected, clientId }: BlockProps): ReactElement {
  const board = useMemo(() => fromStored(attributes), [attributes]);
  const form = { board, change: (changes: Board) => setAttributes(toStored(withRecord(board, changes))) };
  const [wantsSetUp, setWantsSetUp] = useState(false);
  const isLesson = modeOf(board) === 'lesson';
  const isMatch = modeOf(board) === 'match';
  const isSettingUp = wantsSetUp && isSelected && !isLesson;

  const setUpButton = h(
    Button,
    { variant: isSettingUp ? 'primary' : 'secondary', onClick: () => setWantsSetUp(!isSettingUp) },
    isSettingUp ? __('Done') : __('Set up stones'),
  );
  const caption = h(TextControl, {
    label: __('Caption'),
    value: board.caption ?? '',
    onChange: (text) => form.change({ caption: text }),
  });
  return h(
    'div',
    useBlockProps(),
    !isLesson && h(Sidebar, { ...form, blockId: clientId }),
    h(
      'div',
      { className: isSelected ? 'siga-board-fields' : '' },
      isSelected &&
        h('div', { className: 'siga-board-row' }, h(ModeChoice, form), !isLesson && caption, !isLesson && setUpButton),
      isSelected && modeOf(board) === 'play' && h(GameFields, form),
      isSelected && isLesson && h(LessonFields, form),
      isSelected && isMatch && h('p', null, matchNote()),
      !isLesson && !isMatch && h(RecordField, { ...form, isOpen: isSelected && !isSettingUp }),
    ),
    isSettingUp ? h(SetUp, form) : h(Preview, { board }),
  );
}

function ModeChoice(form: FormProps): ReactElement {
  return h(Choice, {
    ...form,
    name: 'mode',
    label: __('Mode'),
    labels: [
      ['diagram', __('Diagram')],
      ['replay', __('Replay')],
      ['puzzle', __('Puzzle')],
      ['play', __('Game')],
      ['analysis', __('Analysis')],
      ['lesson', __('Lesson')],
      ['match', __('Match with a friend')],
    ],
    board: { mode: modeOf(form.board) },
  });
}

function matchNote(): string {
  return site.hasBroker
    ? __('A visitor invites a friend with one link, and they play live.')
    : __('Players send each other a link after every turn. For live play, an administrator sets a broker.');
}
