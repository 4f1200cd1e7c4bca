import { PLAYERS } from './positions.js';
import { SigaError, quote } from './siga-error.js';

/** Every attribute of `<siga-board>`, by the name of its property, with the value that it has when left out. */
export const DEFAULTS = {
  size: 5,
  rules: 'siga',
  position: '',
  record: '',
  src: '',
  game: 1,
  start: 'empty',
  mode: 'play',
  goal: 'none',
  ai: 'none',
  level: 3,
  player: 'both',
  blackName: '',
  whiteName: '',
  controls: 'full',
  hide: '',
  offers: 'hidden',
  sound: 'off',
  orientation: 'normal',
  coordinates: 'shown',
  theme: 'sand',
  marks: '',
  ply: 0,
  caption: '',
  evaluation: 'hidden',
  storageKey: '',
  workerSrc: '',
};

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** The attributes that take one of a few values. */
const CHOICES = {
  start: ['empty', 'even'],
  mode: ['play', 'diagram', 'replay', 'puzzle', 'edit', 'analysis'],
  goal: ['none', 'win', 'draw', 'capture', 'place'],
  ai: ['none', 'black', 'white', 'both'],
  level: LEVELS,
  player: ['both', 'black', 'white', 'none'],
  controls: ['full', 'minimal', 'none'],
  offers: ['hidden', 'shown'],
  sound: ['off', 'on'],
  orientation: ['normal', 'flipped'],
  coordinates: ['shown', 'hidden'],
  theme: ['sand', 'flat', 'print'],
  evaluation: ['hidden', 'shown'],
} as const;

/** What `hide` may name. */
const CONTROLS = [
  'hint',
  'undo',
  'new-game',
  'resign',
  'draw',
  'place-rest',
  'open',
  'export',
  'review',
  'analysis',
  'moves',
  'rules',
  'solution',
  'flip',
] as const;

export type Control = (typeof CONTROLS)[number];

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  hide: Control[];
  /** `Infinity` for the end. Left out until the page gives one. */
  ply?: number;
};

/** The settings that `given` spells. One that it gets wrong takes its default, and is named in `error`. */
export function readSettings(given: Partial<Record<keyof Settings, unknown>>): {
  settings: Settings;
  error?: SigaError;
} {
  let error: SigaError | undefined;
  const spelling = (name: keyof Settings): string =>
    String(given[name] ?? '')
      .trim()
      .toLowerCase();
  const refuse = (name: keyof Settings, valid: string): void => {
    if (spelling(name))
      error ??= new SigaError('bad-attribute', `The ${name} must be ${valid}, not ${quote(given[name])}`);
  };
  const chosen = (Object.keys(CHOICES) as (keyof typeof CHOICES)[]).map((name) => {
    const values: readonly unknown[] = CHOICES[name];
    const value = values.find((candidate) => String(candidate) === spelling(name));
    if (!value) refuse(name, `one of ${values.join(', ')}`);
    return [name, value ?? DEFAULTS[name]];
  });
  const hide = (spelling('hide').match(/[^\s,]+/g) ?? []) as Control[];
  if (hide.some((name) => !CONTROLS.includes(name))) refuse('hide', `some of ${CONTROLS.join(', ')}`);
  const isPly = /^(\d+|end)$/.test(spelling('ply'));
  if (!isPly) refuse('ply', 'a whole number or end');
  const ply = !isPly ? 0 : spelling('ply') === 'end' ? Infinity : Number(spelling('ply'));
  return { settings: { ...Object.fromEntries(chosen), hide, ply } as Settings, error };
}

/** The sides that `player` gives the page's user, less those that the computer plays. */
export function usersOf({ player, ai }: Pick<Settings, 'player' | 'ai'>): ('black' | 'white')[] {
  return PLAYERS.filter((side) => covers(player, side) && !covers(ai, side));
}

/** Whether a setting that names sides (`ai`, `player`) takes in `player`. */
export function covers(sides: Settings['ai'], player: string | undefined): boolean {
  return sides === 'both' || sides === player;
}
