import { PRESETS, type Preset, RULE_OPTIONS, type RuleOption, type RuleSet } from '../rules/rule-set.js';
import { phrased, quote } from './siga-error.js';
import { normalise } from './spelling.js';

const OPTIONS = Object.keys(RULE_OPTIONS) as RuleOption[];

/** Reads a preset and its overrides. With no preset, the overrides apply to `siga`. */
export function parseRules(text: string): RuleSet {
  const words = normalise(String(text))
    .replace(/\s+/g, ' ')
    .replace(/ ?= ?/g, '=')
    .replace(/\bcenter=/g, 'centre=')
    .split(/[ ,;]+/)
    .filter(Boolean);
  const preset = words.length && !words[0].includes('=') ? words.shift() : 'siga';
  const rules: Record<string, string> = { ...PRESETS[oneOf(preset, Object.keys(PRESETS) as Preset[], 'rule set')] };
  for (const word of words) {
    const [name, ...value] = word.split('=');
    const option = oneOf(name, OPTIONS, 'rule option');
    rules[option] = oneOf(value.join('='), RULE_OPTIONS[option], `value for ${option}`);
  }
  return rules as RuleSet;
}

export function makeRules(rules: RuleSet): string {
  const overrides = OPTIONS.filter((option) => rules[option] !== PRESETS[rules.preset][option]);
  return [rules.preset, ...overrides.map((option) => `${option}=${rules[option]}`)].join(' ');
}

function oneOf<T extends string>(word: string | undefined, valid: readonly T[], what: string): T {
  if (!valid.includes(word as T))
    throw phrased('bad-rules', 'not-one-of', `Unknown ${what}: {text}. Use one of: {valid}`, {
      text: quote(word),
      valid: valid.join(', '),
    });
  return word as T;
}
