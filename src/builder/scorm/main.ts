// The script of a SCORM 1.2 package: it resumes the lesson from the school's platform, and reports to it.
import type { SigaLesson } from '../../lesson/siga-lesson.js';
import { type Bookmark, readBookmark, writeBookmark } from './bookmark.js';

/** The platform's side of SCORM 1.2. A call that may fail answers 'true' or 'false'. */
interface Platform {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

/** The standard puts it in a frame above this one, or above the window that opened this one. */
function findPlatform(from: (Window & { API?: Platform }) | null): Platform | undefined {
  if (!from) return undefined;
  try {
    if (from.API) return from.API;
  } catch {
    // A frame of another origin may not be looked into, but its parent may.
  }
  return findPlatform(from.parent === from ? from.opener : from.parent);
}

/** `HH:MM:SS` */
function timeSpan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** Each task is an objective, so that the teacher sees which went wrong. A platform is free to refuse objectives. */
function taskReporter(platform: Platform, sections: Element[]): (tasks: Bookmark['tasks']) => void {
  const names = sections.flatMap((section, index) =>
    section.querySelector('siga-board[id]') ? `chapter-${index + 1}` : [],
  );
  const reported: string[] = [];
  return (tasks) =>
    tasks.forEach(({ status, mistakes, hints }, index) => {
      const standing = { solved: 'passed', shown: 'failed', open: mistakes + hints ? 'incomplete' : 'not attempted' }[
        status
      ];
      if (standing === reported[index]) return;
      if (!reported[index]) platform.LMSSetValue(`cmi.objectives.${index}.id`, names[index]);
      platform.LMSSetValue(`cmi.objectives.${index}.status`, (reported[index] = standing));
    });
}

function connect(platform: Platform, lesson: SigaLesson, warning: HTMLElement): void {
  const { edition = '' } = document.body.dataset;
  const sections = [...lesson.querySelectorAll(':scope > section')];
  const bookmark = readBookmark(platform.LMSGetValue('cmi.suspend_data'), edition);
  let completed = !!bookmark && /^(completed|passed|failed)$/.test(platform.LMSGetValue('cmi.core.lesson_status'));
  if (bookmark) lesson.progress = bookmark;

  const reportTasks = taskReporter(platform, sections);

  const report = (): void => {
    const { progress } = lesson;
    const { chapter, done, total, tasks } = progress;
    completed ||= chapter >= sections.length || (total > 0 && tasks.every(({ status }) => status !== 'open'));
    const values = {
      'cmi.suspend_data': writeBookmark(progress, edition),
      'cmi.core.lesson_status': completed ? 'completed' : 'incomplete',
      'cmi.core.session_time': timeSpan(performance.now()),
      // Also when it is completed: a pupil who comes back finds their results, and may solve what they left open.
      'cmi.core.exit': 'suspend',
      ...(total > 0 && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': String(Math.round((100 * done) / total)),
      }),
    };
    const answers = Object.entries(values).map(([name, value]) => platform.LMSSetValue(name, value));
    reportTasks(tasks);
    warning.hidden = [...answers, platform.LMSCommit('')].every((answer) => String(answer) === 'true');
  };

  report();
  lesson.addEventListener('siga-progress', report);
  addEventListener('pagehide', ({ persisted }) => {
    report();
    if (!persisted) platform.LMSFinish('');
  });
}

const platform = findPlatform(window);
const warning = document.getElementById('unreported') as HTMLElement;
if (platform && String(platform.LMSInitialize('')) === 'true')
  connect(platform, document.querySelector('siga-lesson') as SigaLesson, warning);
else warning.hidden = false;
