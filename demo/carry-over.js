// The first release of these pages kept the finished chapters as a list of their ids, under the lesson's storage key.
customElements.whenDefined('siga-lesson').then(() => {
  const lesson = document.querySelector('siga-lesson');
  const carriedKey = `${lesson.storageKey}:carried-over`;
  // Each chapter has one task.
  const ids = [...lesson.querySelectorAll('section')].map(({ id }) => id);
  try {
    const stored = localStorage.getItem(lesson.storageKey);
    // The ticks belong to no named pupil, and must not come back after a fresh start.
    if (!stored || lesson.pupil || localStorage.getItem(carriedKey)) return;
    const ticked = [JSON.parse(stored)].flat();
    const { chapter, tasks } = lesson.progress;
    const carried = tasks.map((task, place) => (ticked.includes(ids[place]) ? { ...task, status: 'solved' } : task));
    lesson.progress = { chapter, tasks: carried };
    localStorage.setItem(carriedKey, 'yes');
  } catch {
    // Storage is forbidden or its text is damaged, so there is nothing to carry over.
  }
});
