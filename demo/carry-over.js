// What the first release of these pages left in readers' browsers and bookmarks.
{
  const lesson = document.querySelector('siga-lesson');
  // Each chapter has one task.
  const ids = [...lesson.querySelectorAll('section')].map(({ id }) => id);

  // It kept the finished chapters as a list of their ids, under the key that the lesson has now.
  try {
    const ticked = [JSON.parse(localStorage.getItem(lesson.storageKey))].flat();
    const { chapter, tasks } = lesson.progress;
    const missing = tasks.filter(({ status }, place) => status !== 'solved' && ticked.includes(ids[place]));
    for (const task of missing) task.status = 'solved';
    if (missing.length) lesson.progress = { chapter, tasks };
  } catch {
    // Storage is forbidden or its text is damaged, so there is nothing to carry over.
  }

  // Its addresses named a chapter. Left in place, one would take the reader back after a reload.
  const followLink = () => {
    const chapter = ids.indexOf(location.hash.slice(1));
    if (chapter < 0) return;
    lesson.progress = { ...lesson.progress, chapter };
    history.replaceState(null, '', location.href.split('#')[0]);
  };
  addEventListener('hashchange', followLink);
  followLink();
}
