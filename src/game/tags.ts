import { SigaError, quote } from '../notation/siga-error.js';

type Tag = [name: string, value: string];

/** With one more tag, in the place of any of that name. An empty value removes it. */
export function withTag(before: Tag[], [name, value]: Tag): Tag[] {
  if (
    typeof name !== 'string' ||
    typeof value !== 'string' ||
    /^\s*(size|rules|position|setup|result|reason|)\s*$/i.test(name)
  )
    throw new SigaError('bad-argument', `A tag needs a text and a name that the game does not use: ${quote(name)}`);
  const isNamed = ([other]: string[]): boolean => other.toLowerCase() === name.toLowerCase();
  const tags = before.filter((tag) => !isNamed(tag));
  const index = before.findIndex(isNamed);
  if (value) tags.splice(index < 0 ? tags.length : index, 0, [name, value]);
  return tags;
}
