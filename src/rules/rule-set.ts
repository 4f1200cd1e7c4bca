import type { Size } from './squares.js';

/** Every rule option with its values, in canonical order. */
export const RULE_OPTIONS = {
  first: ['black', 'white'],
  capture: ['compulsory', 'optional'],
  chain: ['any', 'same', 'same-optional', 'none'],
  centre: ['open', 'safe'],
  blocked: ['remove', 'pass'],
  stall: ['draw', 'majority'],
} as const;

export type RuleOption = keyof typeof RULE_OPTIONS;
export type Preset = 'siga' | 'seega';

/** A value for every option, and the preset that they are written against. */
export type RuleSet = { readonly preset: Preset } & { readonly [O in RuleOption]: (typeof RULE_OPTIONS)[O][number] };

export const PRESETS: Record<Preset, RuleSet> = {
  siga: {
    preset: 'siga',
    first: 'black',
    capture: 'compulsory',
    chain: 'any',
    centre: 'open',
    blocked: 'remove',
    stall: 'draw',
  },
  seega: {
    preset: 'seega',
    first: 'white',
    capture: 'optional',
    chain: 'same-optional',
    centre: 'safe',
    blocked: 'pass',
    stall: 'majority',
  },
};

/** A position that stands this many times ends the game. */
export const REPETITION_LIMIT = 3;

/** So many steps in a row in which no stone leaves the board end the game: 100, 200 or 300. */
export function quietStepLimit(size: Size): number {
  return (size - 3) * 50;
}
