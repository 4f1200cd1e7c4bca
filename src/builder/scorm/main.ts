// The script of a SCORM 1.2 package: it resumes the lesson from the school's platform, and reports to it.
import type { SigaLesson } from '../../lesson/siga-lesson.js';
import { Attempt } from './attempt.js';
import { Outbox, type Values } from './outbox.js';
import { type Platform, findPlatform, isYes } from './platform.js';

const RETRY_MS = 20_000;

function warn(id: 'unreported' | 'unrecorded', isShown: boolean = true): void {
  (document.getElementById(id) as HTMLElement).hidden = !isShown;
}

/** `HH:MM:SS` */
function timeSpan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

function keepReporting(platform: Platform, attempt: Attempt, lesson: SigaLesson): void {
  const outbox = new Outbox(platform, attempt.stored);
  let retry: number | undefined;
  const report = (values: Values = {}): void => {
    const hasArrived = outbox.send({ ...values, 'cmi.core.session_time': timeSpan(performance.now()) });
    warn('unreported', !hasArrived);
    clearTimeout(retry);
    if (!hasArrived) retry = window.setTimeout(() => report(), RETRY_MS);
  };
  report(attempt.opening);
  lesson.addEventListener('siga-progress', ({ detail }) => report(attempt.note(detail)));
  for (const type of ['online', 'pagehide']) addEventListener(type, () => report());
}

function connect(platform: Platform, lesson: SigaLesson): void {
  const attempt = new Attempt(platform, JSON.parse(lesson.dataset.sigaUnit ?? '{}'));
  lesson.pupil = platform.LMSGetValue('cmi.core.student_name');
  attempt.resume(lesson);
  // Moodle would store what is written in these modes too.
  if (['review', 'browse'].includes(platform.LMSGetValue('cmi.core.lesson_mode'))) warn('unrecorded');
  else keepReporting(platform, attempt, lesson);
  addEventListener('pagehide', ({ persisted }) => persisted || platform.LMSFinish(''));
}

const platform = findPlatform(window);
const lesson = document.querySelector('siga-lesson') as SigaLesson;
if (platform && isYes(platform.LMSInitialize(''))) connect(platform, lesson);
else {
  warn('unreported');
  // With no platform to name the pupil, they give their own name and hand in a line.
  lesson.removeAttribute('hide');
}
