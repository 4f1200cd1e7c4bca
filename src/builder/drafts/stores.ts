/** The browser's stores. Even naming one throws where storage is forbidden. */
export type Stores = Pick<Window, 'localStorage' | 'sessionStorage'>;

/** Storage may be forbidden, full, or hold anything. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
