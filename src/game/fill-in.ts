/** Fills in `{placeholders}`. The values of `player` and `opponent` are sides, which `nameOf` puts into words. */
export function fillIn(
  template: string,
  values: Record<string, string | number>,
  nameOf: (side: 'black' | 'white') => string,
): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return name === 'player' || name === 'opponent' ? nameOf(value as 'black' | 'white') : String(value);
  });
}
