/** The platform's side of SCORM 1.2. A call that may fail answers 'true' or 'false'. */
export interface Platform {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

/** The standard puts it in a frame above this one, or above the window that opened this one. */
export function findPlatform(from: (Window & { API?: Platform }) | null): Platform | undefined {
  if (!from) return undefined;
  try {
    if (from.API?.LMSInitialize) return from.API;
  } catch {
    // A frame of another origin may not be looked into, but its parent may.
  }
  return findPlatform(from.parent === from ? from.opener : from.parent);
}

/** Some platforms answer with a boolean. */
export function isYes(answer: unknown): boolean {
  return String(answer) === 'true';
}
