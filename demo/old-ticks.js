// The first release kept a page's finished chapters as a list of their ids, under the key that its lesson has now.
{
  const lesson = document.querySelector('siga-lesson');
  const carriedKey = `${lesson.storageKey}:carried-over`;
  try {
    const ticks = localStorage.getItem(lesson.storageKey);
    if (ticks && ticks !== localStorage.getItem(carriedKey)) {
      const ticked = [JSON.parse(ticks)].flat();
      const { chapter, tasks } = lesson.progress;
      // Each chapter has one task.
      for (const [place, { id }] of lesson.querySelectorAll('section').entries()) {
        if (ticked.includes(id)) tasks[place].status = 'solved';
      }
      lesson.progress = { chapter, tasks };
      localStorage.setItem(carriedKey, ticks);
    }
  } catch {
    // Storage is forbidden or its text is damaged, so there is nothing to carry over.
  }
}
