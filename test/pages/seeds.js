/** The seeds from 1 to `count`, or those that `SIGA_SEEDS` names, as in `7` or `1-50`. */
export function seeds(count) {
  const [first, last = first] = process.env.SIGA_SEEDS?.split('-').map(Number) ?? [1, count];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A function that gives whole numbers below its argument. It uses nothing outside itself, so its text can go to a page. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
