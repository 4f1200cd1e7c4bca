/** A name as it is shown: on one line, with single spaces, and without the direction marks that pasting brings. */
export function tidyName(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\xad\u061c]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/**
 * What all ways to type one pupil's name have in common. Case, the shapes of apostrophes and hyphens, and Arabic's
 * vowel signs, hamza and tatweel make no difference. Latin accents do, since they tell names apart.
 */
export function pupilKey(name: string): string {
  return tidyName(name)
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{Cf}|\u0640|\u0670|[\u064b-\u065f]/gu, '')
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/ ?\p{Pd} ?/gu, '-');
}
