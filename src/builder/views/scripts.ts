import { boardScript, handInCodeScript } from 'siga:scripts';

/** All that a page with a unit runs. */
export const lessonScript = `${boardScript}\n${handInCodeScript}`;
