// What the two networks share. Each is one layer of rectified units, and each unit looks at the board in all eight
// symmetries. The first half of the units speaks for one side and the second half against it. A word holds the sums of
// two units, the one that speaks against in its upper half, so that one addition serves both.

// Most weights are tiny, so they are packed as digits from -4 to 4, two to a letter. A weight is one digit from
// -3 to 3, after as many digits of 4 or -4 as it takes, each worth a leap.
export const FIRST_LETTER = 42;
export const LEAP = 7;

export function unpackWeights(letters: string): number[] {
  const weights = [0];
  for (const letter of letters) {
    const pair = letter.charCodeAt(0) - FIRST_LETTER;
    for (const digit of [(pair % 9) - 4, Math.floor(pair / 9) - 4]) {
      weights[weights.length - 1] += digit % 4 || (digit / 4) * LEAP;
      if (Math.abs(digit) < 4) weights.push(0);
    }
  }
  return weights.slice(0, -1);
}

/** Added to both sums of a word, and still there in those that are not negative. */
export const SIGNS = 0x40004000;

/** The weights of the first half of the units, each in one word with its partner's. */
export function pairWeights(letters: string): number[] {
  const weights = unpackWeights(letters);
  return weights.splice(weights.length / 2).map((against, at) => weights[at] + (against << 16));
}

/** Sets the negative sums of a word to 0, and takes `SIGNS` off. */
export function rectify(sums: number): number {
  const signs = sums & SIGNS;
  return sums & (signs - (signs >> 14));
}

/** What speaks for, less what speaks against, in a total of rectified words. */
export function balance(total: number): number {
  return (total & 0xffff) - (total >> 16);
}
