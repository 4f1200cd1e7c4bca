const STATUSES = ['open', 'solved', 'shown'] as const;
/** Two digits in base 36. With them, a task takes five characters, and 200 take a quarter of SCORM 1.2's 4,096. */
const MAX_COUNT = 36 ** 2 - 1;

/** The part of a lesson's progress from which the rest follows. */
export interface Bookmark {
  chapter: number;
  tasks: { status: (typeof STATUSES)[number]; mistakes: number; hints: number }[];
}

/** A pupil's progress as `cmi.suspend_data`. `edition` names the unit's tasks. */
export function writeBookmark({ chapter, tasks }: Bookmark, edition: string): string {
  const count = (value: number): string => Math.min(value, MAX_COUNT).toString(36).padStart(2, '0');
  const written = tasks.map(({ status, mistakes, hints }) => STATUSES.indexOf(status) + count(mistakes) + count(hints));
  return [edition, chapter, written.join('')].join('.');
}

/** Undefined if the text is no bookmark of this `edition`: a teacher may replace a package with one of other tasks. */
export function readBookmark(text: string, edition: string): Bookmark | undefined {
  const [, itsEdition, chapter, tasks] = /^(\w+)\.(\d+)\.((?:[0-2][\da-z]{4})*)$/.exec(text) ?? [];
  if (itsEdition !== edition) return undefined;
  return {
    chapter: Number(chapter),
    tasks: [...tasks.matchAll(/(.)(..)(..)/g)].map(([, status, mistakes, hints]) => ({
      status: STATUSES[Number(status)],
      mistakes: parseInt(mistakes, 36),
      hints: parseInt(hints, 36),
    })),
  };
}
