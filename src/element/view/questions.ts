import { describeBoard } from '../../picture/describe.js';
import { spotsOf } from '../../picture/geometry.js';
import type { Snapshot } from '../../worker/snapshot.js';
import type { Say } from '../messages/translator.js';
import { COLOURS } from '../views/board.js';
import type { Panel, View } from './view.js';

/** What a player who cannot see the board may ask: the position, a rank, the last turn, the actions or the status. */
export function answerTo(question: string, view: View, snapshot: Snapshot, say: Say): string | undefined {
  const { size, cells } = snapshot;
  switch (question) {
    case 'p':
      return describeBoard(snapshot, (word) => say(word, { size }));
    case 'l':
      return view.lastTurn || view.status;
    case 'm':
      return describeActions(view.actions, say) || view.status;
    case 's':
      return describeStanding(view, say);
  }
  const rank = spotsOf(size, 'normal').filter(({ square }) => square[1] === question);
  const holdings = rank.map(({ square, index }) => {
    const colour = COLOURS[cells[index]];
    return `${square} ${say(colour ? `${colour}-stone` : 'empty')}`;
  });
  return holdings.join(', ') || undefined;
}

/** The task, the comment, what is due, and who has how many stones. */
export function describeStanding({ panel, comment, status }: View, say: Say): string {
  const { task, seats } = panel as Panel;
  const sides = seats.flatMap(({ name, role, stones }) => [name, role, say('stones-on-board', { count: stones })]);
  return inSentences([task, comment, status, ...sides]);
}

/** Joins the texts that are there, each with a stop, at which a screen reader pauses. */
export function inSentences(texts: unknown[]): string {
  return texts
    .filter(Boolean)
    .map((text) =>
      String(text)
        .trim()
        .replace(/[^.!?…؟]$/, '$&.'),
    )
    .join(' ');
}

export function describeActions(actions: View['actions'], say: Say): string {
  const described = actions.map(({ action, captured }) =>
    captured.length ? `${action} ${say('takes', { squares: captured.join(' ') })}` : action,
  );
  return described.join(', ');
}
