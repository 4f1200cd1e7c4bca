import { SigaError, quote } from './siga-error.js';

/** The attributes that apply to the game as it stands, each with its values, the default first. */
const CHOICES = {
  mode: ['play', 'diagram', 'replay', 'puzzle', 'edit'],
  ai: ['none', 'black', 'white', 'both'],
  player: ['both', 'black', 'white', 'none'],
  controls: ['full', 'minimal', 'none'],
  orientation: ['normal', 'flipped'],
  coordinates: ['shown', 'hidden'],
  theme: ['sand', 'flat', 'print'],
  evaluation: ['hidden', 'shown'],
} as const;

export const LEVELS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];
const DEFAULT_LEVEL = 3;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  level: number;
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
  const choose = <T>(name: keyof Settings, values: readonly T[], fallback: T): T => {
    const value = values.find((candidate) => String(candidate) === spelling(name));
    if (!value) refuse(name, `one of ${values.join(', ')}`);
    return value ?? fallback;
  };
  const chosen = Object.entries(CHOICES).map(([name, values]) => [
    name,
    choose<string>(name as keyof Settings, values, values[0]),
  ]);
  const level = choose('level', LEVELS, DEFAULT_LEVEL);
  const isPly = /^(\d+|end)$/.test(spelling('ply'));
  if (!isPly) refuse('ply', 'a whole number or end');
  const ply = !isPly ? 0 : spelling('ply') === 'end' ? Infinity : Number(spelling('ply'));
  return { settings: { ...Object.fromEntries(chosen), level, ply } as Settings, error };
}

/** Whether a setting that names sides (`ai`, `player`) takes in `player`. */
export function covers(sides: Settings['ai'], player: string | undefined): boolean {
  return sides === 'both' || sides === player;
}
