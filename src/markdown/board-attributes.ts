import { DEFAULTS } from '../notation/settings.js';

/**
 * The attributes that describe a board. None of them can run a script or style the page, so they are safe to take from
 * a writer who may not write HTML.
 */
export const BOARD_ATTRIBUTES: readonly string[] = [
  ...Object.keys(DEFAULTS)
    .filter((property) => property !== 'workerSrc')
    .map((property) => property.replace(/[A-Z]/g, '-$&').toLowerCase()),
  'id',
  'lang',
];
