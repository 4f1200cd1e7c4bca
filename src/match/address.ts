// The address bar names the open match, so that a reload, a bookmark and Back all work.
import { type Linked, isLink, readLink, writeLink } from './links.js';

/** A history entry's note. People copy the address bar, so what only this person should open is kept here. */
interface Note {
  fragment: string;
  own: string;
}

/** This page, without a fragment. */
export function pageAddress(): string {
  return location.href.split('#')[0];
}

/** What the address names. `isOwn` says that this tab wrote it, and `linked` is undefined for a damaged link. */
export function readAddress(): { linked?: Linked; isOwn: boolean } | undefined {
  if (!isLink(location.hash)) return undefined;
  const note: Note | undefined = history.state?.sigaMatch;
  const isOwn = note?.fragment === location.hash;
  return { linked: readLink(isOwn ? note.own : location.hash), isOwn };
}

export function showInAddress(shown: Linked, own: Linked, at: number): void {
  const sigaMatch: Note = { fragment: writeLink(shown, at), own: writeLink(own) };
  const isShown = location.hash === sigaMatch.fragment && history.state?.sigaMatch?.own === sigaMatch.own;
  if (!isShown) history.replaceState({ ...history.state, sigaMatch }, '', pageAddress() + sigaMatch.fragment);
}

/** Starts a history entry that names no match yet. The page's router may have a state of its own there. */
export function pushAddress(): void {
  history.pushState({ ...history.state, sigaMatch: undefined }, '', pageAddress());
}
