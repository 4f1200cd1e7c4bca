/** A short name that the same data always gets (32-bit FNV-1a). Stored results depend on it, so it never changes. */
export function fingerprint(data: unknown): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(JSON.stringify(data))) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
