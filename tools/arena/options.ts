/** One of the options that `parseArgs` read. */
export function wholeNumber<Name extends string>(values: Record<NoInfer<Name>, string>, name: Name): number {
  if (!/^\d+$/.test(values[name])) throw new Error(`--${name} must be a whole number, not "${values[name]}"`);
  return Number(values[name]);
}
